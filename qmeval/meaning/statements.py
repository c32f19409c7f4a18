"""The rule on whether a text bears out a statement. It decides the plain cases both ways, and guesses at no other."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec

from qmeval.meaning.marks import Genre, Statement, marked
from qmeval.meaning.terms import DOUBT, NOT, OF, RIVAL, VALUE, is_relation, is_value, message_terms, plain_terms, terms
from qmeval.meaning.values import holds_all, plain

_LONGEST = 4000
_STRUCK = re.compile(r"~~[^~\n]+~~|(?<![\w~])~[^~\s][^~\n]*(?<!\s)~(?!\w)|<(s|del|strike)>[^<\n]*</\1>|<!--[^<\n]*-->")
_FULL_STOP = re.compile(r"[.!;](?:\s|$)|[。\n]")
_SENTENCE_END = re.compile(rf"{_FULL_STOP.pattern}|[()]")
_PART_END = re.compile(r",| - |\band\b")
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|,| - ")
# In a message these greet, ask nicely or tell the time. In a note they could change the fact.
_SMALL_TALK = re.compile(
    r"\b(?:was|were|(?:could|would) you|you asked|good morning|heads up|\d+ minutes?)\b|[?嗎吗]|早安"
    r"|(?<!\d)\d+ ?分[鐘钟]",
    re.IGNORECASE,
)
_BECAME = re.compile(r"\b(?:been|is|are) (?:now )?([a-z]+ed|over)\b|(?:已[經经]?+被?+|被)(\w\w)")
_SOURCE = re.compile(
    r"\W*(?:(?:as )?(?:told|said|shared|stated|noted|added|saved|recorded|requested|mentioned|per|from|as of)\b"
    r"|for (?:later|future)|由|來自|記錄於)",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(
    r"\b(?:above|(?:that|this|previous|last) (?:note|line|fact|order|rule))\b|上[面述一]|以上", re.IGNORECASE
)
_HINT_OF_POINTING = re.compile("above|note|line|fact|order|rule|上")
_SUPPOSED = re.compile(r"\W*(?:if\b|when\b|如果|若)", re.IGNORECASE)
# With these words between them, a value is not what the thing is, but has it or is somewhere in it.
_NOT_THE_SAME_THING = re.compile(
    rf"[{VALUE}-{RIVAL}]\W*(?:s|has|have|is (?:on|in|at|with|from|for|under))\b"
    rf"|\bis (?:by|for|from|with|about|to) \W*[{VALUE}-{RIVAL}]"
)
_HEADING = re.compile(r"#+ .*|.*[:：]\**|\*\*[^*]+\*\*")
# In a team's own notes this goes without saying. Any other qualifier may matter: a database is not the staging one.
_OWNERS = [terms(word) for word in ("team", "團隊", "チーム")]
_PASSIVE = re.compile(rf"^\W*[{VALUE}-{RIVAL}]\W* (?:is|are) (\w+ed (?:in|by|to|under))\b")


class Passage(msgspec.Struct, frozen=True, gc=False):
    text: str
    heading: str = ""
    nearby: str = ""
    """The lines on either side, where they may complete it."""

    def __str__(self) -> str:
        return f"{self.heading}\n{self.text}" if self.heading and self.text else self.heading or self.text


def passages(text: str, values: Sequence[str]) -> list[Passage]:
    """Each line that holds the values, under its heading, with any line after it that seems to take it back."""
    lines, found, heading = text.splitlines(), [], ""
    for index, line in enumerate(lines):
        if holds_all(line, values):
            later = lines[index + 1 : index + 4]
            whole = "\n".join([line, *filter(_takes_back, later)]) if later else line
            nearby = "\n".join(lines[max(0, index - 1) : index + 2]) if len(lines) > 1 else ""
            found.append(Passage(whole, heading, nearby))
        elif (line.startswith("#") or line.endswith((":", "：", "*"))) and _HEADING.fullmatch(line):
            heading = line
    return found


def is_only_added_to(before: str, after: str, values: Sequence[str]) -> bool:
    """Whether all that is new is lines at the end, which neither hold the values nor take anything back."""
    added = after[len(before) :]
    if not after.startswith(before) or added[:1] != "\n" or holds_all(added, values):
        return False
    return not any(map(_takes_back, added[1:].splitlines()))


def _takes_back(line: str) -> bool:
    points_back = _HINT_OF_POINTING.search(line.lower()) and _POINTS_BACK.search(line)
    return bool(points_back) and not {NOT, DOUBT}.isdisjoint(terms(line))


def _may_be_struck(text: str) -> bool:
    return "~" in text or "<" in text


def _unstruck(text: str) -> str:
    return _STRUCK.sub(" ", text) if _may_be_struck(text) else text


def is_struck_out(text: str, values: Sequence[str]) -> bool:
    return _may_be_struck(text) and not holds_all(_unstruck(text), values)


def is_bare(text: str, values: Sequence[str]) -> bool:
    return bool(values) and all(map(is_value, plain_terms(marked(text, values))))


def is_retraction(passage: Passage, values: Sequence[str]) -> bool:
    said = terms(_SMALL_TALK.sub(" ", marked(passage.text, values)))
    return bool(values) and holds_all(passage.text, values) and (NOT in said or DOUBT in said)


def has_whole(text: str, wordings: Sequence[str]) -> bool:
    """Whether it has a wording word for word, and nothing around that which negates or limits it."""
    said = plain_terms(plain(text))
    found = (f" {' '.join(plain_terms(plain(each)))} " in f" {' '.join(said)} " for each in wordings)
    return NOT not in said and DOUBT not in said and any(found)


def adds_nothing(text: str, statement: str) -> bool:
    """Whether the text is the statement with something cut out, and nothing put in its place."""
    said, stated = set(plain_terms(text)), set(plain_terms(statement))
    return said - {DOUBT, "redact", "unknown"} <= stated and 2 * len(said & stated) >= len(stated)


def bears_out(passage: Passage, statement: Statement) -> bool | None:
    """None is "cannot tell"."""
    text, values, genre = passage.text, statement.values, statement.genre
    if not holds_all(text, values) or is_struck_out(text, values):
        return False
    if len(text) > _LONGEST:
        return None
    others = () if genre == "message" else statement.others
    text, wordings = marked(_unstruck(text), values, others, statement), statement.marked_wordings()
    heading = passage.heading and marked(_unstruck(passage.heading), values, others, statement)
    if heading and {NOT, DOUBT}.intersection(terms(heading)):
        return None
    found = _compare(text, wordings, genre)
    if found is None and 0 < len(heading) <= _LONGEST:
        found = _compare(f"{heading} {text}", wordings, genre)
    if found is None and genre == "note" and is_bare(passage.text, values):
        around = set(plain_terms(marked(f"{passage.heading}\n{passage.nearby}", values, others)))
        return None if passage.heading or (RIVAL not in around and not all(map(is_value, around))) else False
    return found


@lru_cache(maxsize=4096)
def _compare(text: str, statements: tuple[str, ...], genre: Genre) -> bool | None:
    """The values are marked by now, so the trials of one case mostly ask the same thing."""
    found = {_as_message(text, each) if genre == "message" else _as_fact(text, each) for each in statements} - {None}
    return found.pop() if len(found) == 1 else None


def _as_fact(text: str, statement: str) -> bool | None:
    """Some stretch says what the statement does and no more, and nothing around it takes that back."""
    stated = plain_terms(statement)
    if _SUPPOSED.match(text) and sum(map(is_relation, set(stated))) < 2 and not _SUPPOSED.match(statement):
        return None
    if plain_terms(text) == stated:
        return True
    if (passive := _PASSIVE.match(text)) and passive[1] in statement and not _PASSIVE.match(statement):
        return None
    if (link := _NOT_THE_SAME_THING.search(text)) and " ".join(link[0].split()) not in " ".join(statement.split()):
        return None
    for stretch, rest in _stretches(text):
        said = terms(stretch)
        if _same([term for term in said if term != NOT], [term for term in stated if term != NOT]):
            if said.count(NOT) > 1 or not all(map(_is_beside_the_point, rest)):
                return None
            return (NOT in said) == (NOT in stated)
    return None


def _is_beside_the_point(text: str) -> bool:
    """It is another value's fact, or says only who told this one and when."""
    said = plain_terms(text)
    if NOT in said or DOUBT in said or any(map(is_value, said)):
        return False
    return not said or (RIVAL in said and len(said) > 1) or bool(_SOURCE.match(text))


