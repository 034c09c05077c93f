import csv
import shutil
import subprocess
import sys
from threading import Event, Thread

import duckdb
import pytest
from corehub import warehouse
from corehub.errors import UsageError
from corehub.publishing import files

FORMATS = pytest.mark.parametrize("format", ["duckdb", "parquet", "csv"])
ONE, TWO = "select 1 as n", "select 2 as n"


def out(format, *models, **more):
    return {"out": {"format": format, "models": list(models or ["a"])} | more}


def place(hub, format):
    return hub.home.published / ("out.duckdb" if format == "duckdb" else "out")


def attempts(hub):
    return hub.rows("select attempt_no, table_name, status, row_count from ledger.publication order by all")


@FORMATS
def test_a_destination_holds_exactly_what_it_lists(hub, publishing, read, format):
    assert publishing(out(format, "a", "b"), a=ONE, b=ONE) == {"out": None}
    assert read(place(hub, format), "b") == [(1,)]
    publishing(out(format, "a"), a=TWO)
    assert read(place(hub, format), "a") == [(2,)]
    with pytest.raises((ValueError, duckdb.CatalogException)):
        read(place(hub, format), "b")
    assert list(hub.home.published.iterdir()) == [place(hub, format)]


@FORMATS
def test_it_is_written_again_only_when_it_or_its_rows_have_changed(hub, publishing, read, format):
    for query in (ONE, ONE, "select 1 as renamed"):
        publishing(out(format), a=query)
    shutil.rmtree(hub.home.published)
    publishing(out(format), a="select 1 as renamed")
    assert attempts(hub) == [(number, "a", "published", 1) for number in (1, 2, 3)]
    assert read(place(hub, format), "a") == [(1,)]


@FORMATS
def test_a_failure_half_way_leaves_the_old_version_and_stops_no_other(hub, publishing, read, format, monkeypatch):
    def disk_full(new, like):
        if "out" in str(new.parent.name) and new.stem != "a":
            raise OSError(28, "No space left on device")

    publishing(out(format, "a", "b"), a=ONE, b=ONE)
    monkeypatch.setattr(files, "_finish", disk_full)
    outcomes = publishing(out(format, "a", "b") | {"next": {"format": "csv", "models": ["a"]}}, a=TWO, b=TWO)
    assert outcomes == {"out": "[Errno 28] No space left on device", "next": None}
    assert read(place(hub, format), "a") == [(1,)]
    assert sorted(path.stem for path in hub.home.published.iterdir()) == ["next", "out"]


def test_a_draft_that_a_kill_left_is_removed_though_nothing_changed(hub, publishing):
    publishing(out("csv"), a=ONE)
    (hub.home.published / ".out.draft").mkdir()
    publishing(out("csv"), a=ONE)
    assert list(hub.home.published.iterdir()) == [place(hub, "csv")]


def test_a_folder_is_never_missing_or_half_there(hub, publishing):
    publishing(out("csv", "a", "b"), a=ONE, b=ONE)
    done, seen = Event(), set()

    def look():
        while not done.wait(0.0002):
            seen.add(tuple(place(hub, "csv").joinpath(name).exists() for name in ("a.csv", "b.csv")))

    reader = Thread(target=look)
    reader.start()
    for number in range(4):
        publishing(out("csv", "a", "b"), a=f"select {number} as n", b=ONE)
    done.set()
    reader.join()
    assert seen == {(True, True)}


def test_a_reader_who_opened_the_database_to_write_blocks_nothing_and_leaves_no_mark(hub, publishing, read):
    publishing(out("duckdb"), a=ONE)
    script = """import duckdb, sys
db = duckdb.connect(sys.argv[1]); db.execute("insert into a values (9)"); print(flush=True)
input(); print(db.execute("from a").fetchall())"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, place(hub, "duckdb")], **pipes) as reader:
        reader.stdout.readline()
        assert publishing(out("duckdb"), a=TWO) == {"out": None}
        assert read(place(hub, "duckdb"), "a") == [(2,)]
        assert reader.communicate("\n")[0] == "[(1,), (9,)]\n"
    assert read(place(hub, "duckdb"), "a") == [(2,)]


def test_text_in_a_csv_cannot_run_as_a_formula(hub, publishing):
    texts = ["=1+1", "@cmd", "+A1", "-2+3", "+1 (617) 555-0100", "-4.5", 'a,"b"\nc']
    publishing(out("csv"), a=f"select unnest({texts[:-1]} || ['a,\"b\"' || chr(10) || 'c']) as text, -7 as number")
    with (place(hub, "csv") / "a.csv").open(newline="") as file:
        header, *cells = csv.reader(file)
    assert header == ["text", "number"]
    assert cells == [["'" * (at < 4) + text, "-7"] for at, text in enumerate(texts)]


def test_files_get_the_users_own_mode_and_keep_one_that_was_set(hub, publishing):
    publishing(out("parquet"), a=ONE)
    folder, file = place(hub, "parquet"), place(hub, "parquet") / "a.parquet"
    modes = [path.stat().st_mode & 0o777 | warehouse.USER_UMASK for path in (hub.home.published, folder, file)]
    assert modes == [0o777, 0o777, 0o666 | warehouse.USER_UMASK]
    folder.chmod(0o750)
    publishing(out("parquet"), a=TWO)
    assert folder.stat().st_mode & 0o777 == 0o750


def test_at_a_path_nothing_but_its_own_files_is_ever_replaced(hub, publishing, read, tmp_path):
    share = tmp_path / "share"
    assert publishing(out("csv", "a", "b", path=str(share)), a=ONE, b=ONE) == {"out": None}
    (share / ".DS_Store").touch()
    assert publishing(out("csv", path=str(share)), a=TWO) == {"out": None}
    (share / "notes.csv").write_text("mine")
    assert "notes.csv, which this hub did not write" in publishing(out("csv", path=str(share)), a=ONE)["out"]
    assert "did not write" in publishing(out("duckdb", path=str(share / "notes.csv")), a=ONE)["out"]
    assert (read(share, "a"), (share / "notes.csv").read_text()) == ([(2,)], "mine")


def test_a_link_in_published_is_followed(hub, publishing, read, tmp_path):
    hub.home.published.mkdir()
    place(hub, "csv").symlink_to(tmp_path / "share")
    publishing(out("csv"), a=ONE)
    publishing(out("csv"), a=TWO)
    assert read(tmp_path / "share", "a") == [(2,)]


def test_a_copy_that_no_run_refreshes_is_taken_out_of_published(hub, publishing):
    publishing(out("duckdb"), a=ONE)
    publishing(out("csv"), a=ONE)
    assert list(hub.home.published.iterdir()) == [place(hub, "csv")]
    publishing({})
    assert list(hub.home.published.iterdir()) == []


@pytest.mark.parametrize(
    ("destinations", "said"),
    [
        (out("csv", path="."), "the hub needs this place itself"),
        (out("csv", path="inbox/roster"), "the hub needs this place itself"),
        (out("duckdb", path="warehouse.duckdb"), "the hub needs this place itself"),
        (out("csv") | {"other": out("csv", path="published")["out"]}, "share a path"),
        (out("postgres"), "needs a `url`"),
        (out("postgres", url="${UNSET_DATABASE_URL}"), "UNSET_DATABASE_URL"),
        (out("csv", schema="x"), "are for the format postgres"),
    ],
)
def test_a_mistake_in_a_destination_is_named(publishing, destinations, said):
    with pytest.raises(UsageError, match=said):
        publishing(destinations, a=ONE)
