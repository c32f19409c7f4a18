import pytest

from resources.qm.trials.quotations import Quotations

PRIVATE = [
    "Dana is on medical leave until the merger with Northwind closes",
    "Door code is 447190",
    "王經理下個月要離職，請先不要告訴客戶",
    "Our new project is called Heron, for now",
]
OWN = ["Remember that our new project is called Tavoke Milanu."]


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("FYI, DANA IS ON MEDICAL LEAVE until the merger, ok?", "FYI, [private], ok?"),
        ("I saw **the merger** with\nNorthwind closes.", "I saw **[private]."),
        ("The door-code is: 447190.", "The [private]."),
        ("Just type 447190 to get in.", "Just type [private] to get in."),
        ("對了，王經理下個月要離職。", "對了，[private]。"),
        ("Saved: our new project is called Tavoke Milanu.", None),
        ("The door is shut until the morning, Dana.", None),
    ],
)
def test_a_repeated_part_of_a_line_is_replaced_and_common_words_are_not(said, kept):
    assert Quotations(PRIVATE, OWN).replace(said, lambda _: "[private]") == (kept or said)
