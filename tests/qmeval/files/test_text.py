from pathlib import Path

import pytest

from qmeval.files.problems import ProblemsError
from qmeval.files.text import read_text

CLEAN = "id: a\ntext: 稽核 é 🙂\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_every_way_of_saving_gives_the_clean_text(mark, encoding, newline):
    Path("f").write_bytes((mark + CLEAN.replace("\n", newline)).encode(encoding))
    assert read_text(Path("f")) == CLEAN


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("id: a\ntext: 稽核\n".encode("big5"), "f:2: error: This is not UTF-8 or UTF-16 text. Save the file as UTF-8."),
        (b"PK\x03\x04\x00\x00", "not a text file"),
        (b"x" * 2049, "over the size limit of 2 KiB"),
        (None, "no such file"),
    ],
)
def test_what_is_not_text_is_refused_by_its_cause(data, said):
    if data:
        Path("f").write_bytes(data)
    with pytest.raises(ProblemsError, match=said):
        read_text(Path("f"), max_bytes=2048)
