import secrets

from psycopg.conninfo import make_conninfo

from resources.qm.database import open_database
from resources.qm.doctor.database import check_database, check_tables
from resources.qm.doctor.slack import check_account


def test_the_remedy_for_missing_privileges_works(qm_database_url, make_settings):
    role = f"eval_{secrets.token_hex(4)}"
    limited = make_conninfo(qm_database_url, user=role, password="made-up")
    with (
        open_database(make_settings(QM_DATABASE_URL=qm_database_url)) as owner,
        open_database(make_settings(QM_DATABASE_URL=limited)) as db,
    ):
        owner.rows(f"create role {role} login password 'made-up'")
        columns, privileges = check_tables(db)
        assert (columns.status, privileges.status) == ("ok", "failed")

        owner.rows(privileges.remedy.removeprefix("Run: "))

        assert [finding.status for finding in check_tables(db)] == ["ok", "ok"]
        db.rows("insert into memory_revisions (scope_id, seq, op, body, at) values ('s', 1, 'replace', '', 0)")


def test_a_renamed_column_fails_but_a_table_not_made_yet_does_not(qm_database_url, make_settings):
    with open_database(make_settings(QM_DATABASE_URL=qm_database_url)) as db:
        db.rows("drop table memory_revisions")
        assert next(check_tables(db)).status == "ok"
        db.rows("alter table runs rename column finished_at to ended_at")
        assert next(check_tables(db)).detail == "qm's tables lack runs.finished_at."


def test_a_replica_and_another_applications_database_fail(qm_database_url, postgres, make_settings):
    replica = make_conninfo(qm_database_url, options="-c default_transaction_read_only=on")
    for url, cause in [(replica, "is read-only"), (postgres.url(), "no `runs` table")]:
        with open_database(make_settings(QM_DATABASE_URL=url)) as db:
            finding = check_database(db)
        assert finding.status == "failed"
        assert cause in finding.detail


def test_an_account_with_things_of_its_own_is_warned_of_without_showing_them(qm_database_url, make_settings):
    note = "insert into memory_revisions (scope_id, seq, op, body, at) values ('personal:me', %s, 'replace', %s, 0)"
    with open_database(make_settings(QM_DATABASE_URL=qm_database_url)) as db:
        db.rows(note, [1, "# Memory\n\n"])
        db.rows("insert into crons values ('fired', %s)", [{"owner": "me", "enabled": False}])
        assert check_account(db, "me", "--as-admin").status == "ok"

        db.rows(note, [2, "# Memory\n\n- dentist"])
        db.rows("insert into crons values ('live', %s)", [{"owner": "me", "enabled": True, "message": "dentist"}])
        finding = check_account(db, "me", "--as-admin")

    assert finding.status == "warning"
    assert "1 reminder and notes" in finding.detail
    assert "dentist" not in finding.sentence
