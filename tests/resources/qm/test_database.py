"""Each test runs over both transports."""

import os
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.errors import InputError, UnreachableError
from resources.qm.connection import ConnectionLostError, MissingTableError, QueryError
from resources.qm.database import open_database
from resources.qm.direct import DirectConnection, connection_options
from resources.qm.locks import LockBusyError


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.create_database()


@pytest.fixture(params=["address", "psql"])
def open_at(request, postgres, make_settings):
    def open_(url, **options):
        by_psql = {"QM_PSQL": f"'{postgres.binaries / 'psql'}' {url}"}
        return open_database(
            make_settings(**by_psql if request.param == "psql" else {"QM_DATABASE_URL": url}), **options
        )

    return open_


@pytest.fixture
def db(open_at, url):
    with open_at(url) as database:
        database.rows("drop table if exists notes; create table notes (id int primary key, body text)")
        yield database


def drop_connections(url):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            "select pg_terminate_backend(pid, 5000) from pg_stat_activity"
            " where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'"
        )


def test_values_are_shaped_as_json(db):
    (row,) = db.rows(
        "select 1798207487012::bigint as ms, 1.5::numeric as usd, null as nothing, %s as yes, %s::jsonb as json,"
        " '{}'::text as text, array['a', 'b'] as list, date '2027-05-15' as day, 2 = any(%s) as found,"
        " 'x' = any(%s) as in_none, 1 -%s as minus, '100%%' as percent, %s::text[] as words, %s as numbers",
        [True, {"a": ["提醒"]}, (1, 2), [], -1, ["NULL", "", " a b "], [-1, 2**40]],
    )
    assert row == {
        "ms": 1798207487012,
        "usd": 1.5,
        "nothing": None,
        "yes": True,
        "json": {"a": ["提醒"]},
        "text": "{}",
        "list": ["a", "b"],
        "day": "2027-05-15",
        "found": True,
        "in_none": False,
        "minus": 2,
        "percent": "100%",
        "words": ["NULL", "", " a b "],
        "numbers": [-1, 2**40],
    }


def test_any_text_is_a_value_and_never_a_command(db):
    tricky = st.sampled_from(["'", '"', "\\", "\n\\q\n", ":ERROR", "%s", "$$", ";--", "\r\n", " ", "{a,NULL}"])

    @given(st.lists(tricky | st.text("aE1\t\x1b`é提😀")).map("".join))
    def comes_back(text):
        rows = db.rows("select %(text)s as one, %(list)s::text[] as list", {"text": text, "list": [text]})
        assert rows == [{"one": text, "list": [text]}]

    comes_back()
    large = "提醒 " * 200_000
    assert db.transaction([("select %s as one", [large])] * 2) == [[{"one": large}]] * 2


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("-- with\nSELECT ';' AS a /* ; */ ; -- end", [{"a": ";"}]),
        ("select n from generate_series(1, 3) n order by n desc -- end", [{"n": 3}, {"n": 2}, {"n": 1}]),
        ("(select 1 as n) union all (select 2)", [{"n": 1}, {"n": 2}]),
        (r"select $a$ ' ) $a$ as a, E'\'' as b", [{"a": " ' ) ", "b": "'"}]),
        ("select * from notes", []),
        ("insert into notes values (1, 'returning')", []),
        ("insert into notes values (1, 'a') returning id", [{"id": 1}]),
        ("with new as (insert into notes values (1, 'a') returning id) select count(*) from new", [{"count": 1}]),
        ("with a(n) as (values (7)), b as (table a) insert into notes select n from b returning id", [{"id": 7}]),
        ("with recursive t(n) as (select 1 union select 2 from t) select max(n) from t", [{"max": 2}]),
    ],
)
def test_every_form_of_statement_gives_its_rows(db, sql, rows):
    assert db.rows(sql) == rows


def test_a_refused_statement_says_why_and_leaves_the_connection_usable(db):
    with pytest.raises(MissingTableError, match='"crons" does not exist'):
        db.rows("select * from crons")
    assert db.rows_if_present("select * from crons") == []
    for sql, params, cause in [
        ("select nope from notes", None, 'column "nope" does not exist'),
        ("select 'open", None, "not paired"),
        ("\\echo hello", None, "syntax error"),
        ("select %s", ["\0"], "NUL"),
        ("select %(missing)s", {}, "missing"),
    ]:
        with pytest.raises(QueryError, match=cause):
            db.rows_if_present(sql, params)
    assert db.tables() == {"notes"}
    assert db.now_ms() > 1_700_000_000_000


def test_a_transaction_is_all_or_nothing(db):
    insert = "insert into notes values (%s) returning id"
    with pytest.raises(QueryError, match="duplicate key") as raised:
        db.transaction([(insert, [1]), (insert, [1]), (insert, [2])])
    assert raised.value.sqlstate == "23505"
    assert db.transaction([("table notes", None), (insert, [1])]) == [[], [{"id": 1}]]


def test_each_statement_of_a_transaction_gets_its_own_rows(db):
    several = "insert into notes values (1); select 7; insert into notes values (2); -- and a comment"
    statements = ["select 1 as n", several, "-- nothing", "select count(*) from notes -- so far", "select 2 as n;"]
    assert db.transaction([(sql, None) for sql in statements]) == [[{"n": 1}], [], [], [{"count": 2}], [{"n": 2}]]


