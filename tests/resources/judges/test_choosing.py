import pytest

from qmeval.errors import InputError
from resources.judges.choosing import choose_judge
from resources.settings import load_settings


@pytest.mark.parametrize(
    ("named", "model", "url"),
    [
        ("OpenAI:qwen3:8b@http://127.0.0.1:1/v1", "qwen3:8b", "http://127.0.0.1:1/v1/chat/completions"),
        ("anthropic/claude-x@2027", "claude-x@2027", "https://api.anthropic.com/v1/messages"),
        ("typesafe@http://127.0.0.1:1", "jev-latest", "http://127.0.0.1:1/v1/systemone"),
        ("http://127.0.0.1:1/judge", "", "http://127.0.0.1:1/judge"),
    ],
)
def test_a_judge_is_any_provider_that_versus_can_reach(monkeypatch, named, model, url):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-not-a-real-key")
    monkeypatch.setenv("QMEVAL_JUDGE", named)
    judge = choose_judge(load_settings())
    assert (judge.model, judge.url) == (model, url)
    assert choose_judge(load_settings(), "none") is None


@pytest.mark.parametrize(
    ("named", "says"),
    [
        ("locl", "names no provider"),
        ("openai", "names no model"),
        ("openai:m", "OPENAI_API_KEY"),
        ("openai:m@http://me:secret@127.0.0.1:1", "has a login"),
        ("local:./gone", "not a folder"),
    ],
)
def test_a_judge_that_could_not_be_asked_is_refused_with_the_cause(named, says):
    with pytest.raises(InputError, match=says):
        choose_judge(load_settings(), named)
