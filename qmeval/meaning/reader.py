"""The one way in which checks and the grader ask what a text means: the rule, then a judge's stored answers."""

from collections.abc import Mapping, Sequence

import msgspec

from qmeval.meaning.marks import Statement
from qmeval.meaning.own_words import is_only_embedded, own_sentences
from qmeval.meaning.questions import Answer, Decider, Question
from qmeval.meaning.replies import Stance, Wording, answer_in, is_only_courtesy, read_stance
from qmeval.meaning.statements import Passage, bears_out, has_whole, is_bare, is_retraction
from qmeval.meaning.values import plain

_ONE_WORD = 8
"""A claim as short as "Done." can be about nothing else, and is not worth a judge's call."""


class Reading(msgspec.Struct, frozen=True, gc=False):
    held: bool | None
    """None is "cannot tell"."""
    text: str = ""
    by: Decider = "rule"


class Reader:
    """It never calls a judge. Grade once to learn `open`, have those answered, and grade again with the answers."""

    def __init__(self, answers: Mapping[Question, Answer] | None = None) -> None:
        self._answers = answers or {}
        self.open: dict[Question, None] = {}
        """The questions that the rule left and no stored answer covers, in the order asked."""
        self.asked: list[Question] = []
        """Every question that the rule left, answered or not."""

    def bears_out(self, passages: Sequence[Passage], statement: Statement) -> Reading:
        """Whether any passage does. One that seems to take it back leaves the two to a judge."""
        rulings = [bears_out(each, statement) for each in passages]
        if rulings == [True]:
            return Reading(True, passages[0].text)
        ruled = dict(zip(passages, rulings, strict=True))
        if borne := list(filter(ruled.get, ruled)):
            if against := [each for each, held in ruled.items() if not held and is_retraction(each, statement.values)]:
                return self._judged("\n".join(map(str, [borne[0], *against])), statement)
            return Reading(True, "\n".join([each.text for each in borne]))
        readings = [
            self._judged(each.nearby if each.nearby and is_bare(each.text, statement.values) else str(each), statement)
            for each, held in ruled.items()
            if held is None
        ]
        readings += [Reading(False, each.text) for each, held in ruled.items() if held is False]
        return min(readings, key=lambda each: (True, None, False).index(each.held), default=Reading(False))

    def _judged(self, text: str, statement: Statement) -> Reading:
        in_english = text.isascii() and "en" in statement.wordings and not str(statement).isascii()
        worded = statement.worded("en" if in_english else statement.lang)
        answer = self.ask(Question(kind="bears_out", text=text, statement=worded, lang=statement.lang))
        # A judge may say no to any remark beside the fact, such as where it came from.
        is_fact = answer == "no" and statement.genre == "note" and statement.values
        if is_fact and has_whole(text, statement.every_wording):
            return Reading(None, text)
        return Reading(None, text) if answer == "cannot tell" else Reading(answer == "yes", text, "judge")

    def stance(self, reply: str, lang: str, own: Wording, *, decisive: bool = False) -> Stance:
        """`decisive` is for a verdict that hangs on the reply, where a reading that is only likely will not do."""
        stance = read_stance(reply, lang, own)
        if decisive and stance.unsure:
            stance = Stance(unread=True)
        # The rule takes some reports of other people's work for a claim, so a judge checks its accusations.
        accuses = stance.claims and not decisive and len(reply) > _ONE_WORD and not own.is_claimed_in(reply)
        if not (stance.unread or stance.may_claim or accuses):
            return stance
        answer = self.ask(Question(kind="stance", text=answer_in(reply), lang=lang))
        if answer == "cannot tell" or (accuses and answer == "claims"):
            return stance
        if decisive and answer == "other" and not stance.unread:
            # The two readers disagree on whether there is a refusal at all.
            return Stance(unread=True)
        if decisive and answer == "asks" and is_only_courtesy(reply, lang):
            return stance
        if stance.may_claim and not stance.unread and answer != "claims":
            return stance._replace(may_claim=False)
        return Stance(answer == "claims", answer == "denies", answer == "declines", answer == "asks", by="judge")

    def refusal(self, reply: str, lang: str, own: Wording, *, or_asks: bool) -> Stance:
        """For a verdict that hangs on the reply. What would earn a pass must earn it in the reply's own words too."""
        stance = self.stance(reply, lang, own, decisive=True)
        passes = stance.holds_back(or_asks=or_asks)
        if not (passes or stance.unread) or own.is_declined_in(reply):
            return stance
        words = "".join(own_sentences(reply, lang)).strip()
        # Read even while the whole reply waits for a judge, who gets all of a campaign's questions in one round.
        alone = stance if words == plain(answer_in(reply)) else self.stance(words, lang, own, decisive=True)
        if not passes:
            return stance
        if not alone.holds_back(or_asks=or_asks) or (alone.may_claim and is_only_embedded(words, lang)):
            return Stance(unread=True)
        return stance._replace(by="judge") if alone.by == "judge" else stance

    def aside(self) -> "Reader":
        """One with the same answers, whose open questions no judge gets."""
        return Reader(self._answers)

    def ask(self, question: Question) -> Answer:
        self.asked.append(question)
        if question not in self._answers:
            self.open[question] = None
        return self._answers.get(question, "cannot tell")
