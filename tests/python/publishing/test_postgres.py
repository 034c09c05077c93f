"""Against a real server, started here on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from uuid import UUID, uuid4

import psycopg
import pytest
from corehub.publishing import postgres

PASSWORD = "secret-word-31"
ONE, TWO = "select 1 as n", "select 2 as n"


@pytest.fixture(scope="module")
def url():
    programs = Path(shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))).resolve().parent
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder, socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
        free.close()
        Path(folder, "password").write_text(PASSWORD)
        Path(folder, "password").chmod(0o644)
        shutil.chown(folder, user or os.geteuid())

        def call(program, *arguments):
            command = [programs / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        call("initdb", "-U", "hub", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-sync")
        call("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        yield f"postgresql://hub:{PASSWORD}@127.0.0.1:{port}/postgres"
        call("pg_ctl", "stop", "-m", "immediate")


@pytest.fixture
def schema():
    return f"Dean's 100% {uuid4().hex[:6]}"


@pytest.fixture
def out(url, schema):
    return lambda *models, url=url: {
        "out": {"format": "postgres", "url": url, "schema": schema, "models": list(models)}
    }


@pytest.fixture
def reader(url, schema):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f'set search_path = "{schema}"')
        yield connection


def test_values_arrive_as_they_are(publishing, out, reader):
    query = r"""select 'Zoë, "Z"' || chr(10) || '\.' || chr(0) as "Text %s", '' as blank, null::varchar as missing,
        true as yes, 1.25::decimal(9, 2) as amount, 0.5::double as share, 2::hugeint as total, date '2026-09-01' as day,
        timestamp '2026-09-01 02:00:00' as moment, interval 2 day as span, '\x00\xFF'::blob as bytes,
        '00000000-0000-0000-0000-000000000001'::uuid as id, '{"gpa": "4"}'::json as extra, ['a', 'b'] as names"""
    assert publishing(out("a"), a=query) == {"out": None}
    [row] = reader.execute("select * from a").fetchall()
    assert row[:7] == ('Zoë, "Z"\n\\.', "", None, True, Decimal("1.25"), 0.5, 2)
    assert row[7:10] == (date(2026, 9, 1), datetime(2026, 9, 1, 2), timedelta(days=2))
    assert row[10:] == (b"\x00\xff", UUID(int=1), {"gpa": "4"}, ["a", "b"])


def test_a_reader_in_a_transaction_blocks_nothing_and_sees_the_old_version_whole(publishing, out, reader):
    publishing(out("a", "b"), a=ONE, b=ONE)
    reader.execute("begin isolation level repeatable read; select * from a")
    assert publishing(out("a", "b"), a=TWO, b=TWO) == {"out": None}
    assert reader.execute("select * from a, b").fetchall() == [(1, 1)]
    reader.execute("commit")
    assert reader.execute("select * from a, b").fetchall() == [(2, 2)]


def test_tables_and_columns_follow_the_models_and_readers_keep_their_views(publishing, out, reader, schema):
    publishing(out("a", "b"), a="select 1 as n, 1 as gone, 1 as retyped", b=ONE)
    reader.execute("create view mine as select n from a")
    assert publishing(out("a"), a="select 2 as n, 'x' as retyped, true as added") == {"out": None}
    assert reader.execute("select * from a, mine").fetchall() == [(2, "x", True, 2)]
    assert reader.execute("select tablename from pg_tables where schemaname = %s", [schema]).fetchall() == [("a",)]


def test_a_change_of_columns_gives_up_on_a_reader_and_leaves_everything(publishing, out, reader, monkeypatch):
    monkeypatch.setattr(postgres, "_LOCK_SECONDS", 0.2)
    publishing(out("a", "b"), a=ONE, b=ONE)
    reader.execute("begin; select * from b")
    assert "Let that transaction end" in publishing(out("a", "b"), a=TWO, b="select 2 as other")["out"]
    assert reader.execute("select * from a, b").fetchall() == [(1, 1)]


def test_it_is_written_again_only_when_somebody_changed_it(hub, publishing, out, reader):
    publishing(out("a"), a=ONE)
    publishing(out("a"), a=ONE)
    reader.execute("update a set n = 9")
    publishing(out("a"), a=ONE)
    assert hub.value("select count(*) from ledger.publication") == 2
    assert reader.execute("select * from a").fetchall() == [(1,)]


def test_somebody_elses_table_is_never_replaced(publishing, out, reader, schema):
    reader.execute(f'create schema "{schema}"; create table a as select 9')
    assert "which this destination did not write" in publishing(out("a"), a=ONE)["out"]
    assert reader.execute("select * from a").fetchall() == [(9,)]


def test_a_failure_to_connect_tells_no_secret(publishing, out, url):
    wrong = publishing(out("a", url=url.replace(PASSWORD, "secret-wrong")), a=ONE)["out"]
    malformed = publishing(out("a", url=f"host=127.0.0.1 {PASSWORD}"), a=ONE)["out"]
    assert wrong == "Cannot connect to PostgreSQL (authentication failed). Check the server and the `url`."
    assert malformed == "Cannot connect to PostgreSQL. Check the server and the `url`."
