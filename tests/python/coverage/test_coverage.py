"""One home with a feed per case, run three times: at first, after more files, and idle."""

from datetime import date, datetime

import pytest

HEADER = "record_id,first_name,last_name,screening_date,discipline\n"
SAVED = datetime(2026, 4, 1)
EVENT_DATES = {"rule": "event_dates", "from": date(2026, 1, 1)}


def screenings(*days, discipline="Fit Feet"):
    return HEADER + "".join(f"{discipline}{day},Ada,Quist,{day},{discipline}\n" for day in days)


def march(day, hour=0):
    return datetime(2026, 3, day, hour)


@pytest.fixture(scope="module")
def hub(new_hub):
    periods = {"kind": "has_screenings", "coverage": {"rule": "file_period"}}
    dated = {"kind": "has_screenings", "coverage": EVENT_DATES}
    settling = {"rule": "file_period", "settles_after_days": {"default": 1, "fit feet": 30}}
    hub = new_hub(
        feeds={
            "daily": periods | {"coverage": settling},
            **dict.fromkeys(["monthly", "saved_early", "faulty_day"], periods),
            "late_start": periods | {"coverage": {"rule": "file_period", "from": date(2026, 2, 1)}},
            **dict.fromkeys(["mistyped", "bad_row", "bad_date", "bad_file"], dated),
            "extract": {"kind": "people", "mode": "replace", "coverage": {"settles_after_days": 2}},
            "undeclared": {"kind": "people"},
            "silent": {"kind": "people"},
        }
    )

    def drop(feed, name, content, saved=SAVED):
        return hub.drop(feed, name, content, saved)

    def build(expect):
        hub.run("--select", "+daily_records", expect=expect)
        rows = hub.records("from Datahub.FeedCoverage")
        return {row["source_feed"]: row for row in rows if row["data_kind"] != "Opening Eyes"}

    drop("daily", "2026-03-01.csv", screenings("2026-03-01"))
    drop("daily", "2026-03-02.csv", screenings("2026-03-02", discipline="Opening Eyes"))
    drop("daily", "2026-03-04.csv", screenings("2026-03-04"))
    drop("monthly", "export 2026-01.csv", screenings("2026-01-09"))
    drop("monthly", "export 2026-02.csv", HEADER)
    drop("saved_early", "20260301.csv", screenings("2026-03-01"), march(1, 15))
    drop("late_start", "2026-03-01.csv", screenings("2026-03-01"))
    for day in (1, 2, 3):
        drop("faulty_day", f"2026-03-0{day}.csv", screenings(f"2026-03-0{day}") + "short,row\n" * (day == 2))
    for feed in ("mistyped", "bad_row", "bad_date", "bad_file"):
        drop(feed, "1.csv", screenings("2026-03-01", "2026-03-05"))
    drop("bad_row", "2.csv", screenings("2026-03-09") + "short,row\n")
    drop("bad_date", "2.csv", screenings("2026-03-09", "2026-03-32"))
    drop("bad_file", "2.csv", "not,this,kind\n")
    for feed in ("bad_row", "bad_date", "bad_file"):
        drop(feed, "3.csv", screenings("2026-03-20"))
    for feed in ("extract", "undeclared"):
        drop(feed, "1.csv", "first_name,last_name\nAda,Quist\n", march(1, 6))
    first = build(expect=3)
    first_days = hub.rows("from interface.daily_records where source_feed = 'daily' and data_kind = 'Fit Feet'")

    drop("daily", "2026-03-03.csv", HEADER)
    drop("mistyped", "2.csv", screenings("2026-06-01", "2062-03-06"))
    drop("bad_row", "2.csv", screenings("2026-03-09"))
    drop("faulty_day", "2026-03-02.csv", screenings("2026-03-02"))
    (hub.home.inbox / "bad_date" / "2.csv").unlink()
    (hub.home.inbox / "bad_file" / "2.csv").unlink()
    hub.corehub("retract", "bad_file", "2.csv")
    drop("extract", "2.csv", "first_name,last_name\nBen,Rook\n", march(9, 6))
    second = build(expect=0)
    return hub, first, second, build(expect=0), first_days


@pytest.mark.parametrize(
    ("feed", "at_first", "later"),
    [
        ("daily", march(3), march(5)),
        ("monthly", march(1), march(1)),
        ("saved_early", march(1, 15), march(1, 15)),
        ("late_start", None, None),
        ("faulty_day", march(2), march(4)),
        ("mistyped", march(5), march(5)),
        ("bad_row", march(5), march(20)),
        ("bad_date", march(5), march(5)),  # taking the file away is no repair
        ("bad_file", march(5), march(20)),
        ("extract", march(1, 6), march(9, 6)),
        ("undeclared", None, None),
        ("silent", None, None),
    ],
)
def test_how_far_a_feed_is_complete_and_each_change_is_one_revision(hub, feed, at_first, later):
    _, first, second, _, _ = hub
    assert (first[feed]["complete_until"], second[feed]["complete_until"]) == (at_first, later)
    assert second[feed]["revision"] == (1 if at_first == later else 2)
    assert (first[feed] == second[feed]) == (at_first == later)


def test_an_idle_run_adds_no_revision(hub):
    _, _, second, idle, _ = hub
    assert idle == second


def test_every_revision_is_kept_with_its_run(hub):
    hub, *_ = hub
    assert hub.rows("""
        select revision, complete_until, rule from Datahub.FeedCoverageRevision join SoFlow.Log on computed_in = AssetId
        where source_feed = 'daily' and data_kind = 'Fit Feet' order by revision""") == [
        (1, march(3), "file_period@1"),
        (2, march(5), "file_period@1"),
    ]


def test_each_kind_of_data_settles_in_its_own_time(hub):
    hub, _, second, _, _ = hub
    query = "select data_kind, settled_until from Datahub.FeedCoverage where source_feed = 'daily' order by all"
    assert hub.rows(query) == [("Fit Feet", march(1)), ("Opening Eyes", march(4))]
    assert (second["extract"]["data_from"], second["extract"]["settled_until"]) == (march(1, 6), march(7, 6))
    assert second["monthly"]["settled_until"] is None


def test_a_quiet_day_reads_0_and_an_unreceived_day_reads_null(hub):
    hub, *_, first_days = hub
    assert [row[3:] for row in first_days[:4]] == [
        (1, "complete"),
        (0, "complete"),
        (None, "not_yet_known"),
        (1, "not_yet_known"),
    ]
    assert hub.rows("""
        select records, coverage_state from interface.daily_records
        where source_feed = 'daily' and data_kind = 'Opening Eyes' order by day limit 5""") == [
        (0, "settled"),
        (1, "settled"),
        (0, "settled"),
        (0, "complete"),
        (None, "not_yet_known"),
    ]


def test_the_analysts_macro_is_not_confused_by_their_own_column_names(hub):
    hub, *_ = hub
    query = """select {{ corehub.coverage_state('source_feed', 'data_kind', 'day') }} as state
        from (values ('daily', 'Fit Feet', '2026-02-28')) as mine (source_feed, data_kind, day)"""
    assert "before_data" in hub.dbt("show", "--inline", query)


def test_days_begin_at_midnight_in_the_hubs_time_zone(example):
    query = "select distinct complete_until from Datahub.FeedCoverage where source_feed = 'screenings'"
    assert example.column(query) == [march(3, 5)]
