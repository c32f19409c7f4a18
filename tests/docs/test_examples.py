"""Follows each page as a reader would, example by example.

A `qmeval` line must exit with 0, or with N where its comment says "exits N". RUNNERS lists the
languages that a fence may have.
"""

import io
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import dagster as dg
import pytest
from ruamel.yaml import YAML

from pipeline.definitions import defs
from tests.fixtures.imports import BATTERY
from tests.fixtures.manual import PAGES, ROOT, Example, commands, examples, page_name

# These stay up, need a provider, or run the whole battery as the acceptance tests do. They are only parsed.
ONLY_PARSED = re.compile(r"qmeval (ui\b.*|demo( --serve)?|versus|.* --base-url .*)")
OTHER_PROGRAMS = {"pipx", "fly", "ssh", "$EDITOR"}
# By a file's first key.
SAVED_AS = {
    "candidates": "candidates.yaml",
    "prices": "prices.yaml",
    "watches": "watch.yaml",
    "id: keep-the-room": "my-cases/keep-the-room.yaml",
    "id: stuck": "questions/stuck.yaml",
    "id: urgent": "questions/urgent.yaml",
    "id: team": "questions/team.yaml",
    "text,label": "questions/tickets.csv",
}


def saved_as(example):
    return next((Path(path) for start, path in SAVED_AS.items() if example.text.startswith(start)), None)


@pytest.fixture(scope="module")
def kept_results(tmp_path_factory, qmeval):
    """Regraded once, so that no page pays for that or for making Dagster's storage."""
    folder = tmp_path_factory.mktemp("kept")
    for kept in re.findall(r"^## `(.+)`", (ROOT / "results" / "README.md").read_text(encoding="utf-8"), re.MULTILINE):
        shutil.copytree(ROOT / "results" / kept, folder / kept, ignore=shutil.ignore_patterns(".*"))
    assert qmeval("regrade", "--all", "--results", folder).code == 0
    return folder


@pytest.fixture
def readers_folder(embedded, kept_results, monkeypatch):
    """Settings for the stand-in, the kept results, old result files, and every file that the manual shows."""
    monkeypatch.setattr("sys.stdin", io.StringIO("q\n"))
    Path(".env").write_text(f"QM_ENV_FILE={embedded.env_file}\nEVAL_LANG=zh\n")  # One language halves the turns.
    shutil.copytree(kept_results, "results")
    for example in (example for page in PAGES for example in examples(page)):
        if example.language in {"yaml", "csv"} and (path := saved_as(example)):
            path.parent.mkdir(exist_ok=True)
            path.write_text(example.text, encoding="utf-8")
        for name in re.findall(r"results/[\w-]+\.tsv", example.text):
            Path(name).write_text(BATTERY.replace("model-a", Path(name).stem), encoding="utf-8")


def run_lines(example, qmeval):
    for line in example.text.splitlines():
        program, *arguments = (word for word in shlex.split(line, comments=True) if not re.match(r"[A-Z_]+=", word))
        if program == "make":
            assert f"\n{arguments[0]}:" in (ROOT / "Makefile").read_text(), line
        elif program == "cp":
            Path(arguments[1]).mkdir(exist_ok=True)
            shutil.copy(arguments[0].replace("CLONE", str(ROOT)), arguments[1])
        elif program != "qmeval":
            assert program in OTHER_PROGRAMS, line
        elif ONLY_PARSED.fullmatch(" ".join([program, *arguments])):
            commands()[arguments[0]].make_context(arguments[0], arguments[1:])
        else:
            documented = re.search(r"#.*\bexits (\d+)", line)
            ran = qmeval(*arguments)
            assert ran.code == (int(documented[1]) if documented else 0), f"{line}\n{ran.out}{ran.err}"


def run_script(example, qmeval):
    """Bash runs the script and notes its calls, which then run in this process."""
    noting = 'qmeval() { echo "qmeval $*" >> calls; echo {}; }'
    subprocess.run(["bash", "-eu", "-c", f"MODEL=demo-careful; {noting}; {example.text}"], check=True)
    run_lines(Example("sh", Path("calls").read_text()), qmeval)


def load_yaml(example, qmeval):
    if example.text.startswith("ops:"):
        dg.validate_run_config(defs.resolve_job_def("campaign"), YAML(typ="safe").load(example.text))
    else:
        assert saved_as(example), f"Add this file to SAVED_AS:\n{example.text}"
        assert_valid(saved_as(example), qmeval)


def load_settings(example, qmeval):
    Path("example.env").write_text(example.text.replace("/path/to/deployment/", ""))
    assert_valid("example.env", qmeval)


def assert_valid(path, qmeval):
    assert qmeval("validate", path, "--json").json["problems"] == []


def run_python(example, qmeval):
    exec(example.text, {"__name__": "example"})


def load_rows(example, qmeval):
    assert_valid(saved_as(example).parent, qmeval)


RUNNERS = {
    "sh": run_lines,
    "bash": run_script,
    "yaml": load_yaml,
    "csv": load_rows,
    "dotenv": load_settings,
    "python": run_python,
}
# The parts of a case, and what `validate` prints of it, are run by tests/qmeval/campaign/cases/test_published.py.
RUN_ELSEWHERE = {("writing-cases.md", "yaml"), ("writing-cases.md", "console")}


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_the_examples_run(page, readers_folder, qmeval):
    for example in examples(page):
        if example.language != "text" and (page.name, example.language) not in RUN_ELSEWHERE:
            assert example.language in RUNNERS, f"Fence this, with one of {list(RUNNERS)} or text:\n{example.text}"
            RUNNERS[example.language](example, qmeval)