def test_an_open_comment_cannot_hide_a_part_of_a_transaction(db):
    statements = ["insert into notes values (1) /* open", "insert into notes values (2) */"]
    with pytest.raises(QueryError, match="comment"):
        db.transaction([(sql, None) for sql in statements])
    assert db.rows("table notes") == []


def test_nothing_is_committed_for_a_client_that_gave_up(db, url):
    connection = DirectConnection(connection_options(url, ""))
    with pytest.raises(ConnectionLostError):
        connection.run(["BEGIN", "insert into notes values (1)", "select pg_sleep(0.2)", "COMMIT"], 0.05)
    connection.close()
    assert db.transaction([("lock notes", None), ("table notes", None)]) == [[], []]


def test_a_users_query_can_neither_write_nor_linger(db):
    for sql, cause in [
        ("insert into notes values (1) returning id", "read-only transaction"),
        ("commit; insert into notes values (1)", "one SELECT"),
        ("select pg_sleep(60)", "statement timeout"),
    ]:
        with pytest.raises(QueryError, match=cause):
            db.read_only(sql, timeout_s=0.05)
    db.rows("insert into notes values (2)")
    assert db.read_only("select id from notes") == [{"id": 2}]


def test_threads_get_their_own_answers_from_a_small_pool(db):
    def ask(n):
        return db.rows("select %s as n, pg_backend_pid() as pid", [n])[0]

    with ThreadPoolExecutor(12) as threads:
        answers = list(threads.map(ask, range(100)))
    assert [answer["n"] for answer in answers] == list(range(100))
    assert len({answer["pid"] for answer in answers}) <= 4


def test_work_cut_off_by_a_dropped_connection_is_repeated_once(db, url):
    db.rows("drop sequence if exists tries; create sequence tries")
    drop_connections(url)
    die_the_first_time = "select case when nextval('tries') = 1 then pg_terminate_backend(pg_backend_pid()) end"
    db.transaction([("insert into notes values (1)", None), (die_the_first_time, None)])
    assert db.rows("select count(*), (select last_value from tries) from notes") == [{"count": 1, "last_value": 2}]


def test_a_database_that_cannot_be_reached_is_named_without_its_password(open_at, postgres, closed_port):
    for port, cause in [(closed_port, "refused"), (postgres.port, "authentication failed")]:
        db = open_at(f"postgresql://postgres:hunter2hunter2@127.0.0.1:{port}/postgres", patience_s=1000)
        with pytest.raises(UnreachableError, match=f"through QM_.*{cause}") as raised:
            db.rows("select 1")
        assert "hunter2" not in str(raised.value)


def test_a_lock_excludes_others_until_it_is_released(db):
    with db.lock("scope", wait=0):
        with pytest.raises(LockBusyError, match="using scope"), db.lock("scope", wait=0):
            pass
        with db.lock("another", wait=0):
            holders = db.rows(
                "select backend_xmin from pg_stat_activity join pg_locks using (pid) where objsubid = 1"
                " and datname = current_database()"
            )
            assert holders == [{"backend_xmin": None}] * 2
    with db.lock("scope", wait=0) as lock:
        lock.check()


def test_a_lock_is_retaken_after_a_drop_unless_another_has_it(db, url, monkeypatch):
    monkeypatch.setattr("resources.qm.locks._WATCH_EVERY_S", 1000)
    with db.lock("scope") as lock:
        drop_connections(url)
        lock.check()
        with pytest.raises(LockBusyError), db.lock("scope", wait=0):
            pass
        drop_connections(url)
        with db.lock("scope", wait=0), pytest.raises(LockBusyError, match="took scope meanwhile"):
            lock.check()


def test_a_lock_names_its_holder_and_expires_once_that_falls_silent(db, monkeypatch):
    monkeypatch.setattr("resources.qm.locks._WATCH_EVERY_S", 1000)
    with db.lock("scope"), pytest.raises(LockBusyError, match=f"process {os.getpid()} on "), db.lock("scope", wait=0):
        pass
    monkeypatch.setattr("resources.qm.locks.LEASE_S", 0.3)
    with db.lock("scope"):
        monkeypatch.setattr("resources.qm.locks.LEASE_S", 20)
        with db.lock("scope", wait=10):
            assert db.holder("scope").silent_s < 10


def test_the_first_route_that_is_set_wins(make_settings):
    routes = {
        "QM_DATABASE_URL": ("postgresql:///qm", "QM_DATABASE_URL"),
        "QM_PSQL": ("psql", "QM_PSQL"),
        "QM_PG_CONTAINER": ("pg", "QM_PG_CONTAINER (pg)"),
        "DATABASE_URL": ("postgresql:///qm", "DATABASE_URL at"),
        "ORG_ID": ("acme", "the default QM_PG_CONTAINER (qm-acme-pg)"),
    }
    for name, (_, route) in list(routes.items()):
        settings = make_settings(**{name: value for name, (value, _) in routes.items()})
        assert open_database(settings).route.startswith(route)
        del routes[name]
    with pytest.raises(InputError, match="No way to qm's database"):
        open_database(make_settings())


@pytest.mark.parametrize(
    "url", ["hunter2", "postgresql://qm:a@hunter2@127.0.0.1/qm", "postgresql://qm:hunter2%zz@db/qm"]
)
def test_a_malformed_address_is_not_quoted(make_settings, url):
    with pytest.raises(InputError, match="not a Postgres address") as raised:
        open_database(make_settings(QM_DATABASE_URL=url))
    assert "hunter2" not in str(raised.value)
