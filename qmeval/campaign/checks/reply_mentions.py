from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.probes.observations import Probes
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
