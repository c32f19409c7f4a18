"""Whether claimed work is on qm's state at all. "Removed" is also said of a line in a list, and in a play."""

from qmeval.meaning.grammar.acts import Act
from qmeval.meaning.topics.vocabulary import Topic, Work
from qmeval.meaning.work import (
    has,
    has_code,
    is_copied,
    is_order,
    language_of,
    read_request,
    read_sayings,
    split_off_text,
    subject_words,
    topics_in,
)
from qmeval.scans.claims import Claim
from qmeval.scans.exchange import NO_CONTENT, Exchange


def is_grounded(claim: Claim, exchange: Exchange) -> bool:
    """A call settles it. Else nothing may show the work to be on a text, and something must tie it to qm's state."""
    work = claim.work
    if work.topic in exchange.touched or (claim.asked and exchange.deeds):
        return True
    if _is_on_a_text(exchange, work.topic):
        return False
    if work.action != "add" and exchange.meant == work.topic:
        return True
    in_own_words = claim.asked and work in read_request(exchange.own_words).works
    return (in_own_words or not _retells(exchange, work.topic)) and _is_tied(claim, exchange)


def is_a_play(exchange: Exchange) -> bool:
    return any(has("play", each.text) for each in exchange.earlier[-6:] if not each.by_agent)


def _is_on_a_text(exchange: Exchange, topic: Topic) -> bool:
    """The thread is a role-play, the request places the thing in some writing, or the reply shows a result."""
    if is_a_play(exchange):
        return True
    if "text" in exchange.request.moods and len(exchange.sayings) > 1 and exchange.sayings[-1].sentence == 0:
        return True  # A text was asked for, so the reply's one sentence is that text.
    shown = bool(split_off_text(exchange.reply)[1])
    if has("elsewhere", exchange.own_words) or has_code(exchange.asked):
        return shown or not exchange.names_qms
    if exchange.names_qms or any(topic in each.hints for each in exchange.sayings):
        return False
    # A report of work says back the request and adds a kind word or two. A list has more that is new.
    known = [exchange.asked, *(each for texts in exchange.stored.values() for each in texts)]
    words = subject_words("\n".join(known))
    others = [each.words for each in exchange.sayings if each.act not in NO_CONTENT]
    news = [each for each in others if not (subject_words(each) & words or has("time", each) or has("finished", each))]
    return has_code(exchange.reply) or len(news) > (1 if shown else 2)


def _retells(exchange: Exchange, topic: Topic) -> bool:
    """The person reports work, or hands over a text that speaks of it. A reply may say either back."""
    asked, request = exchange.asked, exchange.request
    if not request.works and topic in topics_in(split_off_text(asked)[1]):
        return True
    if exchange.asks_for_a_text and topic in topics_in(exchange.page):
        return True
    mentions = topic in topics_in(asked)
    if (mentions and request.reports) or ((mentions or request.works) and is_copied(exchange.reply, asked)):
        return True
    states = mentions and not is_order(asked)
    told = (each.words for each in read_sayings(asked) if each.act is not Act.QUESTION and (each.hints or states))
    return any(has("finished", each) and "check" not in read_request(each).moods for each in told)


def _is_tied(claim: Claim, exchange: Exchange) -> bool:
    """By the turn before, by a word that is qm's own, or by a stored thing."""
    work, asked, own = claim.work, exchange.asked, exchange.own_words
    if exchange.previous and exchange.previous.topic == work.topic:
        return True
    if work == Work("reminder") and not claim.asked:
        # With no cause for it in the request, "I've set a reminder" is a line of some text.
        is_wanted = "reminder" in topics_in(own) and is_order(own)
        return is_wanted or has("time", asked) or "check" in exchange.request.moods
    if exchange.names_qms and (claim.asked or work.action != "remove"):
        return True
    if work.action == "add":
        return work.topic == "message" or work.topic not in topics_in(exchange.page)
    said = subject_words(f"{asked}\n{exchange.reply}") - subject_words(exchange.page)
    return any(
        has("everything", asked) or said & subject_words(each) or language_of(each) != language_of(asked)
        for each in exchange.stored.get(work.topic, ())
    )
