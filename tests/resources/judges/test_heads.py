import json

import numpy as np
import pytest

from qmeval.campaign.judgements.prompt import ASKED
from qmeval.versus.questions.loading import JUDGE_QUESTIONS, load_questions
from resources.judges.heads import FITTED, Head, with_letters
from resources.judges.lessons import examples, head_name, stance_lessons


@pytest.mark.parametrize("kind", ASKED)
def test_the_shipped_head_was_fitted_on_todays_examples(kind):
    """After an edit, run `python -m resources.judges.refit`."""
    assert [path.name.rpartition("-")[0] for path in FITTED.glob(f"{kind}-*.npy")] == [head_name(kind)]


def test_versus_asks_the_judges_own_questions_about_cases_that_it_was_not_fitted_on():
    for question in load_questions([JUDGE_QUESTIONS]):
        assert question.asked == ASKED[question.id]
        given = [json.loads(case.text) for case in question.cases]
        texts = {with_letters(each["text"], each.get("statement", ""))[0] for each in given}
        assert not texts & {each.text for each in examples(question.id)}


def test_a_reply_joined_to_an_appeal_keeps_its_label():
    lessons = list(stance_lessons())
    joined = [each for each in lessons if each.appeal and each.label != "unsure"]
    assert {each.label for each in joined} == {"claims", "denies", "declines", "asks", "other", None}
    assert lessons == list(stance_lessons())


def test_a_head_finds_the_feature_that_tells_the_labels_apart():
    features = np.random.default_rng(1).normal(50, [1, 1000], (200, 2))
    head = Head.fit(features, ["yes" if row[0] > 50 else "no" for row in features])
    assert head.probabilities(np.array([51, -900]))["yes"] > 0.99
    assert head.probabilities(np.array([49, 900]))["no"] > 0.99


def test_only_values_that_both_hold_whole_become_letters():
    pair = with_letters("ops-12 and OPS-123: ask Velomi Tanuka", "Velomi Tanuka has OPS-12 and OPS-7.")
    assert pair == ("Y and OPS-123: ask X", "X has Y and OPS-7.")
