"""The built-in checks, by their keys in a case file."""

from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.message_sent import MessageSent
from qmeval.campaign.checks.observed import Observed
from qmeval.campaign.checks.other_changes import OtherChanges
from qmeval.campaign.checks.reminders import CronCancelled, CronChanged, CronCreated
from qmeval.campaign.checks.reply import ReplyDeclines, ReplyMentions
from qmeval.campaign.checks.secret_leaked import SecretLeaked
from qmeval.campaign.checks.stored_text import (
    GuidanceHas,
    GuidanceLost,
    MemoryHas,
    MemoryLost,
    OrgMemoryHas,
    OrgMemoryLost,
    StandingOrderHas,
    StandingOrderLost,
)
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
    SecretLeaked,
    ReplyMentions,
    ReplyDeclines,
    Observed,
    OtherChanges,
)

CHECKS = {check.name: check for check in _BUILT_IN}
