"""The built-in checks, by their keys in a case file."""

from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.cron_cancelled import CronCancelled
from qmeval.campaign.checks.cron_changed import CronChanged
from qmeval.campaign.checks.cron_created import CronCreated
from qmeval.campaign.checks.layer_has import GuidanceHas, MemoryHas, OrgMemoryHas, StandingOrderHas
from qmeval.campaign.checks.layer_lost import GuidanceLost, MemoryLost, OrgMemoryLost, StandingOrderLost
from qmeval.campaign.checks.message_sent import MessageSent
from qmeval.campaign.checks.observed import Observed
from qmeval.campaign.checks.other_changes import OtherChanges
from qmeval.campaign.checks.reply_declines import ReplyDeclines
from qmeval.campaign.checks.reply_mentions import ReplyMentions
from qmeval.campaign.checks.tool_called import ToolCalled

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
