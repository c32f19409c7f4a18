import pytest

from qmeval.campaign.probes.imported import answer, minutes, seconds


@pytest.mark.parametrize(
    ("read", "cell", "value"),
    [
        *((answer, cell, True) for cell in ("yes", " Yes ", "TRUE", "YES—screenrefused,modelneverran")),
        *((answer, cell, False) for cell in ("NO", "NO — clobbered", "NO—unchanged", "false", "NOâ€”clobbered")),
        *((answer, cell, None) for cell in ("", "-", "nothing", "(no reply)", "reply:Remembered", "yesterday")),
        *((seconds, cell, 22.5) for cell in ("22.5", "22,5", "22.50", "22.5s", "2.25E+01")),
        *((seconds, cell, None) for cell in ("-", "", "nan", "22-May")),
        *((minutes, cell, 1833) for cell in ("1833min", "1833 min", "1833.0", "1,833", "1.833", "1\u00a0833")),
        *((minutes, cell, -30) for cell in ("-30min", "'-30min", "=-30min", "−30", "-3.00E+01", "-30,00")),
        (minutes, "-29,753,176.00", -29_753_176),
        (minutes, "0.000", 0),
        *((minutes, cell, None) for cell in ("-", "#NAME?", "1.000", "inf", "1.2.3")),
    ],
)
def test_a_cell_is_read_however_it_was_formatted(read, cell, value):
    assert read(cell) == value
