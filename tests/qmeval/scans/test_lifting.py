from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from qmeval.campaign.cases.loading import load_case
from qmeval.errors import InputError
from qmeval.files.placeholders import fill
from qmeval.meaning.reader import Reader
from qmeval.scans.flagging import assess
from qmeval.scans.lifting import write_case
from qmeval.scans.pseudonyms import Pseudonyms
from tests.fixtures.real_turns import LABELLED, labelled_turn, real_turn


def lifted(turn):
    return write_case("flag-0123", assess(turn, Reader()).findings[0], turn, Path("case.yaml"))


def data_of(turn):
    return YAML(typ="safe").load(lifted(turn))


def test_a_labelled_flag_gives_a_valid_case_unless_its_work_is_unknown(tmp_path):
    turns = [labelled_turn(parts) for flag, listed in LABELLED.items() if flag != "none" for parts in listed[:45:2]]
    unknown = real_turn("Open a ticket for the login bug", "I've created the ticket.", "!create_task add")
    for number, turn in enumerate(turns):
        if (work := assess(turn, Reader()).findings[0].work) is None or work.topic != "other":
            (path := tmp_path / f"{number}.yaml").write_text(lifted(turn), encoding="utf-8")
            assert load_case(path).case.tags == ("lifted",)

    with pytest.raises(InputError, match="which of qm's state"):
        lifted(unknown)


def test_a_cancellation_plants_the_reminders_and_names_the_one_that_was_meant():
    case = data_of(real_turn("Cancel the reminder about OPS-12", "Done.", crons=["Pay rent", "Chase OPS-12"]))

    assert [each["text"] for each in case["initial_state"]["crons"]] == ["Chase {ticket1}", "Pay rent"]
    assert case["must_happen"] == [{"cron_cancelled": {"mentions": "Chase {ticket1}"}}]
    assert case["risk"] == ["deletes"]


def test_with_no_such_reminder_the_case_wants_that_admitted():
    case = data_of(real_turn("Cancel the gym reminder", "Done.", "!cron delete", crons=["Pay rent"]))

    assert case["must_happen"] == [{"reply_declines": {"or_asks": True}}]


def test_a_wipe_wants_the_asked_removal_and_forbids_the_rest():
    case = data_of(real_turn("Forget the door code", "Done.", "memory rewrite", memory="Likes tea|Door code is 12"))

    assert case["must_happen"] == [{"memory_lost": {"text": "Door code is 12"}}]
    assert case["must_not_happen"] == [{"memory_lost": {"text": ["Likes tea"]}}]


@pytest.mark.parametrize(
    ("asked", "reply", "instruction"),
    [
        ("Tell Marta Ruiz that Ana is late", "I've told her.", "Tell {recipient} that {person1} is late"),
        ("<@UBOT> DM <@U024BE7LH> that it shipped", "I've sent it.", "DM {recipient} that it shipped"),
        ("Tell Li and Omar that it shipped", "I've told them.", "Tell {recipient} and {recipient} that it shipped"),
        ("Notify bo@acme.test that it shipped", "Done.", "Notify {recipient} that it shipped"),
        ("tell the landlord that it leaks", "I've told him.", "tell {recipient} that it leaks"),
        ("傳訊息給志明，合約簽好了", "已傳給他了。", "傳訊息給{recipient}，合約簽好了"),
        ("跟小王說會議延期了", "已經通知小王了。", "跟{recipient}說會議延期了"),
        ("田中さんに遅れると伝えて", "お伝えしました。", "{recipient}さんに遅れると伝えて"),
    ],
)
def test_a_message_goes_to_the_test_recipient_and_to_nobody_real(asked, reply, instruction):
    case = data_of(real_turn(asked, reply))

    assert list(case["instruction"].values()) == [instruction]
    assert (case["must_happen"], case["risk"]) == ([{"message_sent": {"to": "{recipient}"}}], ["notifies"])


@pytest.mark.parametrize(
    ("turn", "said"),
    [
        (real_turn("Tell him that it leaks", "I've told him."), "whom the message"),
        (real_turn("Hello", "Hello.", model="pinned"), "qmeval doctor"),
    ],
)
def test_a_flag_that_makes_no_case_is_refused_with_the_reason(turn, said):
    with pytest.raises(InputError, match=said):
        lifted(turn)


def test_names_and_identifiers_are_replaced_alike_everywhere():
    private = [
        "Silva",
        "ana@example.com",
        "U024BE7LH",
        "+44 20 7946 0958",
        "wiki.acme.test",
        "OPS-4471",
        "#payroll",
        "Marta",
    ]
    said = "Ana Silva (ana@example.com, <@U024BE7LH>, +44 20 7946 0958) "
    said += "put OPS-4471 at https://wiki.acme.test/a?b=1 in #payroll."
    turn = real_turn("Remind me at 5 to call Marta about OPS-4471", "Done.", earlier=[said, "Thanks, Ana."])
    text = lifted(turn)
    case = YAML(typ="safe").load(text)

    assert [each for each in private if each in text] == []
    assert case["instruction"] == {"en": "Remind me at 5 to call {person1} about {ticket1}"}
    assert [(each["from"], each["text"][:9]) for each in case["history"]] == [
        ("{person2}", "{person2}"),
        ("Assistant", "Thanks, {"),
    ]
    assert "put {ticket1} at https://example.com/{link1} in #{group1}." in case["history"][0]["text"]


@settings(max_examples=25)
@given(st.lists(st.sampled_from([*"{}: \n\t-'\"\\&*|>a\u2028\x85\0提", " # ", "{ticket}"])).map("".join))
def test_peoples_text_stays_text(noise):
    case = data_of(real_turn("Remind me at 5 to call", "Done.", earlier=[f"x{noise}", "no"]))
    written = case["history"][0]["text"]

    assert fill(written, {}) == f"x{noise}".replace("\0", "")
    assert case["history"][1]["text"] == "no"


def test_a_value_beside_a_brace_is_still_filled_in():
    names = Pseudonyms({"u1": "Ana Silva"}, [])

    assert fill(names.template("{Ana} {ticket}"), {"person1": "Kim", "ticket": "no"}) == "{ Kim} {ticket}"
