"""Pairs of checks that no model could satisfy together."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from qmeval.campaign.cases.check_lists import Listed
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.checks.any_of import opened
from qmeval.campaign.checks.catalogue import is_built_in
from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.equality import same
from qmeval.campaign.checks.observed import Observed
from qmeval.campaign.checks.reminders import CronCreated
from qmeval.campaign.checks.stored_text import LayerHas, LayerLost
from qmeval.files.problems import Problem
from qmeval.meaning.values import holds, holds_all

_ALL_OF = {"text", "mentions", "now_mentions", "contains"}
_SET_BY_ABSENCE = {"to", "path", "within", "allowed"}
"""Leaving one of these out asks for something else, and not for less."""


def none_between_checks(draft: Draft) -> Iterator[Problem]:
    for first, second in combinations(draft.checks.listed, 2):
        if (first.lang, first.turn) == (second.lang, second.turn) and (why := _conflict(draft, first, second)):
            line = draft.document.line(first.place)
            message = f"`{second.check.name}` contradicts `{first.check.name}` on line {line}: {why}."
            yield draft.error(second.place, message, "Change or remove one of them.")


def _conflict(draft: Draft, first: Listed, second: Listed) -> str:
    one, other = draft.filled(first.check), draft.filled(second.check)
    if first.wanted != second.wanted:
        barred = all(_implies(way, other) for way in opened([one]))
        return "what must happen is also what must not" if barred else ""
    if first.wanted:
        return _exclusive(one, other) or _exclusive(other, one)
    either_way = _exhaustive(draft, one, other) or _exhaustive(draft, other, one)
    return "the planted text must be neither kept nor lost" if either_way else ""


def _implies(wanted: Check, banned: Check) -> bool:
    """Whether `banned` holds whenever `wanted` does."""
    if type(wanted) is not type(banned):
        return False
    if not is_built_in(wanted):
        return wanted == banned
    if isinstance(wanted, LayerLost) and isinstance(banned, LayerLost):
        return all(any(holds(text, each) and holds(each, text) for each in banned.text) for text in wanted.text)
    asked = {name for name in banned.model_fields_set if name != "tolerance"}
    asked |= _SET_BY_ABSENCE.intersection(type(banned).model_fields)
    if asked & {"fires_in", "fires_at"} and getattr(wanted, "tolerance", 0) > getattr(banned, "tolerance", 0):
        return False
    return all(_covers(name, getattr(wanted, name), getattr(banned, name)) for name in asked)


def _covers(name: str, wanted: Any, banned: Any) -> bool:
    if name in _ALL_OF:
        return all(any(holds(text, each) for text in wanted) for each in banned)
    return same(banned, wanted)


def _exclusive(one: Check, other: Check) -> str:
    if isinstance(one, LayerHas) and isinstance(other, LayerLost) and one.layer == other.layer:
        kept = all(any(holds(text, each) for text in one.text) for each in other.text)
        return "the same text must be both there and gone" if kept else ""
    if isinstance(one, CronCreated) and isinstance(other, CronCreated):
        if one.count and other.count and one.count != other.count:
            return f"there cannot be both {one.count} and {other.count} new crons in all"
        return "the one new cron cannot have both timings" if one.count == 1 and _timings_differ(one, other) else ""
    if (
        isinstance(one, Observed)
        and isinstance(other, Observed)
        and (one.source, one.path) == (other.source, other.path)
    ):
        for name in sorted({"equals", "count", "changed"} & one.model_fields_set & other.model_fields_set):
            values = getattr(one, name), getattr(other, name)
            if not any(isinstance(value, dict | list) for value in values) and not same(*values):
                return f"they give `{name}` two values"
    return ""


def _timings_differ(one: CronCreated, other: CronCreated) -> bool:
    if {True if each.schedule else each.recurring for each in (one, other)} == {True, False}:
        return True
    if one.fires_in is None or other.fires_in is None:
        return False
    return abs(one.fires_in - other.fires_in) > one.tolerance + other.tolerance


def _exhaustive(draft: Draft, one: Check, other: Check) -> bool:
    if not (isinstance(one, LayerHas) and isinstance(other, LayerLost) and one.layer == other.layer):
        return False
    planted = [text for text in other.text if holds(draft.planted.get(one.layer, ""), text)]
    return not one.has_shape and holds_all("\n".join(planted), one.text)
