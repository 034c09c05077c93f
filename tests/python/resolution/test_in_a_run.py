import json

import duckdb
import pytest
from matching import groups, match, precision_and_f1, public, record, resolved, unlabelled

MATCHING = ("--select", "+core_person_resolved")
FEEDS = {"roster": {"kind": "people", "mode": "replace"}, "decisions": {"kind": "match_decisions"}}
PEOPLE = {
    "a1": "KATHARINE,LINDQVIST,~1/1/1994,F,Texas",
    "a2": "Katharine,Lindqvist,1994-03-17,F,Texas",
    "a3": "KATHARINE,Lindqvist,~1/1/1994,,SO Texas",
    "a4": "Kate,Unknown,1994-03-17,F,Texas",
    "b1": "Ann,Lee,1990-02-13,F,Ohio",
    "b2": "Ann,Lee,1961-08-30,F,Ohio",
    "b3": "Ann,Lee,,F,Ohio",
    "c1": "Cal,Roy,2001-11-30,M,Iowa",
    "c2": "Cal,Roy,2001-11-30,M,Iowa",
    "d1": "Dora,Ekdahl,1984-07-25,F,Ohio",
    "e1": "Emil,Novak,1977-10-19,M,Ohio",
}
GOLDEN = """
    select first_name, last_name, birth_date::text, gender, lower(program) like '%texas', record_count
    from interface.person order by all"""


@pytest.mark.parametrize(
    ("name", "yardstick"), [("febrl3", 0.9239), ("essnet", 0.9329), ("historical", 0.8161), ("foreigners", 0.0945)]
)
def test_public_files_have_far_fewer_errors_than_with_stock_splink(name, yardstick, new_hub, tmp_path):
    records, hub = public(name), new_hub(feeds=FEEDS)
    hub.drop("roster", "people.csv", unlabelled(records))
    hub.run(*MATCHING)
    assert hub.value("select count(*) from Core.PersonResolved") == len(records)
    precision, f1 = precision_and_f1(records, resolved(hub))
    assert 1 - f1 <= 0.7 * (1 - yardstick)
    assert f1 >= 0.85 if name == "foreigners" else precision >= 0.95
    if name == "febrl3":
        assert groups(match(tmp_path, records)) == groups(resolved(hub))


def test_a_stewards_week(new_hub):
    hub = new_hub(feeds=FEEDS)

    def run(day, people, decisions=""):
        hub.drop("roster", f"{day}.csv", [record(text, record_id=key) for key, text in people.items()])
        rows = [each.split() for each in decisions.split(",") if each]
        if rows:
            header = "left_feed,left_record_id,right_feed,right_record_id,decision\n"
            hub.drop("decisions", f"{day}.csv", header + "".join("roster,{},roster,{},{}\n".format(*r) for r in rows))
        hub.run("--select", "+person", "+match_review", "+core_person_uuid_redirect")

    def review():
        return set(map(frozenset, hub.rows("select left_record_id, right_record_id from interface.match_review")))

    run(1, PEOPLE)
    first = resolved(hub)
    assert ("Katharine", "Lindqvist", "1994-03-17", "Female", True, 4) in hub.rows(GOLDEN)
    assert review() >= {frozenset({"b1", "b3"}), frozenset({"b2", "b3"})}

    # A correction, a removal, a person who leaves, and decisions of which two cannot be heeded.
    people = {key: text for key, text in PEOPLE.items() if key not in ("a2", "e1")}
    people["d1"] = "Dorothea,Ekdahl,1984-07-25,F,Texas"
    decisions = "b2 b3 same,b1 b3 same,b1 b2 different,c1 c2 different,c1 nobody same"
    run(2, people, decisions)
    second = resolved(hub)
    assert second["b1"] == second["b3"] != second["b2"]
    assert second["c1"] == first["c1"] != second["c2"]
    assert second["d1"] == first["d1"]
    assert hub.rows("select OldPersonUuid, PersonUuid from Core.PersonUuidRedirect") == [(first["b3"], first["b1"])]
    assert not any(pair & {"b1", "b2", "b3", "c1"} for pair in review())
    unheeded = json.loads(hub.corehub("status", "--json"))["unheeded_decisions"]
    assert [each["line"] for each in unheeded] == [6, 2]
    stepwise = hub.rows(GOLDEN)
    assert ("Dorothea", "Ekdahl", "1984-07-25", "Female", True, 1) in stepwise
    assert set(hub.column("select person_uuid from interface.person")) == set(second.values())

    printed = hub.dbt(
        "run", "--select", "person_resolution", "person_golden", "--full-refresh", env={"PYTHONPROFILEIMPORTTIME": 1}
    )
    assert hub.rows(GOLDEN) == stepwise
    assert hub.rows("from integration.person_resolution") == [(0, 0, False)]
    assert "corehub.resolution.people" in printed
    assert " splink" not in printed


def test_the_charts_of_a_pair_need_no_network(example, page, tmp_path):
    left, right = example.value("""
        select [min(PersonId), max(PersonId)] from Core.PersonResolved
        group by PersonUuid order by count(*) desc, 1 limit 1""")
    example.corehub("explain", str(left), str(right), "--out", tmp_path / "why.html")
    page.goto((tmp_path / "why.html").as_uri())
    assert "one person" in page.inner_text("h1")
    assert "birth_date" in page.locator("#chart0 svg").text_content()
    assert "Day and month swapped" in page.locator("#chart1 svg").text_content()
    assert "No record has the PersonId 999999" in example.corehub("explain", str(left), "999999", expect=2)


def test_a_changed_rule_revises_every_golden_record(example, example_copy):
    with duckdb.connect(example_copy.home.warehouse) as db:
        db.execute("update integration.person_golden set first_name = 'By an older rule', rules_version = 'older'")
    example_copy.run("--select", "person_golden")
    assert example_copy.rows("from interface.person order by all") == example.rows("from interface.person order by all")