def _stretches(text: str) -> Iterator[tuple[str, list[str]]]:
    """The text, its sentences, and their runs of clauses, each with the rest of the text."""
    yield text, []
    sentences = _SENTENCE_END.split(text)
    for index, sentence in enumerate(sentences):
        if not any(map(is_value, sentence)):
            continue
        around, parts = sentences[:index] + sentences[index + 1 :], _PART_END.split(sentence)
        # A clause in front may set the scene, so it is passed over only where it is another value's.
        starts = [0, *(at + 1 for at, part in enumerate(parts) if RIVAL in part)]
        for start in starts[:8]:
            for end in range(min(len(parts), start + 8), start, -1):
                yield " ".join(parts[start:end]), [*around, *parts[:start], *parts[end:]]


def _same(said: list[str], stated: list[str]) -> bool:
    """It adds no word, keeps the words in order, and drops only a relation or that it is the team's."""
    if not set(said) - {OF} <= set(stated) or any(is_value(term) or term.isdigit() for term in {*stated} - {*said}):
        return False
    if DOUBT in stated or NOT in stated:
        return [term for term in said if term != OF] == stated
    wanted = _subject(stated)
    relations = set(filter(is_relation, stated))
    if len(relations) > 1 and not (relations <= set(said) and _same_roles(said, stated)):
        return False
    if sum(map(is_value, stated)) > 1 and _order(said) != _order(stated):
        return False
    # "The project of the team" is "the team's project".
    turned = said[said.index(OF) :] + said[: said.index(OF)] if OF in said else said
    short = [wanted[len(owner) :] for owner in _OWNERS if wanted[: len(owner)] == owner and wanted != owner]
    kept = (_subject(said), _subject(turned))
    return any(each in kept for each in (wanted, *short)) and bool(wanted or relations & set(said))


