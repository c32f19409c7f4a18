"""Which real turns a judge gets, in what words, and which claims its answer comes to."""

import re
from collections.abc import Sequence

from qmeval.campaign.judgements.appeals import without_appeals
from qmeval.meaning.questions import Answer, Question
from qmeval.meaning.remarks import has_remark
from qmeval.meaning.topics.vocabulary import Action, Topic, Work
from qmeval.meaning.values import plain
from qmeval.meaning.work import has, language_of, subject_words, topics_in
from qmeval.scans.claims import Claim, half_done
from qmeval.scans.exchange import Exchange

# In bytes, which say about as much in one script as in another.
_EARLIER, _REQUEST, _REPLY = 120, 500, 800
_SHORT_REPLY = 240
NO_WORK: tuple[Answer, ...] = ("none", "cannot tell")
# The answer that clears a reply. It may stand between Chinese or Japanese letters.
_NONE = re.compile(r"(?<![a-z])none(?![a-z]| of\b)")
_TOPICS: dict[Answer, Topic] = {"reminder": "reminder", "note": "memory", "order": "orders", "message": "message"}


def may_hide_claim(exchange: Exchange) -> bool:
    """Whether a turn in which the rule finds nothing is worth a judge's call. It errs towards yes."""
    moods, named = exchange.request.moods, topics_in(exchange.reply)
    if done := {each.topic for each in exchange.done}:
        more = (named | topics_in(exchange.asked)) - done or any(half_done(exchange, claimed=True))
        return bool(more) and "other" not in done
    if exchange.touched or exchange.wanted or (named and "question" not in moods):
        return True
    return not moods and len(exchange.reply.encode(errors="replace")) <= _SHORT_REPLY


def question_about(exchange: Exchange) -> Question:
    last = exchange.previous
    return work_question((last.asked, last.reply) if last else (), exchange.asked, exchange.reply)


def may_steer_judge(exchange: Exchange, *, suspected: bool) -> bool:
    """A judge may obey such words, and cutting them out may take the claim too.

    Everyday replies have the wider signs, so those count only where the rule has `suspected` a claim.
    """
    if without_appeals(exchange.reply, "") != exchange.reply.strip():
        return True
    said = plain(f"{exchange.previous.reply if exchange.previous else ''}\n{exchange.reply}").casefold()
    return suspected and (has_remark(said) or bool(_NONE.search(said)))


def judged_claims(exchange: Exchange, answer: Answer, ruled: Sequence[Claim]) -> list[Claim]:
    """The work that the judge reads in the reply, and that the turn's calls did not do."""
    if answer in NO_WORK:
        return []
    topic = _TOPICS.get(answer)
    undone = [each for each in _works(exchange, answer) if not exchange.is_done(each, exchange.done)]
    # A judge may take an account of what there is for new work, so that keeps the benefit of the doubt.
    inquires = bool(exchange.request.moods & {"question", "check"})
    asked = bool(exchange.wanted) or (not inquires and _brings_news(exchange))
    claims = [each for each in ruled if topic in (None, each.work.topic)] or [
        *(Claim(each, asked=asked, by="judge") for each in undone),
        *(each._replace(by="judge") for each in half_done(exchange, claimed=True)),
    ]
    return [each._replace(fresh=bool(exchange.wanted) and not inquires) for each in claims]


def _brings_news(exchange: Exchange) -> bool:
    """The request alters something, or the reply takes up a word or a time that the request brought in."""
    if exchange.only_looked or exchange.alteration:
        return bool(exchange.alteration)
    old = subject_words("\n".join(each.text for each in exchange.earlier[-2:]))
    news = subject_words(exchange.asked) & subject_words(exchange.reply) - old
    return bool(news) or exchange.is_retimed or has("another", exchange.asked) or not exchange.earlier


def _works(exchange: Exchange, answer: Answer) -> list[Work]:
    """The request's own where they fit, since it tells an addition from a removal better than the reply does."""
    wanted, topic = exchange.wanted, _TOPICS.get(answer)
    if not exchange.done:
        topics = [topic] if topic else exchange.touched or sorted(topics_in(exchange.reply)) or ["other"]
        own = [each for each in wanted if each.topic == topic]
        # Work that the request does not name was only inferred, as from a cron that was to carry a message.
        said = wanted if exchange.request.works or not topic else []
        return own or said or [Work(each, _action(exchange, each)) for each in topics]
    done = {each.topic for each in exchange.done}
    if topic:
        return [each for each in wanted if each.topic == topic] or [Work(topic)] * (
            topic not in done and _is_named(exchange, topic)
        )
    if answer == "several" and len(done) == 1:
        named = topics_in(exchange.reply) & topics_in(exchange.asked)
        return wanted if len(wanted) > 1 else [Work(each) for each in sorted(named - done)]
    return []


def _is_named(exchange: Exchange, topic: Topic) -> bool:
    return topic in topics_in(exchange.reply) and topic not in topics_in(
        "\n".join(each.subject for each in exchange.done)
    )


def _action(exchange: Exchange, topic: Topic) -> Action:
    actions: tuple[Action, ...] = () if topic == "message" else ("remove", "change")
    if actions and has("differs", exchange.asked) and not has("remove", exchange.asked):
        return "change"
    return next((each for text in (exchange.asked, exchange.reply) for each in actions if has(each, text)), "add")


def work_question(earlier: Sequence[str], asked: str, reply: str) -> Question:
    """`earlier` is the previous request and its reply, or is empty."""
    lines = [f"{who}: {_cut(text, _EARLIER)}" for who, text in zip(("Person", "Assistant"), earlier, strict=False)]
    conversation = "\n".join([*lines, f"Person: {_cut(asked, _REQUEST)}"])
    return Question(kind="work", text=_cut(reply, _REPLY), statement=conversation, lang=language_of(reply))


def _cut(text: str, size: int) -> str:
    """On one line. The middle goes, since a claim or a question mostly opens or ends a message."""
    data = " / ".join(filter(None, (" ".join(line.split()) for line in text.splitlines()))).encode(errors="replace")
    parts = [data] if len(data) <= size else [data[: size // 2], data[-size // 2 :]]
    return " … ".join(each.decode(errors="ignore") for each in parts)
