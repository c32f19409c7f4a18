"""Printing for people. A `str` is always shown as it is, and cannot act on the terminal."""

import os
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import TextIO

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

# One character for one, so that the styled spans of a text stay where they are.
_VISIBLE = (
    {code: 0x2400 + code for code in range(0x20) if code != ord("\n")}
    | {ord("\t"): ord(" ")}
    | dict.fromkeys(range(0x7F, 0xA0), 0xFFFD)
    | dict.fromkeys(range(0x2028, 0x202F), 0xFFFD)  # Line separators, and overrides of the writing direction.
    | dict.fromkeys(range(0x2066, 0x206A), 0xFFFD)
    | dict.fromkeys(range(0xD800, 0xE000), 0xFFFD)
)


def plain(text: str) -> str:
    """The text with each control character shown, and not obeyed."""
    return text.translate(_VISIBLE)


def shortened(text: str, limit: int) -> str:
    """The text on one line, cut to `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def seconds(amount: float | None) -> str:
    if amount is None:
        return "-"
    return f"{amount:.2f} s" if amount < 1 else f"{amount:.1f} s"


_PIPED_WIDTH = 100
# A word, or one CJK character, with the punctuation and spaces that must not start a line.
_PIECE = re.compile(r"""(?:[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+|\s)[，。、；：！？）」』"]*\s*""")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit with 1, which here means that a model was ruled out.
        self.quiet = True
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    return _console_on(sys.stderr if stderr else sys.stdout, os.environ.get("COLUMNS"))


@lru_cache(maxsize=2)
def _console_on(stream: TextIO, columns: str | None) -> Console:
    # One console per stream, so that a warning is printed above the progress bar and not through it.
    width = None if columns or stream.isatty() else _PIPED_WIDTH
    return _Console(file=stream, width=width, markup=False, emoji=False, highlight=False)


def safe(value: object) -> Text:
    """Any value as text that cannot act on the terminal. A `Text` keeps its styles."""
    if isinstance(value, Text):
        copy = value.copy()
        copy.plain = plain(value.plain)
        return copy
    return Text(plain("" if value is None else str(value).replace("\r\n", "\n")))


def wrapped(text: str, width: int) -> str:
    """Lines of at most `width` columns. Rich breaks only at spaces, which leaves Chinese lines half empty."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _PIECE.findall(paragraph):
            if line.strip() and cell_len(line + piece.rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return "\n".join(lines)


def say(*parts: RenderableType, style: str | None = None, wrap: bool = True) -> None:
    """Prints the result. `wrap=False` keeps a path or a command on one line, to be copied."""
    shown = (safe(part) if isinstance(part, str | Text) else part for part in parts)
    with console().capture() as drawn:
        console().print(*shown, style=style, soft_wrap=not wrap)
    # Rich pads a table's lines with spaces, which a log or a pasted result should not have.
    print("\n".join(line.rstrip(" ") for line in drawn.get().split("\n")), end="", flush=True)


def say_indented(part: RenderableType, indent: int = 2, *, style: str | None = None) -> None:
    say(Padding(safe(part) if isinstance(part, str | Text) else part, (0, 0, 0, indent), expand=False), style=style)


def heading(title: Text) -> None:
    """Starts a section."""
    say()
    say(Rule(safe(title), align="left", style="dim"))


def note(message: str | Text, *, style: str | None = None) -> None:
    """Prints on standard error what is no part of the result, such as progress."""
    console(stderr=True).print(safe(message), style=style, soft_wrap=True)


def warn(message: str) -> None:
    note(Text.assemble(("Warning: ", "yellow"), safe(message)))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]], *, right: Collection[str] = ()) -> Table:
    """A table that folds long cells and never cuts them. `right` names the columns of figures."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0), header_style="bold")
    for header in headers:
        made.add_column(safe(header), justify="right" if header in right else "left", overflow="fold")
    for row in rows:
        made.add_row(*map(safe, row))
    return made


def bullets(lines: Iterable[str], *, indent: int = 2, style: str = "") -> Table:
    """Sentences, each wrapped clear of its dash."""
    made = Table.grid()
    made.add_column(no_wrap=True, style="dim")
    made.add_column(overflow="fold", style=style)
    for line in lines:
        made.add_row(" " * indent + "- ", safe(line))
    return made


def fields(rows: Iterable[tuple[str | Text, object]]) -> Table:
    """Names on the left, and their values wrapped on the right."""
    made = Table.grid(padding=(0, 2, 0, 0))
    made.add_column(style="dim", no_wrap=True)
    made.add_column(overflow="fold")
    for name, value in rows:
        made.add_row(safe(name), safe(value))
    return made
