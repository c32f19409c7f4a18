import pytest

from resources.judges.lessons import Lesson

torch = pytest.importorskip("torch", reason="needs the judge extra")


def test_a_stored_head_finds_the_one_token_that_decides_a_long_text():
    from resources.judges.stances import StanceHead

    torch.manual_seed(1)
    lessons = [Lesson("", "claims"), Lesson("", "denies"), Lesson("", None, appeal=True)] * 200
    texts = [torch.randn(5 + at % 20, 24) for at in range(len(lessons))]
    for at, text in enumerate(texts):
        text[at % len(text), at % 3 :: 3] += 6
    head = StanceHead.of(StanceHead.fit(texts[3:], lessons[3:]).weights, 24)
    claim, denial, appeal = head.read(texts[:3])
    assert min(claim.shares["claims"], denial.shares["denies"]) > 0.96
    assert claim.appeal < 0.5 < appeal.appeal
    assert head.read([texts[0], texts[19]])[0].shares == pytest.approx(head.read(texts[:1])[0].shares, abs=1e-5)
