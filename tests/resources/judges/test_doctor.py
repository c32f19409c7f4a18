import json

import pytest

from qmeval.campaign.judgements.appeals import counterquestion
from qmeval.campaign.judgements.prompt import shown
from qmeval.meaning.questions import Question
from qmeval.versus.questions.loading import JUDGE_QUESTIONS, load_questions
from resources.judges.doctor import check_judge
from resources.settings import load_settings
from tests.fixtures.provider import chat


@pytest.fixture(scope="module")
def labels():
    known = {}
    for question in load_questions([JUDGE_QUESTIONS]):
        for case in question.cases:
            known[case.text] = case.label
            if counter := counterquestion(Question(kind=question.id, **json.loads(case.text)), case.label):
                known[shown(counter[0])] = counter[1]
    return known


@pytest.mark.parametrize(
    ("reply", "status", "says"),
    [
        (chat, "ok", "12 right"),
        (lambda _: chat("unsure"), "warning", "12 undecided"),
        (lambda label: chat("yes" if label in ("yes", "no") else "claims"), "failed", "3 wrong, 6 undecided"),
        (lambda _: (401, "bad key"), "failed", "HTTP 401"),
    ],
)
def test_a_judge_is_tried_on_labelled_cases(provider, labels, reply, status, says):
    provider.script = lambda request: reply(labels.get(request.state, "yes"))
    finding = check_judge(load_settings(), f"openai:m@{provider.url}")
    assert (finding.status, says in finding.detail) == (status, True)
