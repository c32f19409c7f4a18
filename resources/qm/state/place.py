"""Where a trial happens, and as whom."""

import msgspec

EVAL_ACTOR = "system:qmeval-"
"""qm makes no personal copy of what it captures from an actor whose id starts with `system:`."""
EVAL_THREAD = "eval:qmeval-"


class Place(msgspec.Struct, frozen=True, kw_only=True):
    trial: str
    org: str
    scope: str
    actor: str
    thread: str
    """Empty on Slack until the first message is posted."""
    fresh_scope: bool
    """Made up for this trial, so that everything in it is ours."""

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

    def owns(self, scope: str) -> bool:
        return self.fresh_scope if scope == self.scope else scope == self.personal_scope and not self.real_account
