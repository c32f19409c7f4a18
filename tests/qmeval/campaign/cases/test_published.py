"""The schema and the manual say what the code does."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.cases.schema import case_schema
from qmeval.campaign.cases.sources import BUILTIN
from qmeval.campaign.checks.catalogue import CHECKS

DOCS = Path(__file__).parents[4] / "docs"
MANUAL = (DOCS / "writing-cases.md").read_text(encoding="utf-8")
PUBLISHED = json.loads((DOCS / "case.schema.json").read_text(encoding="utf-8"))
SCHEMA = Draft202012Validator(PUBLISHED)


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def as_an_editor_reads(text):
    return YAML(typ="safe").load(text)


def test_the_published_schema_is_current():
    Draft202012Validator.check_schema(PUBLISHED)
    assert case_schema() == PUBLISHED, "Run: qmeval validate --schema > docs/case.schema.json"


def test_the_shipped_cases_satisfy_the_schema():
    paths = list(BUILTIN.rglob("*.yaml"))
    assert len(paths) >= 12
    for path in paths:
        SCHEMA.validate(as_an_editor_reads(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "mistake",
    [{"treshold": "all"}, {"risk": ["delete"]}, {"must_happen": [{"memory_has": {"txt": "a"}}]}, {"instruction": {}}],
)
def test_the_schema_refuses_mistakes(mistake):
    assert not SCHEMA.is_valid(as_an_editor_reads(blocks("yaml")[0]) | mistake)


@pytest.mark.parametrize("example", blocks("yaml"), ids=lambda example: example.partition(":")[0])
def test_each_example_in_the_manual_is_sound_as_a_change_to_the_first(example):
    data = as_an_editor_reads(blocks("yaml")[0]) | as_an_editor_reads(example)
    Path("checks.py").write_text(blocks("python")[0])
    Path("case.yaml").write_text(json.dumps(data))
    SCHEMA.validate(data)
    assert load_case(Path("case.yaml")).warnings == ()


def test_the_manual_shows_what_validate_prints(qmeval):
    broken = blocks("yaml")[0].replace("memory_has", "memory_hass").replace('"{room}"', '"{rom}"')
    Path("my-cases").mkdir()
    Path("my-cases/keep-the-room.yaml").write_text(broken, encoding="utf-8")
    command, _, printed = blocks("console")[0].partition("\n")
    ran = qmeval(*command.split()[2:])
    assert (ran.code, ran.out) == (2, printed)


def test_the_manual_names_every_field_check_and_argument():
    arguments = {info.alias or name for check in CHECKS.values() for name, info in check.model_fields.items()}
    assert [name for name in {*Case.model_fields, *CHECKS, *arguments} if f"`{name}`" not in MANUAL] == []
