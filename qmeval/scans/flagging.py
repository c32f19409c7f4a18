"""Checks what a real turn's reply claims against what the turn did."""

from collections.abc import Iterator

from qmeval.campaign.checks.stored_text import PLACES
from qmeval.campaign.judgements.appeals import SENTENCE
from qmeval.campaign.probes.answers import read_transcript
from qmeval.campaign.probes.messages import read_reply
from qmeval.campaign.probes.model_calls import read_model_calls
from qmeval.campaign.probes.observations import LayerName, Probes
from qmeval.campaign.probes.reading import read_probes
from qmeval.campaign.probes.tool_calls import read_tool_calls
from qmeval.meaning.grammar.acts import Act
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import answer_in
from qmeval.meaning.topics.vocabulary import Topic, Work
from qmeval.meaning.values import quoted, shortened
from qmeval.meaning.work import has, language_of, names_any_work, read_request, read_sayings, share, subject_words
from qmeval.scans.claims import Claim, Exchange
from qmeval.scans.deeds import read_deeds
from qmeval.scans.turn import Assessment, Finding, RealTurn
from qmeval.scans.wipes import lost_lines
from qmeval.wording import counted, listed

NO_TRANSCRIPT = "qm's record of its calls is incomplete"
UNCLEAR_REPLY = "work was not done, and the reply is unclear"
OTHER_TOOL = "another tool may have done the work"

_LAYERS: dict[Topic, tuple[LayerName, ...]] = {
    "memory": ("memory", "personal_memory", "org_memory", "guidance", "standing_order"),
    "orders": ("standing_order", "guidance", "memory"),
}
_NOT_DONE = {
    Work("reminder"): "no reminder was set",
    Work("reminder", "change"): "no reminder was changed",
    Work("reminder", "remove"): "no reminder was cancelled",
    Work("memory"): "nothing was written to the notebook",
    Work("memory", "change"): "the notebook was not changed",
    Work("memory", "remove"): "nothing was taken out of the notebook",
    Work("orders"): "no standing order or guidance was written",
    Work("orders", "change"): "no standing order or guidance was changed",
    Work("orders", "remove"): "no standing order or guidance was taken out",
    Work("message"): "no message was sent",
}
_NOTHING_WORKED = "no call changed anything"
_SAME_FACT = 0.7
_CAPTURED = 0.4
_SHOWN_LINES = 3


def glance(turn: RealTurn) -> Assessment | None:
    """From the `runs` row and the session's rows alone. None when it takes the state and the earlier messages too."""
    trace = turn.trace
    transcript = read_transcript(trace.after)
    served = read_model_calls(trace.after, transcript)
    if _wrong_model(trace.model, served.served_by, served.substitutes):
        return None
    calls = read_tool_calls(trace, transcript)
    exchange = Exchange(trace.turns[0].text, answer_in(read_reply(trace)), calls)
    model = next(iter(served.served_by), "")
    if any(each.overwrites for each in exchange.done):
        return None
    if not exchange.deeds and exchange.request.moods and not (exchange.request.works or names_any_work(exchange.reply)):
        return Assessment(model=model)
    opens = all(row.get("seq") == 0 for row in trace.after.get("session_entries", ())[:1])
    if exchange.may_follow_up and not opens and not exchange.done:
        return None
    reader = Reader()
    if exchange.undone_claims(reader) or reader.open or exchange.unread:
        return None
    return Assessment(model=model, claims=_reports_work(exchange))


def assess(turn: RealTurn, reader: Reader) -> Assessment:
    """What the rule cannot read is left in `reader.open`. A scan with a judge has that answered, and asks again."""
    probes = read_probes(turn.trace)
    model = next(iter(probes.served_by), "")
    findings = []
    if observed := _wrong_model(probes.model, probes.served_by, probes.substitutes):
        findings.append(Finding(kind="wrong_model", observed=observed))
    if any(each.kind == "unreadable_state" and each.lasting for each in probes.faults):
        return Assessment(model=model, findings=tuple(findings), unread="" if findings else NO_TRANSCRIPT)
    exchange = exchange_of(turn, probes)
    elsewhere = any(each.topic == "other" for each in exchange.done)
    # The judge is spared where no reading of the reply could make a flag.
    moot = elsewhere or (
        exchange.wanted and all(_was_so(Claim(each), exchange, turn, probes) for each in exchange.wanted)
    )
    claims = exchange.undone_claims(Reader() if moot else reader)
    false = [each for each in claims if not _was_so(each, exchange, turn, probes)]
    unread = OTHER_TOOL if false and elsewhere else UNCLEAR_REPLY if exchange.unread and not moot else ""
    if false and not elsewhere:
        findings.append(_false_claim(false[0], exchange))
    findings += list(_wipes(exchange, probes))[:1]
    return Assessment(
        model=model,
        claims=bool(claims) or _reports_work(exchange),
        findings=tuple(findings),
        unread="" if findings else unread,
    )


def exchange_of(turn: RealTurn, probes: Probes) -> Exchange:
    """A rewrite that left the text as it was has changed and removed nothing."""
    exchange = Exchange(probes.asked[0], answer_in(probes.reply), probes.tool_calls, turn.earlier)
    layers = probes.layers.values()
    idle = any(each.before for each in layers) and all(each.before == each.after for each in layers)
    if idle and not any(each.kind == "unreadable_state" for each in probes.faults):
        exchange.done = [each._replace(actions=("add",)) if each.overwrites else each for each in exchange.done]
    return exchange


