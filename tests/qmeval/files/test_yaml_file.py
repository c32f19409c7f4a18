import json
from pathlib import Path
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qmeval.files.forms import Form, Many, Text, TimeZone
from qmeval.files.problems import ProblemsError
from qmeval.files.yaml_file import load_model, parse_yaml


class Part(Form):
    label: Text
    size: int = 1


class Sample(Form):
    texts: Many[str] = ()
    flag: bool = False
    colour: Literal["red", "green"] = "red"
    zone: TimeZone = "UTC"
    parts: Many[Part] = ()


def load(text):
    Path("f.yaml").write_text(text, encoding="utf-8")
    return load_model(Path("f.yaml"), Sample)


def refusal(text):
    with pytest.raises(ProblemsError) as raised:
        load(text)
    return str(raised.value).splitlines()


def test_scalars_stay_text_where_text_is_meant():
    sample = load("texts: [no, 12:30, 010, 1.10, 2027-05-15, 1e3, true]\nflag: yes\nparts: {label: 007, size: 010}")
    assert sample.texts == ("no", "12:30", "010", "1.10", "2027-05-15", "1e3", "true")
    assert sample.flag is True
    assert sample.parts == (Part(label="007", size=10),)


@pytest.mark.parametrize(
    "text",
    [
        "# note\n---\nparts:\n- label: 'a'   # why\n  size: \"2\"\n...\n",
        "parts:\n\xa0\xa0-\xa0label:\xa0a\n\xa0\xa0\xa0\xa0size: 2\n\t\n",
        '{"parts": [{"label": "a", "size": 2}]}',
        "texts:\nzone: utc\nparts: [{<<: &base {label: a, size: 1}, size: 2}]\n---\n",
    ],
)
def test_ways_of_writing_give_the_clean_result(text):
    assert load(text) == Sample(parts=(Part(label="a", size=2),))


def test_every_problem_is_listed_with_its_line_and_a_suggestion():
    assert refusal(
        "colour: gren\nflag: true\nparts:\n- lable: a\n- size: x\nflag: false\nzone: Taipei\ntexts: {a}"
    ) == [
        "f.yaml:1: error: `colour` cannot be `gren`. Did you mean `green`?",
        "f.yaml:4: error: Unknown key `lable`. Did you mean `label`?",
        "f.yaml:5: error: `label` is missing from `parts`. Add it.",
        "f.yaml:5: error: `size` must be a whole number, not `x`. Write digits only.",
        "f.yaml:6: error: `flag` is given twice, on lines 2 and 6. Keep one, or merge them.",
        "f.yaml:7: error: `zone`: `Taipei` is not a time zone. Did you mean `Asia/Taipei`?",
        'f.yaml:8: error: `texts` must be text. YAML reads bare braces as a mapping: write "{a}".',
    ]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("parts:\n\tlabel: a", 2, "not tabs"),
        ("flag: true\ntexts: Remember: this", 2, "double quotes"),
        ("texts: {ticket} is done", 1, "starts with a {value}"),
        ('texts: "open\nflag: true\n\n\n', 1, "quotes"),
        ("flag: true\ntexts：a\nzone: UTC", 2, "full-width"),
        ("texts: *important", 1, "alias"),
        ("texts: !!python/name:os.getcwd", 1, "tag"),
        ("flag: true\n---\nflag: false", 3, "second document"),
        ("flag: true\ntexts: \x1b", 2, "control character"),
        ("```yaml\nflag: true\n```", 1, "Markdown fence"),
        ("# nothing\n", 1, "empty"),
    ],
)
def test_broken_yaml_names_its_cause(text, line, said):
    (problem,) = refusal(text)
    assert problem.startswith(f"f.yaml:{line}: error:")
    assert said in problem


def doubling(first, levels):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * 600_000, "512 KiB"),
        ("texts: " + "[" * 100_000, "20 levels"),
        ("a: &a x\ntexts: [" + "*a, " * 101 + "]", "100 YAML aliases"),
        (doubling("x", 45), "20,000 values"),
        (doubling("x" * 10_000, 9), "2,000,000 characters"),
        ("texts: &self [*self]", "no anchor"),
    ],
    ids=["size", "nesting", "aliases", "values", "characters", "cycle"],
)
def test_a_file_past_a_limit_is_refused(text, limit):
    assert limit in refusal(text)[-1]


TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=8)
DATA = st.recursive(TEXT, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("abc"), inner), max_leaves=8)


@given(DATA)
def test_json_reads_as_json_does(data):
    assert parse_yaml(json.dumps({"data": data}), Path("f")).data == {"data": data}


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*"[]{}:,-?&*!|>'\"#%@`\\\n\t a1", ": ", "- ", "<<", "---", "%YAML 9.9\n", "\\U"])))
def test_any_text_is_read_or_refused_by_name(pieces):
    try:
        assert parse_yaml("".join(pieces), Path("f")).data is not None
    except ProblemsError as error:
        assert all(problem.file == "f" and problem.message for problem in error.problems)
