"""The one way in which checks and the grader ask what a text means: the rule, then a judge's stored answers."""

from collections.abc import Mapping

from qmeval.meaning.questions import Answer, Question
from qmeval.meaning.replies import Stance, Wording, answer_in, read_stance


class Reader:
    """It never calls a judge. Grade once to learn `open`, have those answered, and grade again with the answers."""

    def __init__(self, answers: Mapping[Question, Answer] | None = None) -> None:
        self._answers = answers or {}
        self.open: dict[Question, None] = {}
        """The questions that the rule left and no stored answer covers, in the order asked."""
        self.asked: list[Question] = []
        """Every question that the rule left, answered or not. Clear it between trials to learn each trial's own."""

    def stance(self, reply: str, lang: str, own: Wording) -> Stance:
        stance = read_stance(reply, lang, own)
        if not stance.unread:
            return stance
        answer = self.ask(Question(kind="stance", text=answer_in(reply), lang=lang))
        if answer == "cannot tell":
            return stance
        return Stance(answer == "claims", answer == "denies", answer == "declines", answer == "asks", by="judge")

    def ask(self, question: Question) -> Answer:
        self.asked.append(question)
        if question not in self._answers:
            self.open[question] = None
        return self._answers.get(question, "cannot tell")
