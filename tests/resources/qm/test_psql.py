"""No Docker engine is used: `docker` here is a script that checks its arguments and runs the real psql."""

import os
import signal
from pathlib import Path

import psutil
import pytest

from qmeval.errors import InputError, UnreachableError
from resources.qm.connection import ConnectionLostError
from resources.qm.database import open_database
from resources.qm.direct import DirectConnection, connection_options
from resources.qm.psql import PsqlConnection, psql_command

ONE = [{"n": 1}]


@pytest.fixture
def psql(postgres):
    return f"'{postgres.binaries / 'psql'}' {postgres.url()}"


@pytest.fixture
def docker(psql, tmp_path, monkeypatch):
    script = tmp_path / "docker"
    script.write_text(
        '#!/bin/sh\necho "$*" > called\n'
        '[ "$2" = -i ] || exec < /dev/null\n'
        'case "$*" in *qm-acme-pg*) ;; *) echo "Error response from daemon: No such container" >&2; exit 1;; esac\n'
        f"exec {psql} -X -w\n"
    )
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


def select_one(settings):
    with open_database(settings) as db:
        return db.rows("select 1 as n")


def test_the_orgs_container_is_the_default(docker, make_settings):
    assert select_one(make_settings(ORG_ID="acme")) == ONE
    assert Path("called").read_text() == "exec -i qm-acme-pg psql -U postgres -d qm -X -w\n"
    with pytest.raises(UnreachableError, match=r"QM_PG_CONTAINER \(other\).*No such container"):
        select_one(make_settings(QM_PG_CONTAINER="other"))


def test_a_docker_command_written_for_one_query_works(docker, make_settings):
    assert select_one(make_settings(QM_PSQL="docker exec qm-acme-pg psql -U postgres")) == ONE


@pytest.mark.parametrize(
    ("typed", "run"),
    [
        ("sudo docker exec -it pg psql -t", "sudo|docker|exec|-i|pg|psql|-t|-X|-w"),
        ("psql\xa0-d qm", "psql|-d|qm|-X|-w"),
        ("docker compose exec pg psql", "docker|compose|exec|-T|pg|psql|-X|-w"),
        ("kubectl -n qm exec pg -- psql", "kubectl|-n|qm|exec|-i|pg|--|psql|-X|-w"),
        ("PGPASSWORD=x psql '$(id); a'", "env|PGPASSWORD=x|psql|$(id); a|-X|-w"),
        ("fly ssh console -C 'psql -d qm'", "fly|ssh|console|-C|psql -d qm"),
    ],
)
def test_a_command_line_is_made_fit_for_a_pipe(typed, run):
    assert psql_command(typed) == run.split("|")


@pytest.mark.parametrize(("typed", "cause"), [("psql 'open", "quote"), ("postgresql:///qm", "use QM_DATABASE_URL")])
def test_what_is_not_a_command_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        psql_command(typed)


def test_a_psqlrc_changes_nothing(psql, make_settings, monkeypatch):
    Path("rc").write_text("\\timing on\n\\x on\n\\set ECHO all\n\\set ON_ERROR_STOP on\n\\pset null ?\n\\echo hello\n")
    monkeypatch.setenv("PSQLRC", "rc")
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    Path("wrapper").write_text(f"exec {psql} --html")
    with open_database(make_settings(QM_PSQL="sh wrapper")) as db:
        assert db.rows_if_present("table missing") == []
        assert db.rows("select '提醒' as text") == [{"text": "提醒"}]


@pytest.mark.parametrize(
    ("command", "cause"),
    [("./no-such-psql", "cannot run ./no-such-psql"), ("true", "standard input"), ("sh -c 'sleep 600'", "in time")],
)
def test_a_command_that_is_no_psql_does_not_hang(make_settings, monkeypatch, command, cause):
    if cause == "in time":
        monkeypatch.setattr("resources.qm.psql._START_TIMEOUT_S", 0.05)
    before = psutil.Process().children()
    with pytest.raises(UnreachableError, match=cause):
        select_one(make_settings(QM_PSQL=command))
    assert psutil.Process().children() == before


def test_one_process_serves_every_query_and_is_replaced_when_it_dies(psql, make_settings):
    before = set(psutil.Process().children())
    with open_database(make_settings(QM_PSQL=psql)) as db:
        assert db.rows("select pg_backend_pid()") == db.rows("select pg_backend_pid()")
        (process,) = set(psutil.Process().children()) - before
        process.send_signal(signal.SIGKILL)
        assert db.rows("select 1 as n") == ONE
    assert set(psutil.Process().children()) == before


def test_neither_transport_waits_for_ever_on_a_silent_server(postgres, psql):
    for connection in (DirectConnection(connection_options(postgres.url(), "")), PsqlConnection(psql_command(psql))):
        with pytest.raises(ConnectionLostError, match="no answer in time"):
            connection.run(["select pg_sleep(5)"], 0.05)
        connection.close()
