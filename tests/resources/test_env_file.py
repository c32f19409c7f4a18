from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.errors import InputError
from resources.env_file import read_env_file

CLEAN = "QM_PSQL=psql -d qm\nQMEVAL_LABEL=測試\n"


def values(data):
    Path(".env").write_bytes(data if isinstance(data, bytes) else data.encode())
    return {name: entry.value for name, entry in read_env_file(Path(".env")).items()}


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        "# note\n\nexport QM_PSQL='psql -d qm' # why\n  QMEVAL_LABEL = \"測試\"  \n",
        "QM_PSQL=old\n\tQM_PSQL=psql -d qm   # later wins\nQMEVAL_LABEL=測試\n",
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(saved):
    assert values(saved) == {"QM_PSQL": "psql -d qm", "QMEVAL_LABEL": "測試"}


def test_nothing_is_executed_or_expanded():
    assert values('A=1\nB="${A} $(touch made) `touch made`"\nC=a#b=c') == {
        "A": "1",
        "B": "${A} $(touch made) `touch made`",
        "C": "a#b=c",
    }
    assert not Path("made").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hunter2hunter2", "not NAME=value"),
        ("CORE_SIGNING_SECRET: hunter2hunter2", "not NAME=value"),
        ('CORE_SIGNING_SECRET="hunter2hunter2', "quote is not closed"),
        ("CORE_SIGNING_SECRET=“hunter2hunter2”", "curly quotes"),
        ("CORE_SIGNING\u200b_SECRET=hunter2hunter2", "invisible"),
    ],
)
def test_a_bad_line_is_named_but_not_quoted(line, cause):
    with pytest.raises(InputError, match=rf"^\.env:4: .*{cause}") as raised:
        values(f"A=1\n\n\n{line}\nB=2\n")
    assert "hunter2" not in str(raised.value)


@given(st.text("a1 \t\n\\'\"#=$`{}提醒😀"))
def test_any_quoted_value_comes_back(value):
    quoted = value.replace("\\", "\\\\").replace("'", "\\'")
    assert values(f"A='{quoted}'\nB=2") == {"A": value, "B": "2"}
