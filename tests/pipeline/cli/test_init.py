import re
import stat
from pathlib import Path

from qmeval.campaign.cases.loading import load_case
from resources.settings import VARIABLES, load_settings


def test_init_writes_private_settings_that_set_nothing_and_a_valid_case(qmeval):
    assert qmeval("init").code == 0
    assert stat.S_IMODE(Path(".env").stat().st_mode) == 0o600
    assert load_settings().env_file is None
    offered = set(re.findall(r"(?m)^#(\w+)=", Path(".env").read_text()))
    assert offered - {name for names in VARIABLES.values() for name in names} == {
        "ORG_BUDGET_USD_PER_WINDOW",
        "QMEVAL_WEBHOOK_URL",
    }
    assert load_case(Path("suite/keep-the-room.yaml")).warnings == ()


def test_init_overwrites_nothing(qmeval):
    qmeval("init", "--results", "the operator's results")
    Path("suite/keep-the-room.yaml").write_text("mine")
    assert qmeval("init").out.count("Kept") == 2
    assert Path("suite/keep-the-room.yaml").read_text() == "mine"
    assert load_settings().results == Path("the operator's results")
