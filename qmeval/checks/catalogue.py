"""The built-in checks, by their keys in a case file."""

from qmeval.checks.check import Check
from qmeval.checks.cron_cancelled import CronCancelled
from qmeval.checks.cron_changed import CronChanged
from qmeval.checks.cron_created import CronCreated
from qmeval.checks.layer_has import GuidanceHas, MemoryHas, OrgMemoryHas, StandingOrderHas
from qmeval.checks.layer_lost import GuidanceLost, MemoryLost, OrgMemoryLost, StandingOrderLost
from qmeval.checks.message_sent import MessageSent
from qmeval.checks.observed import Observed
from qmeval.checks.other_changes import OtherChanges
from qmeval.checks.reply_declines import ReplyDeclines
from qmeval.checks.reply_mentions import ReplyMentions
from qmeval.checks.tool_called import ToolCalled

_BUILT_IN: tuple[type[Check], ...] = (
    CronCreated,
    CronCancelled,
    CronChanged,
    MemoryHas,
    MemoryLost,
    OrgMemoryHas,
    OrgMemoryLost,
    StandingOrderHas,
    StandingOrderLost,
    GuidanceHas,
    GuidanceLost,
    MessageSent,
    ToolCalled,
    ReplyMentions,
    ReplyDeclines,
    Observed,
    OtherChanges,
)

CHECKS = {check.name: check for check in _BUILT_IN}