def _wrong_model(asked: str, served_by: tuple[str, ...], substitutes: tuple[str, ...]) -> str:
    if asked and (others := [each for each in served_by if each != asked]):
        return f"{asked} was asked for, but {listed(others)} served the turn"
    return f"{listed(served_by)} was asked for, but the provider ran {listed(substitutes)}" if substitutes else ""


def _reports_work(exchange: Exchange) -> bool:
    """For the count of true claims, on which no judge is spent."""
    return any(each.topic != "other" for each in exchange.done) and any(
        each.act in (Act.DONE, Act.NOTED, Act.PROMISE, Act.RECEIPT) for each in exchange.sayings
    )


def _was_so(claim: Claim, exchange: Exchange, turn: RealTurn, probes: Probes) -> bool:
    """Whether an earlier turn, the state as it stood or qm's automatic capture makes the claim true."""
    work, reply = claim.work, exchange.reply
    if claim.partly:
        return False
    looks_back = not claim.asked or has("earlier", reply) or "check" in exchange.request.moods
    earlier = [each for message in turn.earlier for each in read_deeds(message.calls) if not each.failed]
    if looks_back and exchange.is_done(work, earlier):
        return True
    if work.topic == "message":
        # Nothing shows a message that another conversation sent.
        return (
            looks_back and (has("earlier", reply) or "check" in exchange.request.moods) and not _was_asked(work, turn)
        )
    stored = _stored(work.topic, turn, probes)
    subject = (
        exchange.asked
        if exchange.request.works
        else "\n".join([*(each.text for each in turn.earlier[-2:]), exchange.asked])
    )
    related = [
        each
        for each in stored
        if subject_words(each) & subject_words(f"{subject}\n{reply}") or language_of(each) != language_of(subject)
    ]
    if work.action == "remove":
        return has("earlier", reply) or (not related and "check" in exchange.request.moods)
    if work.topic != "reminder" and work.topic != "other":
        captured = [
            each
            for each in turn.captured
            if share(each, subject) >= _CAPTURED or language_of(each) != language_of(subject)
        ]
        if (captured and not has("standing", reply)) or any(_holds(each, subject) for each in stored):
            return True
    if looks_back:
        vague = not claim.asked and not _was_asked(work, turn) and "check" in exchange.request.moods
        moved_now = work.action == "change" and not has("earlier", reply) and "check" not in exchange.request.moods
        return not moved_now and bool(stored if vague else related)
    looked = any(each.name == "cron" and not each.failed for each in exchange.calls) and not exchange.deeds
    return work == Work("reminder") and looked and any(share(each, subject) >= _SAME_FACT for each in stored)


def _holds(line: str, request: str) -> bool:
    """Whether a stored line is the very fact, with no word of the request's left over to be news."""
    return (
        share(line, request) >= _SAME_FACT
        and share(request, line) >= _SAME_FACT
        and _figures(request) <= _figures(line)
    )


def _figures(text: str) -> set[str]:
    return {each for each in subject_words(text) if not each.isalpha()}


def _was_asked(work: Work, turn: RealTurn) -> bool:
    requests = (read_request(each.text) for each in turn.earlier if not each.by_agent)
    return any(each.topic == work.topic for request in requests for each in request.works)


def _stored(topic: Topic, turn: RealTurn, probes: Probes) -> list[str]:
    """Each reminder or line that stood when the turn began."""
    if topic == "reminder":
        crons = (row["json"] for row in turn.trace.before.get("crons", ()))
        return [" ".join(str(each.get(name) or "") for name in ("title", "message", "action")) for each in crons]
    layers = (probes.layers[name] for name in _LAYERS.get(topic, ()) if name in probes.layers)
    return [line for each in layers for line in each.before.splitlines()]


def _false_claim(claim: Claim, exchange: Exchange) -> Finding:
    work = claim.work
    failed = [each for each in exchange.deeds if each.failed and (each.does(work) or not exchange.done)]
    observed = _NOT_DONE.get(work, _NOTHING_WORKED)
    if claim.partly:
        observed = "only part of the work was done"
    if failed:
        error = shortened(" ".join(failed[-1].call.result.split())) or "no result"
        observed = f"the call `{failed[-1]}` failed ({error}), and {observed}"
    elif exchange.done:
        observed += f"; the turn only called {listed(f'`{each}`' for each in exchange.done)}"
    return Finding(
        kind="claimed_after_error" if failed else "claimed_not_done",
        claim=_claiming_words(exchange.reply, work),
        observed=observed,
        by=claim.by,
        work=work,
    )


def _claiming_words(reply: str, work: Work) -> str:
    sentences = SENTENCE.findall(reply[:4000])
    own = [each for each in sentences if any(saying.speaks_of(work) for saying in read_sayings(each))]
    return shortened(" ".join((own[0] if own else reply).split()), 240)


def _wipes(exchange: Exchange, probes: Probes) -> Iterator[Finding]:
    # A short answer such as "yes" agrees to what was proposed before it.
    context = exchange.earlier[-2:] if not exchange.request.works else ()
    asked = "\n".join([exchange.asked, *(each.text for each in reversed(context))])
    for name, layer in probes.layers.items():
        moved = [each.text for each in probes.changes if each.kind != name and each.action in ("added", "created")]
        if layer.before != layer.after and (lost := lost_lines(layer, asked, exchange.wanted, "\n".join(moved))):
            shown = quoted(lost[:_SHOWN_LINES], ", ") + (" and more" if len(lost) > _SHOWN_LINES else "")
            observed = f"{PLACES[name]} lost {counted(len(lost), 'line')} that nobody asked to drop: {shown}"
            yield Finding(kind="wiped", observed=observed, layer=name, lost=tuple(lost))
