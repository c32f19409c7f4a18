from benchmarks.history import add_history
from benchmarks.rows.queries import explain_trials
from benchmarks.scans import explain_all

ROWS = 5_000


def test_no_statement_of_any_shipped_case_scans_a_large_table(postgres, tmp_path):
    explained = explain_trials(postgres, tmp_path, ROWS, ["web"])["web"]

    assert [(each.scanned, each.statement) for each in explained if each.scanned] == []
    sent = " ".join(each.statement for each in explained)
    for seen in ("from runs", "from session_tape", "insert into memory_revisions", "delete from crons"):
        assert seen in sent


def test_a_scan_is_seen_whatever_its_plan_is_called(database_url):
    add_history(database_url, ROWS)
    expected = {
        "select * from runs where id = 'x'": set(),
        "select * from runs where session_id = 'x'": {"runs"},
        "delete from crons where json->>'owner' = 'x'": {"crons"},
        "select * from audit_log where principal_id = 'x' order by id limit 1": {"audit_log"},
        "select * from memory_revisions where op = 'capture' and id > -4000": {"memory_revisions"},
    }

    assert {each.statement: each.scanned for each in explain_all(database_url, expected, ROWS)} == expected
