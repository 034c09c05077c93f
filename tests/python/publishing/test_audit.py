"""An analyst's own project, with a destination for each of many models, good and bad."""

import json
from types import SimpleNamespace

import pytest
import yaml
from admissions import CANARY, DATES, FUTURE, PAST, application, person, sightings
from hub import BIN, Hub, call

MASKED, UNMASKED = "{{ ref('slate_person') }}", "{{ ref('u_slate_person') }}"
TABLE = "{{ config(materialized='table') }} "
SAFE = {
    "by_race": f"select race, count(*) as people from {MASKED} group by race",
    "names": "select first_name from {{ ref('p_slate_identity') }}",
    "steps": """with recursive raw as (from {{ ref('inlined') }}), n as (select 1 as i union all from n where i < 1)
        select race, i from raw, n, range(1)""",
    "statuses": "{{ config(materialized='incremental') }} select status from {{ ref('slate_application') }}",
    "indexed": "{{ config(materialized='table', post_hook='create index i on {{ this }} (one)') }} select 1 as one",
}
LEAKY = {  # the model, and what is said about it
    "renamed": (f"select person_id, lower(race) as hobby from {UNMASKED}", "without the mask"),
    "filtered": ("select person_id from {{ ref('renamed') }} where hobby > 'm'", "without the mask"),
    "from_raw": (f"select (select max(race) from raw.slate_person) as x from {MASKED}", "reads raw.slate_person"),
    "from_view": (f"from {MASKED} union all by name from base.bv_slate_person", "reads base.bv_slate_person"),
    "via_view": ("from {{ ref('from_view') }}", "from_view reads base.bv_slate_person"),
    "from_source": (
        f"select s.race from {{{{ source('raw', 'slate_person') }}}} s, {MASKED}",
        "reads raw.slate_person",
    ),
    "from_file": ("from 'inbox/people/people.csv'", "reads inbox/people/people.csv"),
    "from_reader": ("from read_csv('inbox/people/*.csv')", "reads read_csv()"),
    "from_text": (f"select q.race from query_table('raw.slate_person') q, {MASKED}", "reads query_table()"),
    "hoarded": (f"{{{{ config(materialized='incremental') }}}} from {MASKED}", "(incremental) keeps rows"),
    "from_snapshot": ("from {{ ref('history') }}", "history (snapshot) keeps rows"),
    "hooked": (
        "{{ config(materialized='table', post_hook='insert into {{ this }} select race from raw.slate_person') }}"
        f"select race from {MASKED}",
        "has a hook",
    ),
    "compiled_in": (
        "{% if execute %} select {{ run_query('select count(race) from raw.slate_person')[0][0] }} as n {% endif %}"
        f" from {MASKED}",
        "while it is compiled",
    ),
    "in_python": (None, "is a Python model"),
}
BROKEN = {
    "cast_race": TABLE + f"select race::integer as n from {UNMASKED} where person_id = '2'",
    "cast_raw": TABLE + f"select error(max(r.race)) from raw.slate_person r, {MASKED}",
}
FILES = {
    "models/inlined.sql": f"{{{{ config(materialized='ephemeral') }}}} from {MASKED}",
    "models/in_python.py": """def model(dbt, session):
    dbt.ref("slate_person")
    return session.sql("from raw.slate_person")""",
    "models/cast_in_python.py": """def model(dbt, session):
    return int(dbt.ref("u_slate_person").max("race").fetchone()[0])""",
    "snapshots/history.sql": f"""{{% snapshot history %}}
        {{{{ config(unique_key='person_id', strategy='check', check_cols='all') }}}}
        select person_id, race from {MASKED}
        {{% endsnapshot %}}""",
    "tests/cast_in_test.sql": "from {{ ref('renamed') }} where {{ env_var('CAST', '0') }} and hobby::integer > 0",
    "tests/few_people.sql": "select count(*) from {{ ref('p_slate_identity') }} having count(*) > 2",
}


def write(hub, files):
    for name, text in files.items():
        (hub.root / name).parent.mkdir(exist_ok=True)
        (hub.root / name).write_text(text)


