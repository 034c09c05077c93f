"""Which files load, in what order, and which version of a record is current."""

import json
import os
from datetime import datetime

import pytest

HEADER = "record_id,first_name,last_name\n"


def roster(*rows):
    return HEADER + "".join(f"{row},Quist\n" for row in rows)


def many(numbers, name="Ada"):
    return [{"record_id": n, "first_name": f"{name}{n}", "last_name": name, "birth_date": ""} for n in numbers]


def current(hub):
    return hub.column("select concat_ws(',', record_id, first_name) from raw.people where _is_current order by all")


def ledger(hub):
    return hub.rows("select file_name, status from ledger.delivery order by delivery_no")


def last_message(hub):
    return hub.value("select message from ledger.delivery order by delivery_no desc limit 1")


@pytest.fixture
def upserts(hub):
    return hub.configure(feeds={"f": {"kind": "people"}})


@pytest.fixture
def extracts(hub):
    return hub.configure(feeds={"f": {"kind": "people", "mode": "replace"}})


def test_files_load_in_natural_order_and_the_later_wins(upserts):
    upserts.drop("f", "v10.csv", roster("1,Ten"))
    upserts.drop("f", "v2.csv", roster("1,Two", "2,Two"))
    for ignored in (".hidden.csv", "~$v2.xlsx", "Thumbs.db"):
        upserts.drop("f", ignored, "?")
    assert current(upserts.land()) == ["1,Ten", "2,Two"]
    assert ledger(upserts) == [("v2.csv", "loaded"), ("v10.csv", "loaded")]


def test_a_file_loads_again_only_when_its_content_changes(upserts):
    for name in ("A", "A", "B", "A"):
        upserts.drop("f", "a.csv", roster(f"1,{name}"))
        assert current(upserts.land()) == [f"1,{name}"]
    assert len(ledger(upserts)) == 3


def test_renaming_or_removing_a_file_changes_nothing(upserts):
    old = upserts.drop("f", "a.csv", roster("1,Old", "2,Kept"))
    upserts.drop("f", "b.csv", roster("1,New"))
    upserts.land()
    renamed = old.rename(old.with_name("z.csv"))
    assert current(upserts.land()) == ["1,New", "2,Kept"]
    renamed.touch()
    assert current(upserts.land()) == ["1,New", "2,Kept"]
    renamed.unlink()
    assert current(upserts.land()) == ["1,New", "2,Kept"]
    assert len(ledger(upserts)) == 2


def test_a_file_moved_aside_for_its_next_version_does_not_win_over_it(upserts):
    old = upserts.drop("f", "roster.csv", roster("1,Old"))
    upserts.land()
    old.rename(old.with_name("roster_old.csv"))
    upserts.drop("f", "roster.csv", roster("1,New"))
    assert current(upserts.land()) == ["1,New"]


def test_a_retried_file_keeps_its_first_place(upserts):
    upserts.drop("f", "1.csv", roster("1,José", "2,José").encode("cp1252"))
    upserts.drop("f", "2.csv", roster("1,Later"))
    assert ledger(upserts.land().land()) == [("1.csv", "rejected"), ("2.csv", "loaded")]
    upserts.configure(feeds={"f": {"kind": "people", "encoding": "cp1252"}})
    assert current(upserts.land()) == ["1,Later", "2,José"]
    assert len(ledger(upserts)) == 3


def test_a_new_version_of_a_file_without_keys_replaces_the_old_one(upserts):
    upserts.drop("f", "a.csv", "first_name,last_name\nAda,Q\nBen,R\n")
    upserts.drop("f", "b.csv", "first_name,last_name\nCy,S\n")
    upserts.land().drop("f", "a.csv", "first_name,last_name\nAda,Q\nBenjamin,R\n")
    assert current(upserts.land()) == ["Ada", "Benjamin", "Cy"]


def test_a_file_without_keys_replaces_its_old_rows_after_a_rename_too(upserts):
    old = upserts.drop("f", "a.csv", "first_name,last_name\nAda,Q\nBen,R\n")
    upserts.land()
    old.rename(old.with_name("b.csv"))
    upserts.land().drop("f", "b.csv", "first_name,last_name\nAda,Q\nBenjamin,R\n")
    assert current(upserts.land()) == ["Ada", "Benjamin"]


