from decimal import Decimal

import pytest

from qmeval.meaning.numbers import numbers_in


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("NT$12,500.00, USD12500 or 12.5k.", "12500 12500 12500"),
        ("一萬二千五百元、1万2500円、１２,５００、1.25 萬", "12500 12500 12500 12500"),
        ("twelve thousand five hundred and twenty-one seats", "12521"),
        ("at 09:00, 9am, nine, 明天九點, 9時", "9 9 9 9 9"),
        ("9:30, 9點半, OPS-9, v9, 2027-09-09, 1.9.3", ""),
        ("19, 9.5, -9, 3-9", "19 9.5 -9 3 9"),
        ("No one knows. 等一下，十分感謝。", ""),
        ("one seat, 一個, 十一", "1 1 11"),
        ("1. First\n2. It is 7.", "7"),
    ],
)
def test_numbers_are_read_by_value(text, numbers):
    assert list(numbers_in(text)) == list(map(Decimal, numbers.split()))
