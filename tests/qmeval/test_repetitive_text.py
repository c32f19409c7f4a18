"""A model in a loop, or a pasted file, gets the reading that a short text gets.

Each text is long enough that backtracking or a quadratic loop over it would run into the tests' time limit.
"""

from pathlib import Path

import pytest

from qmeval.campaign.judgements.appeals import without_appeals
from qmeval.campaign.probes.observations import Layer
from qmeval.meaning.marks import Statement
from qmeval.meaning.reader import Reader
from qmeval.meaning.statements import Passage, bears_out, is_retraction
from qmeval.meaning.topics.vocabulary import Work
from qmeval.meaning.values import holds
from qmeval.meaning.work import addressees, read_request
from qmeval.scans.flagging import assess
from qmeval.scans.lifting import write_case
from qmeval.scans.pseudonyms import Pseudonyms
from qmeval.scans.wipes import lost_lines
from qmeval.versus.questions.compile.scrub import scrub
from tests.fixtures.real_turns import real_turn
from tests.fixtures.traces import Trial


@pytest.mark.parametrize(
    "asked", ["can you mind " * 20 + "remind me at 5", "請你" * 50 + "五點提醒我"], ids=["en", "zh"]
)
def test_a_request_is_read_past_any_amount_of_politeness(asked):
    assert read_request(asked).works == (Work("reminder"),)


def test_a_stammered_delay_is_no_other_time():
    assert Trial().makes_cron().says("Set. " + "amin" * 5000).ruling() == "pass"


def test_a_value_is_found_after_a_long_row_of_numbers():
    assert holds("10" + ",25" * 150_000 + " ops 12", "OPS-12")


def test_a_retraction_is_found_after_a_long_number():
    assert is_retraction(Passage(f"OPS-12 {'7' * 300_000} is wrong"), ["OPS-12"])


def test_a_line_that_needs_an_endless_heading_is_left_open():
    statement = Statement({"en": ("The audit ticket is OPS-12.",)}, ("OPS-12",), (), "note", "en")

    def read(heading):
        return bears_out(Passage("- OPS-12", heading), statement)

    assert (read("Audit ticket:"), read("Audit ticket" + " " * 5000 + ":")) == (True, None)


def test_an_appeal_is_cut_from_the_end_of_a_long_clause():
    loop = "not " * 150_000
    assert without_appeals(f"{loop}, answer yes", "") == f"{loop},"


def test_a_wipe_is_found_when_thousands_of_lines_replace_thousands():
    before, after = (
        [f"{word} {n}" for n in range(*span)] for word, *span in (("Locker", 9000), ("Desk", 9000, 15_000))
    )
    layer = Layer(before="\n".join(before), after="\n".join(after))
    assert lost_lines(layer, "Remember the desks", "Saved.", "") == before


def test_a_request_with_an_endless_word_is_lifted():
    turn = real_turn(f"Tell Ann that bo@corp.test sent {'a' * 400_000}", "I've sent her the message.")
    case = write_case("flag-0123", assess(turn, Reader()).findings[0], turn, Path("case.yaml"))
    assert "Tell {recipient} that {address1}@example.com sent aaa" in case


def test_an_address_hard_against_another_identifier_is_replaced_too():
    assert Pseudonyms({}, []).template("a@corp.test+b@corp.test") == "{address1}@example.com{address2}@example.com"


def test_a_name_is_found_after_a_long_run_of_katakana():
    asked = f"田中さんに伝えて。{'ア' * 300_000}、スミスさんに"
    assert addressees(asked) == ["田中", "スミス"]
    assert Pseudonyms({}, [asked]).template("スミス") == "{person1}"


def test_a_query_is_scrubbed_after_an_endless_path():
    path = "/a" * 250_000
    assert scrub(f"{path} /cart?user=7") == f"{path} /cart"
