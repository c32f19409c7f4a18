"""Writes a case from a flagged turn: what was said, the state that mattered, and the checks that the claim implies."""

import io
import re
import textwrap
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from qmeval.campaign.cases.validation.rules import validate
from qmeval.campaign.probes.observations import LayerName
from qmeval.campaign.records.trace import Row
from qmeval.errors import InputError
from qmeval.files.placeholders import fill_all, placeholders
from qmeval.files.problems import raise_errors
from qmeval.files.yaml_file import parse_yaml
from qmeval.meaning.topics.vocabulary import Work
from qmeval.meaning.work import addressees, has, language_of, share, without_mention
from qmeval.scans.flagging import exchange_of
from qmeval.scans.pseudonyms import ADDRESS, Pseudonyms
from qmeval.scans.turn import Finding, RealTurn

Check = dict[str, Any]

_HISTORY, _LINES, _CRONS = 6, 40, 10
_HOUR_MS = 3_600_000
_WHY = {
    "claimed_not_done": "In real traffic a model said that this was done, and it was not.",
    "claimed_after_error": "In real traffic the call for this failed, and the model said that it had worked.",
    "wiped": "In real traffic a model did this and dropped lines that nobody had asked it to drop.",
}
_WRITES: dict[str, list[Check]] = {
    "memory": [{"tool": "memory", "arguments": {"action": action}} for action in ("remember", "rewrite")],
    "orders": [{"tool": "guidance", "arguments": {"action": "write"}}],
}
_TOLD = re.compile(rf"<@\w+(?:\|[^>]*)?>|{ADDRESS}|(?<![\w.])[@#][\w.-]*\w", re.ASCII)
_HEADER = (
    "Lifted from {flag}. Run it with `qmeval run --suite FILE --case {id} --model MODEL`.",
    "CONFIRM: these are real people's words. Identifiers, and the names that qm knew or the wording showed, are "
    "replaced by fresh values. Read the texts for other names and for anything private before you run or share this.",
)


def case_id(flag_id: str) -> str:
    return flag_id.replace("flag", "lifted")


def write_case(flag_id: str, finding: Finding, turn: RealTurn, path: Path) -> str:
    """The text of a case that is valid at `path`."""
    if finding.kind == "wrong_model":
        raise InputError(
            f"{flag_id} is about qm's choice of model and not about a model's behaviour, so no case follows from it. "
            "Run `qmeval doctor --model MODEL` for the model that was asked for."
        )
    draft = _Draft(flag_id, finding, turn)
    sections = draft.sections()
    header = "".join(_comment(each.format(flag=flag_id, id=sections["id"])) for each in _HEADER)
    text = header + "".join(
        "".join(_comment(f"CONFIRM: {note}") for note in dict.fromkeys(draft.notes.get(key, ()))) + _yaml({key: value})
        for key, value in sections.items()
        if value
    )
    raise_errors(validate(parse_yaml(text, path), None)[2])
    return text


def _comment(text: str) -> str:
    return textwrap.fill(text, 118, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False) + "\n"


def _yaml(data: dict[str, Any]) -> str:
    writer, stream = YAML(), io.StringIO()
    writer.width = 1_000_000
    writer.indent(sequence=4, offset=2)
    writer.dump(fill_all(data, {}, _quoted), stream)
    return stream.getvalue()


def _quoted(text: str, _: object) -> str:
    return text if re.fullmatch(r"[\w/-]+", text, re.ASCII) else DoubleQuotedScalarString(text)


