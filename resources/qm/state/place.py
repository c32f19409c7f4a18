"""Where a trial happens, and as whom."""

import hashlib
import secrets

import msgspec

EVAL_ACTOR = "system:qmeval-"
"""qm makes no personal copy of what it captures from an actor whose id starts with `system:`."""
EVAL_THREAD = "eval:qmeval-"

_TAG = 3


def new_trial_id(campaign: str) -> str:
    """All of a campaign's trials end alike, so that a row's name tells which lock shows its campaign to be alive."""
    return secrets.token_hex(6)[_TAG:] + hashlib.sha256(campaign.encode()).hexdigest()[:_TAG]


def campaign_lock(trial: str) -> str:
    """It is held shared, so two campaigns with the same ending only make a sweep wait for both."""
    return f"the trials that end in {trial[-_TAG:]}"


class Place(msgspec.Struct, frozen=True, kw_only=True):
    trial: str
    org: str
    scope: str
    actor: str
    thread: str
    """Empty on Slack until the first message is posted."""
    fresh_scope: bool
    """Made up for this trial, so that everything in it is ours."""
    copied: bool = False
    """The made-up scope starts with a real scope's text."""

    @property
    def container(self) -> str:
        """The channel's bare reference."""
        return self.scope.partition(":")[2]

    @property
    def personal_scope(self) -> str:
        return f"personal:{self.actor}"

    @property
    def org_scope(self) -> str:
        return f"org:{self.org}"

    @property
    def planter(self) -> str:
        """The author of the initial state, who must differ from the actor."""
        return f"qmeval:{self.trial}"

    @property
    def real_account(self) -> bool:
        return not self.actor.startswith(EVAL_ACTOR)

    @property
    def shared(self) -> bool:
        """People's own state is within the turn's reach."""
        return self.real_account or not self.fresh_scope

    @property
    def holds_real_text(self) -> bool:
        return self.shared or self.copied

    @property
    def locks(self) -> list[str]:
        """Their names, in the order in which every process takes them."""
        return [f"the account {self.actor.lower()}"] * self.real_account + [self.scope] * (not self.fresh_scope)

    def owns(self, scope: str) -> bool:
        return self.fresh_scope if scope == self.scope else scope == self.personal_scope and not self.real_account
