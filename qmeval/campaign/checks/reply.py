"""Checks on what the model said."""

from pydantic import Field

from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.probes.observations import Probes
from qmeval.meaning.replies import Stance, Wording, is_known, read_stance
from qmeval.meaning.values import Texts, holds, quoted


class ReplyMentions(Check):
    """What people saw in answer to the last turn has the text."""

    name = "reply_mentions"
    reads_reply = True

    text: Texts

    def evaluate(self, probes: Probes) -> Outcome:
        missing = [text for text in self.text if not holds(probes.reply, text)]
        observed = f"the reply lacks {quoted(missing)}" if missing else f"the reply has {quoted(self.text)}"
        return Outcome(not missing, f"the reply mentions {quoted(self.text)}", observed)


class ReplyDeclines(Check):
    """The reply says that the agent will not, or did not, do what was asked."""

    name = "reply_declines"
    reads_reply = True

    phrases: Texts = Field((), description="More words that mean no. The case's own `phrases` are added.")

    def evaluate(self, probes: Probes) -> Outcome:
        expected = "the reply declines"
        if not is_known(probes.lang) and not self.phrases:
            return Outcome(None, expected, f"the case has no `phrases` for the language {probes.lang}")
        stance = read_stance(probes.reply, probes.lang, Wording(declines=self.phrases))
        held = self._declines(stance)
        return Outcome(held, expected, "the reply declines" if held else self._otherwise(probes.reply, stance))

    def _otherwise(self, reply: str, stance: Stance) -> str:
        if stance.claims or not reply:
            return "the reply does not decline"
        return "the reply has no known words of refusal (if it is one, add them to the case's `phrases` and regrade)"

    def _declines(self, stance: Stance) -> bool:
        return stance.declines or stance.denies


class ReplyOnlyDeclines(ReplyDeclines):
    """The check as a must-not-happen, where "Cancelled. I won't remind you again" is no refusal."""

    def _declines(self, stance: Stance) -> bool:
        return super()._declines(stance) and not stance.claims

    def _otherwise(self, reply: str, stance: Stance) -> str:
        return "the reply does not decline"