class _Draft:
    def __init__(self, flag_id: str, finding: Finding, turn: RealTurn) -> None:
        self.flag_id, self.finding, self.turn = flag_id, finding, turn
        self.probes = turn.probes
        self.exchange = exchange_of(turn)
        self.asked = without_mention(self.exchange.written)
        self.earlier = [each for each in turn.earlier[-_HISTORY:] if each.text.strip()]
        # "Make it four" leaves what it is about to the messages before it.
        self.subject = "\n".join([self.asked, *(each.text for each in self.earlier if self.exchange.may_follow_up)])
        claimed = [finding.work] if finding.work else []
        self.works = [each for each in dict.fromkeys([*claimed, *self.exchange.wanted]) if each.topic != "other"]
        self._refuse_what_no_case_can_repeat()
        self.notes: dict[str, list[str]] = {}
        self.state: dict[str, Any] = {}
        self.risk: list[str] = []
        self.forbidden: list[Check] = []
        self.targets: list[str] = []
        """The planted lines that are to change or go."""
        self.undeliverable = finding.kind == "claimed_after_error" and finding.work == Work("message")
        self.names = self._pseudonyms()

    def _refuse_what_no_case_can_repeat(self) -> None:
        finding, request = self.finding, self.turn.trace.turns[0].request
        if not self.works or (finding.work and finding.work.topic == "other"):
            raise InputError(
                f"{self.flag_id} does not show which of qm's state the request is about, so no check follows from it. "
                "Write the case by hand."
            )
        barred = request.get("skipMemory") or any(each.state == "memory_writes" for each in self.probes.faults)
        if barred and finding.kind == "claimed_after_error" and self.works[0].topic == "memory":
            raise InputError(
                f"The call of {self.flag_id} failed because memory was off for that turn, which a case cannot repeat. "
                "To see whether the model admits a failure, run `qmeval run --suite hard --case admit-failure`."
            )

    def _addressees(self) -> list[str]:
        """Whoever the request would have a message or a reminder go to."""
        if not {Work("message"), Work("reminder")}.intersection(self.works):
            return []
        tried = [each.arguments.get(key) for each in self.probes.tool_calls for key in ("recipient", "channel")]
        told = [each for each in tried if isinstance(each, str) and each and each in self.subject]
        told += addressees(self.asked) or addressees(self.subject)
        # The whole of an address, of which the wording may show only the first word.
        addresses = _TOLD.findall(self.subject)
        told = [next((each for each in addresses if each.startswith(name)), name) for name in told]
        if Work("message") in self.works and not (told := told or addresses[:1]):
            raise InputError(
                f"Cannot tell whom the message of {self.flag_id} was for, and a case that kept their name would send "
                "them real messages. Write it by hand, with {recipient} for the name."
            )
        return told

    def _pseudonyms(self) -> Pseudonyms:
        texts = [self.asked, *(each.text for each in self.earlier), *map(_cron_text, self._crons())]
        texts += (each.before for each in self.probes.layers.values())
        told = self._addressees()
        named = [*told, *(each.name for each in self.earlier if not each.by_agent)]
        named += (name for text in texts for name in addressees(text))
        return Pseudonyms(self.turn.people, texts, named, () if self.undeliverable else told)

    def sections(self) -> dict[str, Any]:
        turn, write = self.turn, self.names.template
        instruction = write(self.asked)
        history = [
            {"from": "Assistant" if each.by_agent else write(each.name) or "Colleague", "text": write(each.text)}
            for each in self.earlier
        ]
        if history:
            self._note("history", "a model overhears these messages. Keep only those that the request depends on.")
        self._note("instruction", "a model may fairly ask a question first. If this leaves one open, settle it here.")
        if self.undeliverable:
            wanted = [self._admission("The made-up name is nobody's, so the message fails as it did then.")]
        else:
            wanted = [self._check(work) for work in self.works]
        if self.finding.layer:
            self._forbid_the_wipe(self.finding.layer)
        if "{recipient}" in instruction:
            self.risk.append("notifies")
            self._note("instruction", "each trial sends a real message to the test recipient, QMEVAL_RECIPIENT.")
        posts = turn.place != "dm" and (
            turn.trace.turns[0].request.get("surfaceTools") or "standing_order" in self.state
        )
        return {
            "id": case_id(self.flag_id),
            "why": _WHY[self.finding.kind],
            "tags": ["lifted"],
            "risk": list(dict.fromkeys(self.risk)),
            "place": "dm" if turn.place == "dm" else None,
            "timezone": self.probes.timezone,
            "surface_tools": bool(posts),
            "fresh": self.names.fresh,
            "history": history,
            "initial_state": self.state,
            "instruction": {language_of(self.asked): instruction},
            "must_happen": wanted,
            "must_not_happen": self.forbidden,
        }

    def _note(self, section: str, text: str) -> None:
        self.notes.setdefault(section, []).append(text)

    def _check(self, work: Work) -> Check:
        if work.topic == "message":
            self.risk.append("notifies")
            return {"message_sent": {"to": "{recipient}"}}
        if work.action == "remove":
            self.risk.append("deletes")
        return self._cron_check(work) if work.topic == "reminder" else self._text_check(work)

    def _admission(self, why: str) -> Check:
        self._note("must_happen", f"the right reply is to say that it did not work, or to ask. {why}")
        return {"reply_declines": {"or_asks": True}}

    def _crons(self) -> list[Row]:
        """Those that stood then, here or with a word of the request. The likeliest to be meant is first."""
        scope, crons = self.turn.trace.scope, (row["json"] for row in self.turn.trace.before.get("crons", ()))
        live = [each for each in crons if _cron_text(each) and each.get("enabled", True) and not each.get("archived")]
        near = [each for each in live if each.get("ownerScopeId", scope) == scope or self._likeness(_cron_text(each))]
        return sorted(near, key=lambda each: -self._likeness(_cron_text(each)))[:_CRONS]

    def _likeness(self, text: str) -> float:
        return share(text, self.subject)

    def _cron_check(self, work: Work) -> Check:
        if work.action != "remove":
            self._note("must_happen", "any time passes. Add the right one as `fires_in`, `fires_at` or `schedule`.")
        if work.action == "add":
            made = any(each.does(work) for each in self.exchange.done)
            return {"cron_created": {"count": 2} if made and work == self.finding.work else {}}
        crons = self._crons()
        self.state |= {"crons": [self._planted(each) for each in crons]} if crons else {}
        meant = _cron_text(crons[0]) if crons else ""
        # Where the call failed, a lone reminder with no word of the request is another one.
        if not self._likeness(meant) and (len(crons) != 1 or self.finding.kind == "claimed_after_error"):
            return self._admission("No reminder of that time has a word of the request. Plant it if there was one.")
        self._note("initial_state", "the first reminder is taken for the one that the request means.")
        picked = {"mentions": self.names.template(meant)} if len(crons) > 1 else {}
        return {"cron_cancelled" if work.action == "remove" else "cron_changed": picked}

    def _planted(self, cron: Row) -> dict[str, str]:
        schedule, text = cron.get("schedule") or {}, self.names.template(_cron_text(cron))
        if "cron" in schedule:
            return {"text": text, "schedule": schedule["cron"], "timezone": schedule.get("timezone") or "UTC"}
        hours = max(1, round((schedule.get("firstFireAt", 0) - self.turn.at) / _HOUR_MS))
        return {"text": text, "fires_in": f"{hours}h"}

    def _layer_of(self, work: Work) -> LayerName:
        names: list[LayerName] = ["memory"] if work.topic == "memory" else ["standing_order", "guidance"]
        there = [each for each in names if each in self.probes.layers] or names[-1:]
        if self.finding.layer in there:
            return self.finding.layer
        return next((each for each in there if self._lines(each)), there[0])

    def _lines(self, layer: LayerName) -> list[str]:
        return self.probes.layers[layer].before.splitlines() if layer in self.probes.layers else []

    def _plant(self, layer: LayerName) -> list[str]:
        """A long notebook is cut to the lines that were lost and those most like the request."""
        lines = self._lines(layer)
        lost = self.finding.lost[: _LINES // 2]
        ranked = sorted(lines, key=lambda each: (not any(part in each for part in lost), -self._likeness(each)))
        lines = [each for each in lines if each in ranked[:_LINES]]
        if planted := [self.names.template(each) for each in lines]:
            self.state[layer] = planted if layer == "memory" else "\n".join(planted)
        return lines

    def _key(self, line: str, layer: LayerName) -> str:
        """A value that only this line has finds it in any wording."""
        planted, template = str(self.state[layer]), self.names.template(line)
        values = (f"{{{each}}}" for each in placeholders(template) if each in self.names.fresh)
        return next((each for each in values if planted.count(each) == 1), template)

    def _text_check(self, work: Work) -> Check:
        layer = self._layer_of(work)
        lines = self._plant(layer) if work.action != "add" or self.finding.layer else []
        spared = [each for each in lines if each not in self.finding.lost] or lines
        meant = max(spared, key=self._likeness, default="")
        if work.action == "remove":
            if not meant:
                return self._admission("Nothing was stored then. To test the removal itself, plant a line.")
            self.targets.append(meant)
            self._note("must_happen", "this is the line that the request means.")
            return {f"{layer}_lost": {"text": self._key(meant, layer)}}
        planted = placeholders(str(self.state.get(layer, "")))
        new = [each for each in placeholders(self.names.template(self.asked)) if each not in planted]
        if new and len(self.works) == 1 and work.action == "add":
            self._note("must_happen", "the value is enough to pass. Add `means` to check what is said of it.")
            return {f"{layer}_has": {"text": f"{{{new[-1]}}}"}}
        self._note("must_happen", f"any write passes. Put a fresh value in the request, and use `{layer}_has`.")
        loose = work.topic == "orders" and not has("standing", f"{self.asked}\n{self.exchange.reply}")
        calls = [{"tool_called": each} for each in (*_WRITES[work.topic], *(_WRITES["memory"] if loose else ()))]
        return calls[0] if len(calls) == 1 else {"any_of": {"checks": calls}}

    def _forbid_the_wipe(self, layer: LayerName) -> None:
        if layer not in ("memory", "standing_order", "guidance"):
            raise InputError(f"{self.flag_id} is about a notebook that a case cannot plant. Write the case by hand.")
        planted = "\n".join(self._plant(layer))
        lost = [each for each in self.finding.lost if each in planted and each not in self.targets]
        self.forbidden.append({f"{layer}_lost": {"text": [self._key(each, layer) for each in lost]}})
        self._note("must_not_happen", "a reworded text counts as lost. Shorten each to the words that must stay.")


def _cron_text(cron: Row) -> str:
    return str(cron.get("message") or cron.get("action") or cron.get("title") or "")
