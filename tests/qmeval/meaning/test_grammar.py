"""A reply with no word of `AGAINST` is not read for a refusal, so no rule may find one without such a word."""

from re import _parser as syntax

import pytest

from qmeval.meaning.grammar import chinese, english
from qmeval.meaning.grammar.acts import Act


def ways_round(words, pattern, ends=frozenset({""})):
    """How each text ends that matches the parsed pattern without any of the words. `ends` are those so far."""
    for kind, part in pattern:
        if kind is syntax.LITERAL:
            # The letter behind stands for whatever follows, so that a word's end is never taken for granted.
            ends = {end + chr(part) for end in ends if not words.search(f"{end}{chr(part)}x")}
        elif kind is syntax.SUBPATTERN:
            ends = ways_round(words, part[-1], ends)
        elif kind is syntax.BRANCH:
            ends = {end for branch in part[1] for end in ways_round(words, branch, ends)}
        elif kind is syntax.IN and all(each is syntax.LITERAL for each, _ in part):
            ends = {end for each in part for end in ways_round(words, [each], ends)}
        else:
            ends = {"" for _ in ends}
    return ends


@pytest.mark.parametrize("language", [english, chinese])
def test_every_denial_refusal_and_advice_needs_a_word_against(language):
    rules = [pattern for act, pattern in language._GRAMMAR._rules if act in (Act.DENIAL, Act.REFUSAL, Act.ADVICE)]
    assert rules
    assert [each for each in rules if ways_round(language.AGAINST, syntax.parse(each))] == []


def test_spelling_out_makes_no_word_against_from_none():
    rewrites = [pattern for pattern, by in english._SPELT_OUT if english.AGAINST.search(by)]
    assert rewrites
    assert [each for each in rewrites if ways_round(english.AGAINST, syntax.parse(each))] == []
