"""Rows and ids last, whatever is run again, rebuilt or reconfigured."""

from datetime import datetime

KEPT = ["Core", "GMS", "HAS", "RefDef", "Datahub", "interface"]
CLOCKED = ["slate_refresh", "integration_crt"]
UP_TO_CORE = ["--select", "+core_measure", "+core_person_resolved"]


def every_row(hub):
    tables = hub.column(
        """select table_schema || '.' || table_name from information_schema.tables
        where list_contains(?, table_schema) and not list_contains(?, table_name)""",
        KEPT,
        CLOCKED,
    )
    return {table: hub.rows(f"from {table} order by all") for table in tables}


def test_a_second_run_and_a_full_refresh_change_no_row(example, example_copy):
    before = every_row(example)
    assert len(before) > 40
    example_copy.run()
    assert every_row(example_copy) == before
    example_copy.dbt("build", "--full-refresh", "--exclude-resource-type", "unit_test")
    assert every_row(example_copy) == before


def test_a_feed_taken_out_is_hidden_and_comes_back_with_its_ids(example, example_copy):
    ids = """select MeasureId, ObservationId, PersonId, Person.SourceRecordId, Person.CreatedDateTime, FeedName
        from Core.Measure join Core.Observation using (ObservationId, SourceId)
        join Core.Person using (PersonId, SourceId) join Core.Source using (SourceId) order by all"""
    settings = example.settings()
    others = {name: feed for name, feed in settings["feeds"].items() if name != "games"}
    example_copy.drop("newcomers", "a.csv", "record_id,first_name,last_name\n1,Ines,Okafor\n")
    example_copy.configure(**settings | {"feeds": others | {"newcomers": {"kind": "people"}}}).run(*UP_TO_CORE)
    assert example_copy.rows(ids) == [row for row in example.rows(ids) if row[-1] != "games"] != example.rows(ids)
    assert example_copy.value("select max(PersonId) from Core.Person") == 1 + example.value(
        "select max(PersonId) from Core.Person"
    )

    for file in (example_copy.home.inbox / "games").iterdir():
        file.unlink()
    example_copy.configure(**settings).run(*UP_TO_CORE)
    assert example_copy.rows(ids) == example.rows(ids)


def test_no_feed_or_no_file_gives_empty_tables_and_a_silent_feed_is_overdue(new_hub):
    feeds = {"games": {"kind": "gms_entries"}, "roster": {"kind": "people", "expect_every": "7d"}}
    hub = new_hub(feeds=feeds)
    hub.drop("roster", "a.csv", "first_name,last_name\n", saved=datetime(2020, 1, 1))
    printed = hub.run(expect=3)
    assert "roster" in printed.partition("verdue")[2]
    assert {table for table, rows in every_row(hub).items() if rows and not table.startswith("Datahub")} == {
        "Core.Source"
    }

    hub.drop("roster", "b.csv", "first_name,last_name\nInes,Okafor\n")
    hub.land().corehub("status", expect=0)
