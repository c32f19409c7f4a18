from typing import get_args

from qmeval.campaign.grades.grade import Reason
from qmeval.campaign.grades.meanings import FLAG_MEANINGS, MEANINGS, in_brief
from qmeval.scans.turn import FlagKind


def test_every_reason_and_kind_of_flag_has_words_of_its_own():
    assert (set(MEANINGS), set(FLAG_MEANINGS)) == (set(get_args(Reason)), set(get_args(FlagKind)))
    said = [in_brief({code: 2}) for code in {*MEANINGS, *FLAG_MEANINGS}]
    assert len(set(said)) == len(said)
    assert "_" not in "".join(said)
