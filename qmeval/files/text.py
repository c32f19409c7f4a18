"""Text as editors save it."""

import json
from pathlib import Path

from qmeval.files.problems import Problem, ProblemsError


def read_text(path: Path, *, max_bytes: int | None = None) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Every line ending becomes `\\n`."""
    data = _read_bytes(path, max_bytes)
    # The standard library's detector for JSON fits any text that has a byte-order mark or starts in ASCII.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise _refusal(path, "This is not UTF-8 or UTF-16 text.", "Save the file as UTF-8.", line) from None
    if "\0" in text:
        raise _refusal(path, "This is not a text file: it holds NUL bytes.", "Save it as plain text in UTF-8.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path, max_bytes: int | None) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(-1 if max_bytes is None else max_bytes + 1)
    except FileNotFoundError:
        raise _refusal(path, "There is no such file.", "Check the path.") from None
    except IsADirectoryError:
        raise _refusal(path, "This is a folder.", "Name a file.") from None
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror or error}."
        raise _refusal(path, cause, "Check the path and its permissions.") from None
    if max_bytes is not None and len(data) > max_bytes:
        limit = f"{max_bytes >> 10} KiB" if max_bytes % (1 << 20) else f"{max_bytes >> 20} MiB"
        raise _refusal(path, f"The file is over the size limit of {limit}.", "Split or shorten it.")
    return data


def _refusal(path: Path, message: str, suggestion: str, line: int | None = None) -> ProblemsError:
    return ProblemsError([Problem(str(path), line, message, suggestion)])
