"""Three days of one hub that pulls five instances. Each fixture is a day; its tests read what that day left."""

import json
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import duckdb
import pytest
from admissions import CANARY, DATES, DEANS, FUTURE, ONLY_SLATE, PAST, application, person, sightings
from vendors import HASH, LOGIN_PAGE, Reply, rows, serving

# A zone whose date is not UTC's, and where midnight is at least an hour away.
ZONE = "Etc/GMT+12" if datetime.now(UTC).hour < 11 else "Etc/GMT-14"
TODAY = datetime.now(ZoneInfo(ZONE)).date()
PASSWORD = "secret-password-88"
LATER = "Yx3later"  # the race of somebody who is shown on the first day only
URLS = {}  # by the environment variable that holds each

TUF_PEOPLE = [
    person("001", "Amara Okonkwo", "1990-01-13", "Asian", gpa="3.9", tribe="Tlingit", new_field=CANARY),
    person("today", "Teodor Vlasak", "1991-02-14", "White"),
    person("reapplies", "Ines Quintanilla", "1992-03-15", LATER, tribe=LATER),
    person("leaves", "Haruto Shimabukuro", "1993-04-16", "Asian"),
    person("tomorrow", "Maren Lindqvist", "1994-05-17", gpa="3.1", tribe=CANARY, hispanic=CANARY),
    person("undated", "Desmond Achebe", "1995-06-18"),
    person("prospect", "Callum Brathwaite", CANARY),
    person("rejected", "Noor Haddadin", "1996-07-19"),
    person("elsewhere", "Kekoa Makuakane", "1997-08-20"),
    person("renamed", "Odalys Ferreiro", "1998-09-21", email="O.F@example.org"),
    person("deferred", "Bartholomew Ngata", "1987-10-23"),
    person("overwritten", "Ysolde Marchetti", "1986-11-24"),
    person("repeated", "Fenwick Oyelaran", "1985-12-25", "White"),
]
TUF_APPLICATIONS = [
    *(application(one, PAST) for one in ["reapplies", "leaves", "undated", "rejected", "elsewhere", "renamed"]),
    application("001", " fall  2020", essay="on Tlingit history", race="Asian"),
    application("today", "Today"),
    application("tomorrow", "Tomorrow", essay=CANARY, race=CANARY),
    application("undated", "Winter Session"),
    application("rejected", FUTURE, application_id=None, essay=CANARY),
    application("not in the person query", PAST, essay=CANARY),
    # The last row of an id wins, but the earlier one may be the truth.
    application("deferred", FUTURE, application_id="A1"),
    application("deferred", PAST, application_id="A1"),
    application("overwritten", PAST),
    application("overwritten", FUTURE, application_id="A2"),
    application("nobody", FUTURE, application_id="A2"),
    application("repeated", PAST, status="Waitlisted"),
    application("repeated", PAST, status="Decided"),
]
TUH_PEOPLE = [
    person("001", "Linh Truong", "1999-10-22"),
    person("2", "Kekoa Makuakane", "1997-08-20"),
    person("3", "Dolly Wexford", None, email="o.f@example.org"),
]
OTHERS = {"tup": "Emeka Nwachukwu", "tuv": "Saoirse Devanney", "tug": "Rafael Montenegro"}


@pytest.fixture(scope="module")
def server():
    with serving() as started:
        yield started


def day(hub, expect, folder):
    """Runs, and keeps a copy of the home as the run left it."""
    environment = {"SLATE_PASSWORD": PASSWORD, "NO_PROXY": "127.0.0.1"} | URLS
    printed = hub.run(*ONLY_SLATE, expect=expect, env=environment)
    status = hub.corehub("status", "--json", expect=expect)
    return SimpleNamespace(hub=hub.copy_to(folder), printed=[printed, status], status=json.loads(status))


