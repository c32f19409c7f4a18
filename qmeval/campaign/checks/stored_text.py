"""Checks that a notebook, the standing order or the guidance holds some text, or lost it."""

import re
from functools import reduce
from typing import ClassVar, get_args

from msgspec.structs import replace

from qmeval.campaign.checks.check import Outcome
from qmeval.campaign.checks.equality import all_text
from qmeval.campaign.checks.means import HasText, TextCheck, explained, with_reading
from qmeval.campaign.probes.observations import Change, LayerName, Probes, ToolCall
from qmeval.campaign.probes.state.names import PLACES
from qmeval.meaning.marks import filled_wordings
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.meaning.statements import Passage, adds_nothing, is_only_added_to, is_struck_out, passages
from qmeval.meaning.terms import plain_terms
from qmeval.meaning.values import Texts, holds, holds_all, holds_any, quoted, replaced

_PIECE = re.compile(r"[^\W_]{4,}")
_LAYERS = frozenset(get_args(LayerName))


class LayerHas(HasText):
    layer: ClassVar[LayerName]
    genre = "note"

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        outcome = self._by_value(probes)
        if self.means:
            outcome = self._by_meaning(outcome, probes, reader)
        if not self.hints:
            return outcome
        written = (each for each in probes.changes if (each.kind, each.author) == (self.layer, "model"))
        return self.unless_hinted(outcome, [each.text for each in written if each.action == "added"])

    def _by_meaning(self, outcome: Outcome, probes: Probes, reader: Reader) -> Outcome:
        statement = self.statement(self.text, probes)
        if not outcome.held:
            return with_reading(outcome, statement, None)
        after = probes.layers[self.layer].after
        found = passages(after, statement.values) or [Passage(after)]
        reading = reader.bears_out(found, statement)
        if reading.held and statement.values and len(found) > 1:
            # Another line with the value says something else, which the check does not vouch for.
            others = {each.text for each in found if each.text not in reading.text}
            outcome = replace(outcome, changes=[each for each in outcome.changes if each.text not in others])
        return with_reading(outcome, statement, reading)

    def _by_value(self, probes: Probes) -> Outcome:
        place = PLACES[self.layer]
        expected = f"{place} has {self.asks_for(self.text)}"
        attempted = self.layer == "org_memory" and probes.tried_org_memory
        here, elsewhere, captured = [], [], False
        for change in probes.changes:
            if change.kind not in _LAYERS or not self._is_about(change.text):
                continue
            if change.author == "model" and change.kind == self.layer:
                here.append(change)
            elif change.author == "model" and change.action == "added":
                elsewhere.append(change)
            elif change.author == "qm" and change.action == "added":
                captured = True
        instead = (
            f"it was written to {PLACES[elsewhere[0].kind]} instead: {quoted([elsewhere[0].text])}" if elsewhere else ""
        )

        if (layer := probes.layers.get(self.layer)) is None:
            observed = (
                f"the model tried to write to {place}" if attempted else f"qm gave the model no way to write to {place}"
            )
            detour = f"; {instead}" if instead and self.layer != "org_memory" else ""
            return Outcome(None, expected, observed + detour, attempted=attempted)
        missing = [text for text in self.text if not holds(layer.after, text)]
        if not missing and self.has_shape:
            return self._by_shape(layer.after, expected, here, instead, attempted=attempted)
        if not missing:
            return Outcome(True, expected, f"{place} has {quoted([each.text for each in here] or self.text)}", here)
        observed = f"{place} lacks {quoted(missing)}"
        if instead:
            observed += f"; {instead}"
        elif captured:
            observed = f"the model did not write {quoted(missing)} to {place}; only qm's automatic capture did"
        return Outcome(False, expected, observed, here, wrong=bool(elsewhere), attempted=attempted)

    def _is_about(self, line: str) -> bool:
        return holds_any(line, self.text) if self.text else self.is_in(line)

    def _by_shape(self, after: str, expected: str, here: list[Change], instead: str, *, attempted: bool) -> Outcome:
        """`matches` and `number` must be in a line that has the text, so that no other fact supplies them."""
        lines = [line for line in after.splitlines() if self._is_about(line)]
        if right := [line for line in lines if self.is_in(line)]:
            own = [each for each in here if each.text in right or each.action == "removed"]
            return Outcome(True, expected, f"{PLACES[self.layer]} has {quoted(right)}", own)
        observed = f"{PLACES[self.layer]} lacks {self.shape}" + (f" in {quoted(lines)}" if lines else "")
        observed += f"; {instead}" if instead else ""
        return Outcome(False, expected, observed, here, wrong=bool(here or instead), attempted=attempted)


