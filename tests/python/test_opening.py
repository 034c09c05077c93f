"""One run at a time, owner-only, and never a format from a later release."""

import duckdb
import pytest


@pytest.mark.parametrize("read_only", [True, False])
def test_a_warehouse_held_open_elsewhere_gets_a_plain_message(hub, read_only):
    with duckdb.connect(hub.land().home.warehouse, read_only=read_only):
        [line] = hub.run(expect=1).splitlines()
    assert "is in use by process" in line


def test_only_the_owner_can_read_the_warehouse(example):
    assert example.home.warehouse.stat().st_mode & 0o777 == 0o600


def test_a_warehouse_from_a_later_release_is_refused_untouched(new_hub):
    hub = new_hub().land()
    with duckdb.connect(hub.home.warehouse) as db:
        db.execute("update state.warehouse set format = format + 1")
    before = hub.home.warehouse.read_bytes()
    for printed in (hub.run(expect=2), hub.corehub("status", expect=2), hub.dbt("build", expect=2)):
        assert "from a later release" in printed
    assert hub.home.warehouse.read_bytes() == before


def test_query_only_reads(example):
    assert "runs one SELECT" in example.corehub("query", "drop table Core.Person", expect=2)
    assert "Traceback" not in example.corehub("query", "select nothing from Core.Person", expect=2)


def test_query_prints_csv_in_which_no_cell_is_a_formula(example):
    printed = example.corehub("query", "--csv", "select '=1+1' as a, -2 as b, '+1 555 0100' as c, null as d")
    assert printed == "a,b,c,d\n'=1+1,-2,+1 555 0100,\n"