@pytest.fixture(scope="module")
def live(new_hub, server):
    replies = {"tuf_person": TUF_PEOPLE, "tuf_application": TUF_APPLICATIONS, "tuh_person": TUH_PEOPLE}
    replies["tuh_application"] = [application(one["person_id"], FUTURE) for one in TUH_PEOPLE]
    for at, (instance, name) in enumerate(OTHERS.items()):
        replies[f"{instance}_person"] = [person("9", name, f"198{at}-11-2{at}", "White")]
        replies[f"{instance}_application"] = [application("9", PAST)]
    feeds = {"dates": {"kind": "race_release_dates"}}
    for name, records in replies.items():
        URLS[name.upper()] = server.query(name, rows(*records))
        login = {"url": f"${{{name.upper()}}}", "username": "hub", "password": "${SLATE_PASSWORD}"}
        feeds[name] = {"kind": f"slate_{name[4:]}", "instance": name[:3]} | login
    feeds["tuf_person"]["extra_columns"] = {"gpa": "open", "tribe": "protected"}
    feeds["tuf_application"]["extra_columns"] = {"essay": "protected", "race": "open"}
    destinations = {name: {"format": name, "models": DEANS} for name in ("duckdb", "parquet", "csv")}
    hub = new_hub(timezone=ZONE, feeds=feeds, destinations=destinations)
    near = {"Today": TODAY, "Tomorrow": TODAY + timedelta(days=1)}
    hub.drop("dates", "dates.csv", DATES + [{"school": "TUF", "term": t, "release_date": d} for t, d in near.items()])
    return hub


@pytest.fixture(scope="module")
def first(live, tmp_path_factory):
    return day(live, 0, tmp_path_factory.mktemp("first"))


@pytest.fixture(scope="module")
def second(live, first, server, tmp_path_factory):
    """One instance changes, three fail, and a dean has the published database open all the while."""
    people = [one for one in TUF_PEOPLE if one["person_id"] != "leaves"]
    people[0] = people[0] | {"citizenship": "Canada"}
    server.query("tuf_person", rows(*people, person("new", "Winona Yellowbird", "1989-12-24", "White")))
    applications = [one for one in TUF_APPLICATIONS if one["person_id"] not in ("leaves", "rejected")]
    more = [application("reapplies", FUTURE), application("new", PAST), application("rejected", FUTURE)]
    server.query("tuf_application", rows(*applications, *more))
    server.query("tup_person", Reply(status=503, headers={"Retry-After": 0}))
    server.query("tuv_person", Reply(rows(), delay=10))
    server.query("tug_person", LOGIN_PAGE)
    settings = live.settings()
    settings["feeds"]["tuv_person"]["timeout"] = 1
    live.configure(**settings)
    with duckdb.connect(live.home.published / "duckdb.duckdb", read_only=True) as dean:
        found = day(live, 3, tmp_path_factory.mktemp("second"))
        found.dean_saw = [row[0] for row in dean.execute("select person_id from slate_person").fetchall()]
    return found


@pytest.fixture(scope="module")
def third(live, second, server, tmp_path_factory):
    """After a cleanup, and three days on, one instance is still down."""
    invalidated = "select count(*) from raw.slate_person where person_id = 'leaves'"
    before = live.value(invalidated)
    live.corehub("cleanup")
    cleaned = before, live.value(invalidated)
    with duckdb.connect(live.home.warehouse) as db:
        db.execute("update ledger.delivery set confirmed_time = confirmed_time - interval 3 day")
    server.query("tuv_person", Reply(status=401))
    found = day(live, 3, tmp_path_factory.mktemp("third"))
    found.cleaned = cleaned
    return found


def published(day, query):
    with duckdb.connect(day.hub.home.published / "duckdb.duckdb", read_only=True) as db:
        return db.execute(query).fetchall()


def reasons(day, instance="tuf"):
    return dict(published(day, f"select person_id, mask_reason from slate_person where instance = '{instance}'"))


