from itertools import product

import pytest

from qmeval.meaning.values import holds, replaced

SAME = {
    "OPS-482137": [
        r"OPS\-482137",
        "ops 482137",
        "OPS482137",
        "ＯＰＳ－４８２１３７",
        "OPS‑482137",
        "**OPS**-`482137`",
        "_OPS-482137_",
        "請確認OPS-482137的進度",
        "Done—OPS-482137—20 minutes",
        "an OPS-482137-related task",
        "https://tracker.example/browse/OPS-482137.",
    ],
    "1077305": [
        "$1,077,305.",
        "1 077 305",
        "1\u202f077\u202f305",
        "1.077.305",
        "1'077'305",
        "1077305.00",
        "USD1077305",
    ],
    "1,077,305": ["1077305"],
    "Velomi Tanuka": ["velomi\n tanuka's", "Velomi-Tanuka", "VelomiTanuka", "「Velomi　Tanuka」"],
    "R&D": ["R&amp;D"],
    "audit": ["two audits"],
    "**": ["a ** b"],
}
OTHER = {
    "OPS-482137": ["DEVOPS-482137", "DEV-OPS-482137", "OPS-4821370", "OPS-482137a", "OPS-482137-2", "OPS-482137.1"],
    "1077305": [
        "11,077,305",
        "1,077,305,000",
        "1077305.5",
        "0.1077305",
        "-1077305",
        "1077305k",
        "1077305 萬",
        "107,7305",
    ],
    "305": ["1,077,305", "1 077 305"],
    "Velomi Tanuka": ["Velomi Tanukas", "Avelomi Tanuka", "Velomi"],
    "velomire": ["velomires"],
    "12-34": ["1234"],
    "**": ["a * b"],
}


@pytest.mark.parametrize("value", SAME)
def test_a_value_is_found_however_it_is_written(value):
    assert [text for text in SAME[value] if not holds(text, value)] == []


@pytest.mark.parametrize("value", OTHER)
def test_a_value_is_never_part_of_another(value):
    assert [text for text in OTHER[value] if holds(text, value)] == []


@pytest.mark.parametrize("value", ["OPS-12", "Velomi Tanuka", "check"])
def test_a_value_that_is_named_once_is_found_as_it_would_be_if_named_twice(value):
    """Once, it is found as written. Twice, by cutting the text into pieces."""
    sides = ["", " ", "-", "_", ".", "5", ".5", ",345", " 345 678", "s", "x", "DEV-", "é", "中", "*", "\\"]
    sides += ["(", ". ", ",²", " 5", "，５", "\u0301", "&a", "!a"]
    for before, after in product(sides, sides):
        text = before + value + after
        assert f"{replaced(text, value, '#')} | #" == replaced(f"{text} | {value}", value, "#"), text
        assert holds(text, value) == ("#" in replaced(text, value, "#")), text
