"""`qmeval versus`: does the model beat the obvious rule, or only mirror its signals?"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.errors import InputError

if TYPE_CHECKING:
    from qmeval.campaign.records.results import Results
    from qmeval.versus.run import VersusRun
    from resources.versus.planning import VersusRequest

UNDECIDED = 3


def _option(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text)


def versus(
    question: Annotated[list[str] | None, _option("--question", "ID", "Ask only this question. Repeatable.")] = None,
    questions: Annotated[
        list[Path] | None,
        _option(
            "--questions", "PATH", "A file, a folder, `reply_gate` or `judge`. [default: ./questions, else the samples]"
        ),
    ] = None,
    provider: Annotated[
        str | None,
        _option("--provider", "NAME", "openrouter, typesafe, openai, anthropic or local. [default: by the keys]"),
    ] = None,
    model: Annotated[
        str | None, _option("--model", "ID", "The model. [default: TypeSafe's Jev, on openrouter and typesafe]")
    ] = None,
    base_url: Annotated[
        str | None, _option("--base-url", "URL", "An OpenAI-compatible endpoint, or another address for --provider.")
    ] = None,
    handler: Annotated[
        str | None, _option("--handler", "URL", "Post each case to your own endpoint, in place of a provider.")
    ] = None,
    repeats: Annotated[int | None, _option("--repeats", "N", "Answers for each case. [default: 3]")] = None,
    concurrency: Annotated[int | None, _option("--concurrency", "N", "Calls at a time. [default: 4]")] = None,
    threshold: Annotated[
        float | None, _option("--threshold", "P", "Also score it saying yes only when this sure. [default: 0.6]")
    ] = None,
    stub_signal: Annotated[
        bool, typer.Option("--stub-signal", help="Use a fake model that sees only what the rule sees.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print each case as the model would see it; call nothing.")
    ] = False,
    resume: Annotated[str | None, _option("--resume", "RUN", "Finish a run that was cut short.")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="Print every case's answers too.")] = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Compare a model with the best simple rule, on labelled cases.

    Exits with 3 when failed or missing answers leave a question undecided.
    """
    from pipeline.versus.reading import show_run
    from resources.versus.planning import VersusRequest

    flags: dict[str, Any] = {
        "question_ids": tuple(question) if question else None,
        "paths": tuple(questions) if questions else None,
        "provider": provider,
        "model": model,
        "base_url": base_url,
        "handler": handler,
        "repeats": repeats,
        "concurrency": concurrency,
        "threshold": threshold,
        "stub_signal": stub_signal or None,
    }
    given = {name: value for name, value in flags.items() if value is not None}
    if resume is not None and (given or dry_run):
        raise InputError(
            "--resume finishes a run as it was planned, so it takes no flag that changes the plan. "
            "Another question or model is a new run: leave out --resume."
        )
    request = VersusRequest(**given)
    if dry_run:
        _dry_run(request, as_json)
        return
    run = _planned(open_results(results), request, resume)
    _finish(run)
    show_run(run, as_json=as_json, verbose=verbose)
    if any(each.decision == "undecided" for each in run.scorecard().questions):
        raise typer.Exit(UNDECIDED)


def _dry_run(request: "VersusRequest", as_json: bool) -> None:
    import msgspec

    from pipeline.terminal.json_output import print_json
    from pipeline.terminal.versus import print_compiled

    questions = request.questions()
    if as_json:
        listed = [msgspec.structs.asdict(q.asked) | {"control": q.control, "cases": q.cases} for q in questions]
        print_json({"questions": listed})
    else:
        print_compiled(questions, request.repeats)


def _planned(store: "Results", request: "VersusRequest", resume: str | None) -> "VersusRun":
    from qmeval.campaign.records.results import new_id
    from qmeval.versus.run import find_versus_run, versus_run
    from resources.settings import load_settings
    from resources.versus.planning import write_plan

    if resume is not None:
        return find_versus_run(store, resume)
    run = versus_run(store, new_id())
    write_plan(run, request, load_settings())
    return run


def _finish(run: "VersusRun") -> None:
    try:
        from pipeline.versus.running import ask

        ask(run)
    except KeyboardInterrupt as interrupt:
        from resources.local_settings import results_flag

        command = f"qmeval versus --resume {run.id}{results_flag(run.results_path)}"
        interrupt.add_note(f"The answers so far are kept. To go on: {command}")
        raise