def test_a_record_is_traced_to_where_its_present_values_first_arrived(upserts):
    upserts.drop("f", "1.csv", roster("1,Same", "2,Old"))
    upserts.drop("f", "2.csv", roster("2,New", "1,Same"))
    query = "select _key, _delivery_no, _line from raw.people where _is_current order by all"
    assert upserts.land().rows(query) == [("1", 1, 2), ("2", 2, 2)]


def test_an_extract_adds_changes_and_removes(extracts):
    extracts.drop("f", "1.csv", roster("1,Ada", "2,Ben", "3,Cy"))
    extracts.land().drop("f", "2.csv", roster("1,Ada", "2,Benjamin", "4,Di"))
    assert current(extracts.land()) == ["1,Ada", "2,Benjamin", "4,Di"]
    assert "Removed 2 invalidated rows" in extracts.corehub("cleanup")
    assert current(extracts.land()) == ["1,Ada", "2,Benjamin", "4,Di"]


def test_a_latecomer_changes_nothing(extracts):
    extracts.drop("f", "a.csv", roster("1,New"), saved=datetime(2026, 3, 2))
    extracts.land().drop("f", "b.csv", roster("1,Old"), saved=datetime(2026, 3, 1))
    assert current(extracts.land()) == ["1,New"]
    assert "older than the current extract" in last_message(extracts)


def test_a_rejected_row_is_never_a_removal(extracts):
    extracts.drop("f", "1.csv", roster("1,Ada", "2,Ben", "3,Cy"))
    extracts.land().drop("f", "2.csv", roster("1,Ada", "2,Ben,Slipped"))
    assert current(extracts.land()) == ["1,Ada", "2,Ben"]
    extracts.drop("f", "3.csv", roster(",Nobody", "5,Ed"))
    assert current(extracts.land()) == ["1,Ada", "2,Ben", "5,Ed"]


def test_a_truncated_extract_is_rejected_until_it_is_allowed(extracts):
    extracts.drop("f", "1.csv", many(range(100)))
    extracts.land().drop("f", "2.csv", many(range(49)))
    assert len(current(extracts.land())) == 100
    assert "would remove 51 of 100 records" in last_message(extracts)
    extracts.configure(feeds={"f": {"kind": "people", "mode": "replace", "max_removed_share": 1}})
    assert len(current(extracts.land())) == 49


def test_another_databases_numbering_is_rejected_until_it_is_allowed(upserts):
    upserts.drop("f", "1.csv", many(range(20)))
    upserts.drop("f", "2.csv", many(range(20), "Ben"))
    assert current(upserts.land())[0] == "0,Ada0"
    assert "20 of 20 known keys another name" in last_message(upserts)
    upserts.configure(feeds={"f": {"kind": "people", "allow_renumbering": True}})
    assert current(upserts.land())[0] == "0,Ben0"


def test_retracting_restores_the_earlier_version_and_a_file_still_there_is_read_afresh(upserts):
    upserts.drop("f", "1.csv", roster("1,Ada"))
    upserts.drop("f", "2.csv", roster("1,Wrong", "2,Wrong"))
    upserts.land().corehub("retract", "f", "2.csv")
    assert current(upserts) == ["1,Ada"]
    assert current(upserts.land()) == ["1,Wrong", "2,Wrong"]
    assert 'Did you mean "2.csv"' in upserts.corehub("retract", "f", "2.cvs", expect=2)


def test_rows_read_are_loaded_or_rejected_and_unused_columns_are_named(upserts):
    upserts.drop("f", "a.csv", "record_id,first_name,last_name,Shoe size\n1,A,B,9\n,C,D,8\n3,E\n1,G,H,7\n")
    assert upserts.land().rows("select rows_read, rows_loaded, rows_rejected, message from ledger.delivery") == [
        (4, 2, 2, "Columns not used: Shoe size.")
    ]


def test_a_file_name_that_is_not_utf8_still_loads(upserts):
    upserts.drop("f", os.fsdecode(b"caf\xe9.csv"), roster("1,Ada"))
    assert current(upserts.land()) == ["1,Ada"]


def test_a_file_in_no_feeds_folder_is_named(hub):
    for folder in ("roster", "former", "rostre", "", ".hidden"):
        hub.drop(folder, "a.csv", roster("1,Ada"))
    (hub.home.inbox / "empty").mkdir()
    hub.configure(feeds={"former": {"kind": "people"}}).land().configure(feeds={"roster": {"kind": "people"}}).land()
    strays = json.loads(hub.corehub("status", "--json"))["stray_files"]
    assert [stray["path"] for stray in strays] == ["inbox/a.csv", "inbox/rostre"]
