"""`qmeval.run`: a campaign from a script or a test."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import msgspec

from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.grades.grade import Reason, Verdict
from qmeval.campaign.scorecards.scorecard import Decision
from qmeval.errors import QmevalError

StrPath = str | os.PathLike[str]

# The caller's project may have an `assets`, `resources` or `pipeline` package of its own, and ours must come first.
_COMMAND = "import sys; sys.path.insert(0, sys.argv.pop(1)); from pipeline.cli import main; sys.exit(main())"
_FINISHED = (0, 1, 3)


class Trial(msgspec.Struct, frozen=True):
    """One request to one model. `qmeval explain` takes its id."""

    id: str
    model: str
    case: str
    lang: str
    control: bool
    verdict: Verdict
    reason: Reason | None
    detail: str
    reply: str
    observed: str


class Result(msgspec.Struct, frozen=True):
    """A finished campaign."""

    campaign: str
    decisions: dict[str, Decision]
    reasons: dict[str, str]
    """By model, why it got its decision."""
    trials: tuple[Trial, ...]
    notes: tuple[str, ...]
    """The caveats, such as that a model is scripted."""
    report: Path | None


class _Model(msgspec.Struct):
    model: str
    decision: Decision
    reason: str


class _Printed(msgspec.Struct):
    campaign: str
    models: list[_Model]
    trials: tuple[Trial, ...]
    notes: tuple[str, ...]
    report: str | None


def run(
    models: Iterable[str] = (),
    cases: Iterable[StrPath] = (),
    languages: Iterable[str] = (),
    results: StrPath | None = None,
    **flags: object,
) -> Result:
    """Runs a campaign as `qmeval run` does, with the same settings, in a process of its own.

    A case is an id or a case file. Any other flag of the command is a keyword, such as `repeats=5` or `max_cost=2`. A
    model that is ruled out is a result. What the command would refuse raises `QmevalError`, with the same message.
    """
    wanted = _each(cases)
    files = [case for case in wanted if case.lower().endswith((".yaml", ".yml"))]
    named = [load_case(Path(case)).case.id if case in files else case for case in wanted]
    options = {"model": models, "case": named, "suite": files, "lang": languages, "results": results}
    printed = _command(["run", "--json", *_arguments(options), *_arguments(flags)])
    try:
        found = msgspec.json.decode(printed, type=_Printed)
    except msgspec.DecodeError:
        raise QmevalError(f"These flags run no campaign, so there is no result: {', '.join(flags)}.") from None
    return Result(
        campaign=found.campaign,
        decisions={each.model: each.decision for each in found.models},
        reasons={each.model: each.reason for each in found.models},
        trials=found.trials,
        notes=found.notes,
        report=Path(found.report) if found.report else None,
    )


def _each(value: object) -> list[str]:
    values = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [os.fspath(each) if isinstance(each, os.PathLike) else str(each) for each in values]


def _arguments(options: Mapping[str, object]) -> Iterator[str]:
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, bool):
            yield from [flag] * value
        elif value is not None:
            yield from (f"{flag}={each}" for each in _each(value))


def _command(arguments: list[str]) -> str:
    command = [sys.executable, "-P", "-c", _COMMAND, str(Path(__file__).parents[1]), *arguments]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    # In a session of its own Ctrl-C reaches it once, from here. A second would cut its cleaning up short.
    with subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            printed, said = process.communicate()
        except BaseException as stop:
            process.send_signal(signal.SIGINT)
            stop.add_note(process.communicate()[1].strip())
            raise
    if process.returncode not in _FINISHED or not printed:
        error = QmevalError(said.strip().replace("Error: ", "", 1) or f"qmeval ended with code {process.returncode}.")
        error.exit_code = process.returncode
        raise error
    sys.stderr.write(said)
    return printed