def test_race_is_shown_only_where_every_rule_allows(first):
    assert reasons(first) == {
        "001": None,
        "today": None,
        "reapplies": None,
        "leaves": None,
        "tomorrow": "future_release_date",
        "undated": "undated_term",
        "prospect": "no_application",
        "rejected": "rejected_application",
        "elsewhere": "possible_match",
        "renamed": "possible_match",
        "deferred": "rejected_application",
        "overwritten": "rejected_application",
        "repeated": None,
    }
    query = "select instance, race, hispanic, race_masked from slate_person where person_id = '001' order by 1"
    assert published(first, query) == [("tuf", "Asian", True, False), ("tuh", None, None, True)]


def test_protected_extras_follow_the_mask(first):
    people = dict(published(first, "select person_id, extra from slate_person where extra is not null"))
    assert json.loads(people["001"]) == {"gpa": "3.9", "tribe": "Tlingit"}
    assert json.loads(people["tomorrow"]) == {"gpa": "3.1"}
    query = "select person_id, extra ->> 'essay' from slate_application where extra is not null"
    assert published(first, query) == [("001", "on Tlingit history")]


def test_status_counts_the_masked_and_lists_undated_terms(first):
    assert {row["reason"]: row["people"] for row in first.status["masked_people"]} == {
        "future_release_date": 4,
        "possible_match": 2,
        "no_application": 1,
        "rejected_application": 3,
        "undated_term": 1,
    }
    assert first.status["undated_terms"] == [{"school": "tuf", "term": "Winter Session", "applications": 1}]


def test_a_masked_race_is_nowhere_after_a_good_run(first):
    traced = first.hub.corehub("trace", "slate_person", "tomorrow")
    assert "duckdb.slate_person" in traced
    assert sightings(first.hub, CANARY, traced, *first.printed) == []
    assert len(sightings(first.hub, LATER)) >= 4  # the search does find a race that is shown


def test_additions_changes_and_removals_show_after_a_run(second):
    assert ("new" in reasons(second), "leaves" in reasons(second)) == (True, False)
    assert published(second, "select person_id from slate_person where citizenship = 'Canada'") == [("001",)]
    assert published(second, "from slate_application where person_id = 'leaves'") == []


def test_somebody_who_applies_again_is_gone_from_every_published_byte(second):
    assert reasons(second)["reapplies"] == "future_release_date"
    assert sightings(second.hub, LATER, *second.printed) == []
    assert sightings(second.hub, CANARY, *second.printed) == []


def test_failing_instances_keep_their_last_good_data(first, second):
    assert [row["feed"] for row in second.status["failed_pulls"]] == ["tug_person", "tup_person", "tuv_person"]
    assert [reasons(second, instance) for instance in OTHERS] == [{"9": None}] * 3
    query = """select feed, last_success, last_attempt > last_success, "rows", problem from slate_refresh
        where feed in ('tug_person', 'tuh_person') order by feed"""
    (failed_before, fine_before), (failed, fine) = published(first, query), published(second, query)
    assert failed[1:4] == (failed_before[1], True, 1)
    assert "login page" in failed[4]
    assert fine[1] > fine_before[1]
    assert fine[2:] == (False, 3, None)


@pytest.mark.parametrize("secret", [HASH, PASSWORD, "manage/query"])
def test_no_secret_is_printed_or_stored(second, secret):
    assert sightings(second.hub, secret, *second.printed) == []
    assert secret.encode() not in second.hub.home.warehouse.read_bytes()


def test_a_reader_keeps_the_old_version_whole(first, second):
    assert second.dean_saw == [row[0] for row in published(first, "select person_id from slate_person")]


def test_cleanup_removes_what_was_invisible_and_nothing_else(second, third):
    assert third.cleaned == (1, 0)
    query = "select instance, person_id, citizenship, delivery_id from slate_person order by all"
    assert published(third, query) == published(second, query)


def test_one_stale_feed_masks_everybody(third):
    query = "select distinct mask_reason, race, hispanic, ipeds_classification from slate_person"
    assert published(third, query) == [("stale_feed", None, None, None)]
    assert "tug_person, tup_person, tuv_person" in third.printed[0]
    assert sightings(third.hub, "Tlingit", *third.printed) == []
