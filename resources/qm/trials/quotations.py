"""Finds where a model has repeated a part of somebody's line, in whatever letter case, spacing or punctuation."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from resources.qm.state.authorship import DISTINCTIVE

_RUN_BYTES = 24
"""About five English words, or eight Chinese characters. Shorter runs are shared by chance."""
_CODE = re.compile(r"(?=.*[0-9])[0-9a-z]{6,}")
"""A telephone number or a key says all by itself."""
_UNSPACED = "\u2e80-\u9fff"
_WORD = re.compile(rf"(?=\w)[{_UNSPACED}]|[^\W_{_UNSPACED}]+")


class Quotations:
    def __init__(self, private: Iterable[str], own: Iterable[str]) -> None:
        """A run of words that the trial's `own` text has too is nobody's secret, and a check may need it."""
        self._runs: set[str] = set()
        for words in map(_words, private):
            long = {run for _, _, run in _runs(words) if len(run.encode()) >= _RUN_BYTES}
            self._runs |= (long or {"".join(words)}) | set(filter(_CODE.fullmatch, words))
        self._runs -= {run for text in own for _, _, run in _runs(_words(text))}

    def replace(self, text: str, digest: Callable[[str], str]) -> str:
        matches = list(_WORD.finditer(text))
        spans: list[list[int]] = []
        for first, last, run in _runs([match[0].casefold() for match in matches]):
            if run in self._runs:
                start, end = matches[first].start(), matches[last].end()
                if spans and start <= spans[-1][1]:
                    spans[-1][1] = max(end, spans[-1][1])
                else:
                    spans.append([start, end])
        for start, end in reversed(spans):
            text = text[:start] + digest(text[start:end]) + text[end:]
        return text


def _words(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]


def _runs(words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """From each word on, every run that is distinctive, up to the first that is long enough by itself."""
    for first in range(len(words)):
        run = ""
        for last in range(first, len(words)):
            run += words[last]
            if len(run.encode()) >= DISTINCTIVE or (first == last and _CODE.fullmatch(run)):
                yield first, last, run
            if len(run.encode()) >= _RUN_BYTES:
                break
