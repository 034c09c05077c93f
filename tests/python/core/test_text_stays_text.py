"""Quotes, braces, Jinja and SQL are text wherever a user puts them."""

import json

TEXT = """O'x "y" {{ 7 * 7 }} {% raw %} {0} $1 %s [bold]'); drop table Core.Person; --"""


def test_in_a_feeds_name_a_files_name_a_header_and_a_cell(new_hub):
    feed = {"kind": "has_screenings", "system": TEXT, "metrics": "all"}
    coverage = {"rule": "event_dates", "from": "2026-01-01", "settles_after_days": {"default": 1, TEXT: 2}}
    hub = new_hub(
        feeds={TEXT: feed | {"coverage": coverage}},
        destinations={TEXT: {"format": "duckdb", "models": ["person", "daily_records"]}},
    )
    row = dict.fromkeys(["record_id", "first_name", "last_name", "program", "birth_date", "discipline", TEXT], TEXT)
    hub.drop(TEXT, f"{TEXT}.csv", [row | {"screening_date": "2026-03-14"}])
    hub.drop(TEXT, f"{TEXT} 2.csv", [{TEXT: TEXT}])

    assert f"{TEXT} 2.csv" in hub.run(expect=3)
    assert hub.rows("""
        select FeedName, SourceName, FirstName, OrganizationName, DisciplineName, MetricName, MetricVarChar
        from Core.Source join Core.Person using (SourceId) join Core.Organization using (SourceId)
        join Core.Discipline using (SourceId) join Core.Measure using (SourceId) join Core.Metric using (MetricId)
        where MetricType = 'health'""") == [(TEXT,) * 7]
    assert hub.rows("select source_feed, data_kind from Datahub.FeedCoverage") == [(TEXT, TEXT)]
    assert hub.column("select value from Datahub.row_problem") == [TEXT]
    assert (hub.home.published / f"{TEXT}.duckdb").exists()
    assert f"{TEXT}.csv" in hub.corehub("trace", "Person", "1")
    assert json.loads(hub.corehub("status", "--json", expect=3))["rejected_files"][0]["feed"] == TEXT

    hub.corehub("retract", TEXT, f"{TEXT}.csv")
    assert hub.column("select status from Datahub.diffusion_crt order by all") == ["rejected", "retracted"]