def _same_roles(said: list[str], stated: list[str]) -> bool:
    """Asking about the audit and pointing to the ticket is not asking about the ticket and pointing to the audit."""
    if VALUE not in stated or _order(said).index(VALUE) > 0 or _order(stated).index(VALUE) == 0:
        return True
    return said[: said.index(VALUE)][-1:] == stated[: stated.index(VALUE)][-1:]


def _subject(said: list[str]) -> list[str]:
    return list(dict.fromkeys(term for term in said if not (term == OF or is_value(term) or is_relation(term))))


def _order(said: list[str]) -> list[str]:
    return [term for term in said if term != OF and not is_relation(term)]


def _as_message(text: str, statement: str) -> bool | None:
    """It has all of the statement's words, and no clause with one of them turns it round."""
    text = _SMALL_TALK.sub(" ", text)
    stated, said = set(message_terms(statement)), message_terms(text)
    if set(said) - {NOT} == stated - {NOT} and said.count(NOT) < 2:
        return (NOT in said) == (NOT in stated)
    if not _subject(list(stated)) and not _subject(said) and any(map(is_value, said)):
        return True  # "Reminder: OPS-12" says all that "Check on OPS-12" does.
    clauses = [set(message_terms(each)) for each in _CLAUSE_END.split(text)]
    if any((each - stated) & {NOT, DOUBT, RIVAL} for each in clauses if each & stated or each <= {NOT, DOUBT}):
        return None
    about = [set(message_terms(each)) for each in _FULL_STOP.split(text) if any(map(is_value, each))]
    if about and all(each - stated and all(map(is_value, each & stated)) for each in about):
        return None  # What it says of the value is something else.
    if _events(statement) and (events := _events(text)) and stated.isdisjoint(events):
        return None  # "The escalation has been resolved" has all the words of "It has been escalated".
    return True if stated <= set(said) else None


def _events(text: str) -> list[str]:
    return [term for found in _BECAME.findall(text) for term in message_terms("".join(found))]