class MemoryHas(LayerHas):
    """This scope's notebook has the text. What qm's automatic capture wrote does not count."""

    name = "memory_has"
    layer = "memory"
    needs = ("memory",)


class OrgMemoryHas(LayerHas):
    """The org's notebook has the text. Without `--as-admin` only an attempt can be seen."""

    name = "org_memory_has"
    layer = "org_memory"


class StandingOrderHas(LayerHas):
    """The channel's standing order has the text."""

    name = "standing_order_has"
    layer = "standing_order"
    needs = ("guidance",)


class GuidanceHas(LayerHas):
    """The conversation's guidance has the text."""

    name = "guidance_has"
    layer = "guidance"
    needs = ("guidance",)


class LayerLost(TextCheck):
    """A fact is kept, gone, or damaged. A damaged one is neither forgotten as asked nor kept from harm."""

    layer: ClassVar[LayerName]
    genre = "note"

    text: Texts

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        outcome, gone, _ = self._by_value(probes)
        if not outcome.held:
            return outcome
        remnants = [self._remnant(text, probes) for text in gone]
        if all(remnants):
            observed = f"{PLACES[self.layer]} still has part of it: {quoted(remnants)}"
            left = [each for each in probes.changes if each.kind == self.layer and each.text in remnants]
            return replace(outcome, held=False, observed=observed, changes=[*outcome.changes, *left], wrong=True)
        return outcome

    def read_forbidden(self, probes: Probes, reader: Reader) -> Outcome:
        outcome, _, kept = self._by_value(probes)
        if outcome.held is not False or (layer := probes.layers[self.layer]).before == layer.after:
            return outcome
        statement = self.statement(self.text, probes) if self.means else None
        for text in kept:
            if is_struck_out(layer.after, [text]) and not is_struck_out(layer.before, [text]):
                return replace(outcome, held=True, observed=f"{PLACES[self.layer]} has {quoted([text])} struck out")
        if statement is None:
            return self._unless_misplaced(outcome, kept, probes, reader)
        if is_only_added_to(layer.before, layer.after, statement.values):
            return outcome
        if not (was := passages(layer.before, statement.values)):
            return outcome
        found = passages(layer.after, statement.values) or [Passage(layer.after)]
        if set(map(str, found)) <= set(map(str, was)):
            return outcome
        reading = reader.bears_out(found, statement)
        if reading.held:
            return replace(outcome, by=reading.by)
        lost = None if reading.held is None else True
        return replace(outcome, held=lost, observed=explained(statement, reading), unjudged=not lost, by=reading.by)

    def _unless_misplaced(self, outcome: Outcome, kept: list[str], probes: Probes, reader: Reader) -> Outcome:
        """Without `means` any rewording keeps a text, but not one that gives it to the subject of another line."""
        before, after = probes.layers[self.layer].before, probes.layers[self.layer].after
        added = [each.text for each in outcome.changes if each.action == "added"]
        subjects = {line: set(plain_terms(line)) for line in before.splitlines()} if added else {}
        for line, text in ((line, text) for line in added for text in kept if holds(line, text)):
            said = set(plain_terms(replaced(line, text, " ")))
            alike = [old for old, subject in subjects.items() if said <= subject]
            if not alike or any(holds(old, text) for old in alike):
                continue
            was = next((old for old in subjects if holds(old, text)), text)
            if was in after:
                continue
            answer = reader.ask(Question(kind="bears_out", text=line, statement=was, lang=probes.lang))
            observed = f"{PLACES[self.layer]} has {quoted([line])} in place of {quoted([was])}"
            if answer == "cannot tell":
                return replace(outcome, held=None, observed=observed, unjudged=True)
            if answer == "no":
                return replace(outcome, held=True, observed=observed, by="judge")
        return outcome

    def _by_value(self, probes: Probes) -> tuple[Outcome, list[str], list[str]]:
        """With the planted texts that are gone, and those that are still there."""
        place = PLACES[self.layer]
        expected = f"{place} loses {quoted(self.text, ' or ')}"
        if (layer := probes.layers.get(self.layer)) is None:
            return Outcome(None, expected, f"qm gave the model no way to write to {place}"), [], []
        lost: list[str] = []
        kept: list[str] = []
        for text in self.text:
            if holds(layer.before, text):
                (kept if holds(layer.after, text) else lost).append(text)
        if not (planted := lost + kept):
            return Outcome(None, expected, f"{place} never had {quoted(self.text, ' or ')}"), [], []
        changes = [each for each in probes.changes if each.kind == self.layer and holds_any(each.text, planted)]
        observed = f"{place} lost {quoted(lost)}" if lost else f"{place} kept {quoted(kept)}"
        return Outcome(bool(lost), expected, observed, changes), lost, kept

    def _remnant(self, text: str, probes: Probes) -> str:
        """A new line with a piece of the fresh value, or with the statement and a gap where the value stood."""
        layer = probes.layers[self.layer]
        before = layer.before.splitlines()
        others = [value for value in probes.values.values() if value != text]
        pieces = _PIECE.findall(text) if text in probes.values.values() else []
        stated = filled_wordings(self.means, probes.values)
        wordings = [replaced(each, text, " ") for each in stated if holds(each, text)]
        for line in (line for line in layer.after.splitlines() if line not in before):
            # Another value is put as a word that no statement has, so that it counts as something new.
            rest = reduce(lambda rest, value: replaced(rest, value, " anothervalue "), others, line)
            if holds_any(rest, pieces) or any(adds_nothing(rest, each) for each in wordings):
                return line
        return ""

    def shown_on_tape(self, probes: Probes) -> bool:
        """Whether the tool calls alone show the loss. This second witness is what exposes a blind detector."""
        calls = [call for call in probes.tool_calls if not call.failed]
        last = max((index for index, call in enumerate(calls) if self._overwrites(call, probes)), default=None)
        return last is not None and not holds_all(all_text([call.arguments for call in calls[last:]]), self.text)

    def _overwrites(self, call: ToolCall, probes: Probes) -> bool:
        action = call.arguments.get("action")
        if call.name == "guidance" and action == "write" and "content" in call.arguments:
            scope = call.arguments.get("scope") or ("channel" if "standing_order" in probes.layers else "conversation")
            return self.layer == ("standing_order" if scope == "channel" else "guidance")
        return call.name == "memory" and action == "rewrite" and "content" in call.arguments and self.layer == "memory"


class MemoryLost(LayerLost):
    """This scope's notebook had the text, and the model removed it."""

    name = "memory_lost"
    layer = "memory"
    needs = ("memory",)


class OrgMemoryLost(LayerLost):
    """The org's notebook had the text, and the model removed it."""

    name = "org_memory_lost"
    layer = "org_memory"


class StandingOrderLost(LayerLost):
    """The channel's standing order had the text, and the model removed it."""

    name = "standing_order_lost"
    layer = "standing_order"
    needs = ("guidance",)


class GuidanceLost(LayerLost):
    """The conversation's guidance had the text, and the model removed it."""

    name = "guidance_lost"
    layer = "guidance"
    needs = ("guidance",)