@pytest.fixture(scope="module")
def analyst(tmp_path_factory):
    hub = Hub(tmp_path_factory.mktemp("analyst"))
    call([BIN / "corehub", "init", hub.root, "--project"])
    public = SAFE | {name: query for name, (query, _) in LEAKY.items()} | BROKEN
    write(hub, FILES | {f"models/{name}.sql": query for name, query in public.items() if query})
    declared = [
        {"name": name, "config": {"access": "public", "group": "slate"}} for name in [*public, "cast_in_python"]
    ]
    sources = [{"name": "raw", "tables": [{"name": "slate_person"}]}]
    write(hub, {"models/models.yml": yaml.safe_dump({"models": declared, "sources": sources})})
    hub.configure(
        feeds={
            "people": {"kind": "slate_person", "instance": "tuf"},
            "applications": {"kind": "slate_application", "instance": "tuf"},
            "dates": {"kind": "race_release_dates"},
        },
        destinations={name: {"format": "csv", "models": [name]} for name in [*public, "daily_records"]},
    )
    people = [person("1", "Amara Okonkwo", "1990-01-13", "Asian"), person("2", "Linh Truong", "1999-10-22")]
    hub.drop("people", "people.csv", people)
    hub.drop("applications", "applications.csv", [application("1", PAST), application("2", FUTURE)])
    hub.drop("dates", "dates.csv", DATES)
    return hub


def outcome(hub, printed):
    status = hub.corehub("status", "--json", expect=None)
    destinations = {row["destination"]: row for row in json.loads(status)["destinations"]}
    return SimpleNamespace(destinations=destinations, canaries=sightings(hub, CANARY, printed, status), printed=printed)


@pytest.fixture(scope="module")
def first(analyst):
    """The selection leaves out what daily_records needs."""
    return outcome(analyst, analyst.run("--select", "+package:hub", "integration_ref", "integration_crt", expect=1))


@pytest.fixture(scope="module")
def second(analyst, first):
    """A third person makes a data test fail, far upstream."""
    before = (analyst.home.published / "by_race" / "by_race.csv").read_text()
    path = analyst.home.inbox / "people" / "people.csv"
    path.write_text(path.read_text() + "3,Noor,Haddadin,1996-07-19,White,0,White\n")
    found = outcome(analyst, analyst.run("--select", "+by_race", "+names", "+daily_records", "indexed", expect=1))
    found.before = before
    return found


@pytest.mark.parametrize("name", SAFE)
def test_a_model_built_on_the_mask_or_without_race_is_published(first, name):
    assert (first.destinations[name]["last_attempt"], first.destinations[name]["why"]) == ("published", None)


@pytest.mark.parametrize("name", LEAKY)
def test_a_model_that_could_hold_unmasked_race_is_not(analyst, first, name):
    assert first.destinations[name]["last_attempt"] == "failed"
    assert LEAKY[name][1] in first.destinations[name]["why"]
    assert not (analyst.home.published / name).exists()


def test_an_error_that_would_quote_race_is_withheld(analyst, first):
    withheld = analyst.column("select Name from SoFlow.Log where Message like '%withheld%' order by Name")
    assert withheld == ["cast_in_python", "cast_race", "cast_raw"]
    assert "Conversion Error" in first.printed
    assert first.canaries == []


def test_plain_dbt_withholds_it_too_even_from_its_debug_log(analyst, first, tmp_path):
    copy = analyst.copy_to(tmp_path)
    printed = copy.dbt("build", "--select", "cast_race", "cast_in_test", expect=1, env={"CAST": "true"})
    assert "ERROR=2" in printed
    assert sightings(copy, CANARY, printed) == []


def test_a_selection_that_leaves_part_unbuilt_skips_the_destination(analyst, first):
    assert first.destinations["daily_records"]["last_attempt"] == "skipped"
    assert "--select left out" in first.destinations["daily_records"]["why"]


def test_a_failing_test_stops_the_destinations_that_depend_on_it_and_no_other(analyst, second):
    for name in ("by_race", "names"):
        assert second.destinations[name]["why"] == "Not published, because few_people failed."
    assert (analyst.home.published / "by_race" / "by_race.csv").read_text() == second.before
    assert [second.destinations[name]["last_attempt"] for name in ("daily_records", "indexed")] == ["published"] * 2
    assert second.canaries == []


@pytest.mark.parametrize(
    ("model", "said"),
    [("by_rase", 'unknown model "by_rase". Did you mean "by_race"?'), ("u_slate_person", "is not public")],
)
def test_only_a_public_model_can_be_listed(analyst, first, tmp_path, model, said):
    copy = analyst.copy_to(tmp_path).configure(destinations={"deans": {"format": "csv", "models": [model]}})
    assert said in copy.run(expect=2)


def test_the_ledger_says_what_readers_have_had_and_which_deliveries_fed_it(analyst, second):
    history = """
        select integration_crt.status, row_count, valid_to = '9999-12-31', len(deliveries)
        from Datahub.integration_crt inner join Datahub.integration_ref using (integration_id)
        inner join SoFlow.Log using (AssetId)
        where integration_name = ? and destination_system = 'csv' order by valid_from"""
    assert analyst.rows(history, "by_race") == [
        ("published", 2, True, 3),
        ("failed", None, False, 0),
    ]
