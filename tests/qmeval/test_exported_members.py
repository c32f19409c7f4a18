import pytest

import qmeval


def test_the_python_api_is_exactly_this():
    assert {name: getattr(qmeval, name).__name__ for name in qmeval.__all__} == {
        name: name for name in ("Check", "Outcome", "Probes", "QmevalError", "Result", "Trial", "run", "sql")
    }


def test_other_names_are_not_exported():
    with pytest.raises(AttributeError, match="Grader"):
        _ = qmeval.Grader
