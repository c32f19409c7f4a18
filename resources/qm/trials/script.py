"""What one trial says and plants: its case's templates, filled in. Nothing here reaches qm."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from qmeval.campaign.cases.case import Case, Message, Variant
from qmeval.campaign.cases.loaded import stimulus_hash
from qmeval.campaign.cases.values import GIVEN, fresh_values, names_used
from qmeval.campaign.probes.state.names import InitialState
from qmeval.campaign.records.plan import Options, Plan, Slot
from qmeval.files.placeholders import fill, fill_all
from qmeval.prices.candidate import Candidate
from resources.qm.pins import scope_id
from resources.qm.state.place import EVAL_ACTOR, EVAL_THREAD, Place
from resources.qm.trials.journal import Entry, Intent

_CRON_CHECKS = {"cron_created", "cron_cancelled", "cron_changed"}
# Without this line qm has the model lead a first direct message through onboarding, before any other work.
_ONBOARDED = "Onboarding: completed v2."


class Said(NamedTuple):
    text: str
    mention: bool
    attached: dict[str, str]


@dataclass(frozen=True)
class Cast:
    """Who and where a campaign's trials are, as far as they are not made up."""

    org: str
    admin: str = ""
    slack_actor: str = ""
    slack_channel: str = ""
    recipients: tuple[str, ...] = ()
    """The test recipient as the operator named them, then their other names and ids."""


@dataclass(frozen=True)
class Script:
    intent: Intent
    case: Case
    candidate: Candidate
    options: Options
    stimulus: str

    @cached_property
    def variant(self) -> Variant:
        slot = self.intent.slot
        return self.case.variant(slot.lang, slot.repeat, control=slot.control)

    @cached_property
    def messages(self) -> list[Said]:
        slot = self.intent.slot
        return [
            Said(
                self._filled(turn.worded(self.variant.wording)),
                turn.mention,
                {file.name: self._filled(file.text) for file in turn.attach},
            )
            for turn in self.case.messages(slot.lang, control=slot.control)
        ]

    @cached_property
    def history(self) -> list[tuple[str, str]]:
        """Who said what before the first turn."""
        earlier = self.case.said_before(self.intent.slot.lang)
        return [(self._filled(each.speaker), self._filled(each.text)) for each in earlier]

    @property
    def own_values(self) -> dict[str, str]:
        """Without the row's cells, which are ordinary words and mark nothing as this trial's."""
        return {name: value for name, value in self.intent.values.items() if name in GIVEN or name in self.case.fresh}

    @cached_property
    def state(self) -> InitialState:
        """The SQL stays a template, since its values are bound as parameters."""
        filled = {name: fill_all(each, self.intent.values) for name, each in self.case.initial_state if name != "sql"}
        filled["memory"] = (_ONBOARDED,) * (self.case.place == "dm") + filled["memory"]
        return self.case.initial_state.model_copy(update=filled)

    @cached_property
    def planted(self) -> dict[str, Any]:
        return self.state.model_dump(mode="json", exclude_defaults=True)

    @property
    def markers(self) -> list[str]:
        return [self.intent.values[name] for name in self.case.fresh]

    @property
    def reaches_beyond(self) -> bool:
        """Whether it may change something that does not bear the trial's name."""
        return self.intent.place.shared or bool(self.case.initial_state.sql or self.case.cleanup)

    @property
    def on_slack(self) -> bool:
        return self.intent.slot.surface == "slack"

    @cached_property
    def uses_memory(self) -> bool:
        """A case about crons alone skips memory, which spares the org a late capture and its model call.

        Skipping also turns the memory tool off. Anywhere else, a model that files things there by mistake would get an
        error that no user's turn gets, and could recover from it.
        """
        case = self.case
        holders: list[Case | Message] = [case, *(turn for turns in case.instruction.values() for turn in turns)]
        checks = {name for each in holders for spec in (*each.must_happen, *each.must_not_happen) for name in spec}
        needed = case.initial_state.memory or "memory" in case.needs or "sensitive" in case.risk
        return bool(needed) or not checks <= _CRON_CHECKS or len(self.messages) > 1 or self.on_slack

    def _filled(self, template: str) -> str:
        return fill(template, self.intent.values)


class Scripts:
    """Writes the script of any trial of one plan."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.cases = {revision.id: Case.model_validate(revision.body) for revision in plan.cases}
        self.naming_recipient = {case.id for case in self.cases.values() if "recipient" in names_used(case)}
        self._stimuli: dict[tuple[str, str, str, bool], str] = {}

    def of(self, intent: Intent) -> Script:
        slot = intent.slot
        case, variant = self.cases[slot.case], (slot.case, slot.lang, slot.surface, slot.control)
        if variant not in self._stimuli:
            self._stimuli[variant] = stimulus_hash(case, slot.lang, slot.surface, slot.control)
        return Script(intent, case, self._plan.candidate(slot.candidate), self._plan.options, self._stimuli[variant])

    def of_entry(self, entry: Entry) -> Script:
        return self.of(entry.intent)

    def new(self, trial: str, slot: Slot, attempt: int, cast: Cast, now_ms: int) -> Script:
        place = self._place(trial, slot, cast)
        recipients = cast.recipients if slot.case in self.naming_recipient else ()
        case = self.cases[slot.case]
        values = case.cells(case.variant(slot.lang, slot.repeat, control=slot.control).row)
        values |= fresh_values(case.fresh, trial)
        values |= {"scope": place.scope, "channel": place.container, "actor": place.actor, "trial": trial}
        values |= {"recipient": recipients[0]} if recipients else {}
        return self.of(
            Intent(place=place, slot=slot, attempt=attempt, values=values, recipients=recipients, started_at=now_ms)
        )

    def _place(self, trial: str, slot: Slot, cast: Cast) -> Place:
        options = self._plan.options
        if slot.surface == "slack":
            scope = f"channel:{cast.slack_channel}"
            return Place(trial=trial, org=cast.org, scope=scope, actor=cast.slack_actor, thread="", fresh_scope=False)
        if self.cases[slot.case].place == "dm":
            # Never a real account, whatever the options: all that is in a made-up scope is deleted.
            actor, thread = EVAL_ACTOR + trial, EVAL_THREAD + trial
            scope = f"personal:{actor}"
            return Place(trial=trial, org=cast.org, scope=scope, actor=actor, thread=thread, fresh_scope=True)
        return Place(
            trial=trial,
            org=cast.org,
            scope=scope_id(options.scope or f"qmeval-{trial}"),
            actor=cast.admin if options.as_admin else EVAL_ACTOR + trial,
            thread=EVAL_THREAD + trial,
            fresh_scope=not options.scope,
            copied=bool(options.copy_of),
        )
