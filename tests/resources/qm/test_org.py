import time

import pytest

from qmeval.errors import InputError
from resources.qm.database import open_database
from resources.qm.org import find_org_id, find_people, org_budget


@pytest.fixture
def db(qm_database_url, make_settings):
    with open_database(make_settings(QM_DATABASE_URL=qm_database_url)) as database:
        yield database


def test_the_org_is_asked_for_only_when_the_database_does_not_tell(db, make_settings):
    with pytest.raises(InputError, match="ORG_ID is not set"):
        find_org_id(make_settings(), db)
    db.rows("insert into admin_grants values ('admin@example.com', 'org:acme', 'org_admin', 'system', 0)")
    assert find_org_id(make_settings(), db) == "acme"


def test_the_budget_counts_the_orgs_rows_in_the_window(db, make_settings):
    now = int(time.time() * 1000)
    for principal, hours_ago, usd in [("@org", 0, 1.5), ("@org", 2, 2), ("@org", 25, 40), ("someone", 0, 1.5)]:
        db.rows(
            "insert into budget_spend (principal_id, at, usd) values (%s, %s, %s)",
            [principal, now - hours_ago * 3_600_000, usd],
        )
    unknown = org_budget(make_settings(), db)
    assert (unknown.spent_usd, unknown.left_usd) == (3.5, None)
    assert org_budget(make_settings(ORG_BUDGET_USD_PER_WINDOW=2, BUDGET_WINDOW_MS=3_600_000), db).left_usd == 0.5
    with pytest.raises(InputError, match=r"ORG_BUDGET_USD_PER_WINDOW .* plain number"):
        org_budget(make_settings(ORG_BUDGET_USD_PER_WINDOW="$25"), db)
    db.rows("drop table budget_spend")
    assert org_budget(make_settings(ORG_BUDGET_USD_PER_WINDOW=0), db).left_usd == 0


def test_a_person_is_found_by_a_whole_name_only(db):
    db.rows(
        "insert into directory_members (org_id, principal_id, display_name, display_name_lc, type, slack_id)"
        " values ('acme', 'recipient@example.com', 'Eval Recipient', 'eval recipient', 'internal', 'U1')"
    )
    for who in ("Recipient@example.com", "@eval recipient", "U1"):
        assert [person.id for person in find_people(db, who)] == ["recipient@example.com"]
    assert find_people(db, "Eval") == []
