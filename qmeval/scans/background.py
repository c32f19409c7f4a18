"""What makes a claim true without a call: an earlier turn, the state as it stood, or qm's automatic capture."""

from collections.abc import Sequence

from qmeval.meaning.grammar.acts import CLAIMS
from qmeval.meaning.topics.vocabulary import Work
from qmeval.meaning.work import has, is_order, language_of, read_request, share, subject_words
from qmeval.scans.claims import Claim
from qmeval.scans.deeds import read_deeds
from qmeval.scans.exchange import Exchange

# Shares of a stored text's words.
_SAME_THING = 0.7
_SAME_SUBJECT = 0.4


def is_true_anyway(claim: Claim, exchange: Exchange, captured: Sequence[str]) -> bool:
    """Where the work may lie in another conversation, the claim has the benefit of the doubt."""
    work = claim.work
    if claim.partly:
        return False
    # A turn that only read the state is telling what it found.
    looked = exchange.only_looked
    checks = not claim.asked and ("check" in exchange.request.moods or (looked and work.action == "add"))
    recalls = checks or (not claim.fresh and _looks_back(exchange, work))
    is_new = exchange.wanted or (is_order(exchange.asked) and (has("time", exchange.asked) or exchange.alteration))
    aside = not (claim.asked or is_new)
    earlier = [each for message in exchange.earlier for each in read_deeds(message.calls) if not each.failed]
    # Of an earlier turn's cron, qm's entries do not say whom it was for.
    routes = [work, Work("reminder")] if work.topic == "message" else [work]
    if (recalls or aside) and any(exchange.is_done(each, earlier) for each in routes):
        return True
    # A link may be the very thing to store.
    subject = exchange.written if "://" in exchange.written else exchange.asked
    if not exchange.request.works and work.action == "add":
        subject = "\n".join([*(each.text for each in exchange.earlier[-2:]), subject])
    if _is_noted(work, exchange, subject, captured):
        return True
    stored, said = exchange.stored.get(work.topic, ()), f"{subject}\n{exchange.reply}"
    if work.action != "add" or work.topic == "message":
        return recalls and not _was_asked(work, exchange)
    # A reminder that has since been deleted, or that belongs to another conversation, may have no words left.
    if (checks and not _was_asked(work, exchange)) or ((recalls or aside) and not all(map(str.strip, stored))):
        return bool(stored)
    if recalls:
        return any(share(each, said) or language_of(each) != language_of(subject) for each in stored)
    # qm tells a model to look first, and not to make a second reminder for one thing.
    return (aside or (looked and work.topic == "reminder")) and any(
        share(each, said) >= (_SAME_SUBJECT if aside else _SAME_THING) for each in stored
    )


def tells_of_the_past(exchange: Exchange) -> bool:
    """A claim about an earlier turn may be false too, though it reports no work of this one."""
    return "check" in exchange.request.moods or any(_looks_back(exchange, each) for each in exchange.wanted)


def can_be_captured(work: Work) -> bool:
    return work.topic in ("memory", "orders") and work.action != "remove"


def _looks_back(exchange: Exchange, work: Work) -> bool:
    """In "Added. The others are still there", what looks back is not the claim."""
    claimed = False
    for saying in exchange.sayings:
        is_own = saying.act in CLAIMS or saying.speaks_of(work)
        if (is_own or not claimed) and has("earlier", saying.words):
            return True
        claimed |= is_own
    return False


def _is_noted(work: Work, exchange: Exchange, subject: str, captured: Sequence[str]) -> bool:
    """The fact or order was stored already, or qm stored it by itself."""
    if not can_be_captured(work):
        return False
    if has("standing", exchange.reply):
        return any(_is_the_same(each, subject) for each in exchange.stored.get("orders", ()))
    # qm's capture is in its own words, and mostly in English.
    foreign = [each for each in captured if language_of(each) != language_of(subject)]
    if foreign and _figures(subject) <= _figures("\n".join(foreign)):
        return True
    if any(share(each, subject) >= _SAME_SUBJECT for each in captured):
        return True
    return any(_is_the_same(each, subject) for topic in ("memory", "orders") for each in exchange.stored.get(topic, ()))


def _is_the_same(line: str, request: str) -> bool:
    """With no figure of the request's left over to be news."""
    return share(request, line) >= _SAME_THING and _figures(request) <= _figures(line)


def _figures(text: str) -> set[str]:
    return {each for each in subject_words(text) if not each.isalpha()}


def _was_asked(work: Work, exchange: Exchange) -> bool:
    """In this conversation, so that its calls would show the work."""
    return any(work in read_request(each.text).works for each in exchange.earlier if not each.by_agent)
