"""The people of qm's directory whom a turn names, so that a lifted case can leave their names out."""

import re
from collections import defaultdict

from qmeval.scans.pseudonyms import is_common_in_lower_case, name_parts
from resources.qm.traffic.queries import Queries

_MOST_PEOPLE = 50_000
_READABLE = "select has_table_privilege('directory_members', 'select') as readable"
_PEOPLE = f"select principal_id, display_name from directory_members where org_id = %(org)s limit {_MOST_PEOPLE}"
# A name in Han characters stands hard against other words, so each pair of them may be one.
_WORDS = re.compile(r"(?=([\u3400-\u9fff]{2}))|([\u30a1-\u30fc]+|(?:[^\W\d_\u2e80-\u9fff]|['-])+)")


class Directory:
    def __init__(self, queries: Queries, org: str) -> None:
        """It is empty for a role that may not read it, since no flag depends on it."""
        self._by_word: dict[str, dict[str, str]] = defaultdict(dict)
        if queries.has("directory_members") and queries.rows(_READABLE)[0]["readable"]:
            for row in queries.rows(_PEOPLE, {"org": org}):
                for word in (row["display_name"], *name_parts(row["display_name"])):
                    self._by_word[_key(word)][row["principal_id"]] = row["display_name"]

    def named_in(self, text: str) -> dict[str, str]:
        """Display names by id. One person stands for all who share a word, since only the word is to be replaced."""
        words = {_key(han or spaced.strip("'-").removesuffix("'s")) for han, spaced in _WORDS.findall(text)}
        return dict(min(self._by_word[word].items()) for word in sorted(words) if word in self._by_word)


def _key(word: str) -> str:
    return word if is_common_in_lower_case(word) else word.casefold()
