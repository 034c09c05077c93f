"""The example's two origins, and what happens to them as more files arrive."""

import csv
import io
import re
import shutil
from datetime import datetime

import pytest
from corehub import config, warehouse
from corehub.home import PROJECT
from corehub.skills.preview import preview

SKILLS = ("--select", "+tag:skills")
TABLES = ("RefDefRelease", "SCK", "SCKSnapshot", "SCKToJobRole", "SCKToTrainingElement", "Badge", "SCKToPerson")


def refdef(hub):
    return {table: hub.rows(f"from RefDef.{table} order by id") for table in TABLES}


def roles(hub, role):
    query = """select release_name, string_agg(origin_key, ' ' order by origin_key)
        from interface.job_role_skill where job_role_id = ? group by all"""
    return dict(hub.rows(query, role))


def test_the_example_shows_every_change_type(example):
    assert example.value("select count(distinct changeType) from RefDef.SCKSnapshot") == 8


def test_a_skill_that_comes_back_has_its_roles_again_and_a_successor_inherits(example):
    assert roles(example, "official") == {"v1": "CO-2 CO-4", "v2": "CO-7", "v3": "CO-7", "v4": "CO-2 CO-7"}


def test_an_ended_mapping_stays_in_earlier_releases(example):
    assert roles(example, "assistant-coach") == {"v1": "CO-3 CO-5", "v2": "CO-5", "v4": "CO-3"}


def test_a_person_keeps_the_wording_that_was_earned(example):
    assert example.rows("""select release_name, name, current_name, relation from interface.person_skill
        where person_id = 'C-104' and origin_key = 'CO-1' order by release_id""") == [
        ("v1", "plan a session", "plan a season", "level 2"),
        ("v3", "plan a season", "plan a season", "level 3"),
    ]


def test_the_payload_is_canonical_json(example):
    assert example.rows(
        "select payloadJson, attrHash = sha256(payloadJson) from RefDef.SCKSnapshot where revision = 2"
    ) == [("""{"description":"Change a drill to suit an athlete's ability.","name":"adapt a drill or a game"}""", True)]


def test_a_release_is_valid_from_its_date_until_the_next(example):
    query = "select validFrom, validTo from RefDef.RefDefRelease where releaseName in ('v3', 'v4') order by id"
    new_york_midnights = datetime(2025, 3, 1, 5), datetime(2025, 10, 1, 4)
    assert example.rows(query) == [new_york_midnights, (new_york_midnights[1], None)]


def test_the_summary_counts_what_holds_now(example):
    assert example.rows("from interface.skill_origin_summary order by origin") == [
        ("Care", 2, "2025-06", 3, 1, 0, 3, 0, 0, 0, 2, 0),
        ("Coaching", 4, "v4", 6, 2, 7, 0, 0, 0, 0, 0, 4),
    ]


def test_a_mapping_is_traced_to_its_file(example):
    row = example.value("select id from RefDef.SCKToPerson where targetId = 'C-221'")
    assert re.search(r"certificates\.csv\nline +5\n", example.corehub("trace", "SCKToPerson", str(row)))


def test_the_documented_queries_find_rows(example):
    pages = [PROJECT / "docs" / "skills.md", PROJECT / "models" / "interface" / "skills" / "_skills.yml"]
    for page in pages:
        queries = re.findall(r"(?s)```sql\n(.*?)```", page.read_text(encoding="utf-8"))
        assert queries and all(example.rows(query) for query in queries)


def test_a_retraction_leaves_the_history_that_the_other_files_give(example_copy):
    hub, before = example_copy, refdef(example_copy)
    release = hub.drop("care_skills", "2026-06.csv", "origin_key,name\n101,wrong\n105,wrong\n")
    edit = hub.drop("skill_edits", "e.csv", "origin,origin_key,name\nCare,101,ours\nCare,105,ours\n")
    hub.run(*SKILLS)
    release.unlink()
    hub.corehub("retract", "care_skills", "2026-06.csv")
    hub.run(*SKILLS)
    assert hub.rows("""select origin_key, release_name, revision, name from interface.skill
        where origin_key in ('101', '105')""") == [("101", "2025-06", 2, "ours")]
    edit.unlink()
    hub.corehub("retract", "skill_edits", "e.csv")
    hub.run(*SKILLS)
    assert refdef(hub) == before


def test_hiding_feeds_cleaning_up_emptying_the_inbox_and_rebuilding_change_no_row(example_copy):
    hub, before, settings = example_copy, refdef(example_copy), example_copy.settings()
    gone = ("care_skills", "earned_skills")
    hub.configure(**settings | {"feeds": {name: feed for name, feed in settings["feeds"].items() if name not in gone}})
    hub.run(*SKILLS)
    assert hub.column("select distinct origin from RefDef.SCK") == ["Coaching"]
    assert not any(refdef(hub)[table] for table in ("Badge", "SCKToTrainingElement", "SCKToPerson"))
    shutil.rmtree(hub.home.inbox)
    hub.configure(**settings).corehub("cleanup")
    hub.dbt("build", "--full-refresh", *SKILLS)  # with the unit tests of the rules
    assert hub.value("select count(*) from base.bv_skills") == 21  # also those of superseded releases
    assert refdef(hub) == before


def test_later_files(example_copy):
    hub, settings = example_copy, example_copy.settings()
    for target in ("trend", "external_system", "acquire"):
        settings["feeds"][target] = {"kind": "skill_mappings", "origin": "Care", "target": target}
        hub.drop(target, "a.csv", "origin_key,target_id,release,action\n101,t,,\n201,t,,\n102,t,2026,\n104,t,,drop\n")
    hub.configure(**settings)
    hub.drop("earned_skills", "log.csv", "origin_key,target_id\nCO-8,C-300\n")
    hub.drop("skill_edits", "log.csv", "origin,origin_key,name\nCoaching,CO-8,ours\n")
    printed = hub.run(*SKILLS)
    assert re.search(r"trend +a\.csv +It waits for its skill\. +1 +3 +201", printed)
    assert re.search(r"trend +a\.csv +It waits for its release\. +1 +4 +102 +2026", printed)

    hub.drop("care_skills", "2026.csv", "origin_key,name,action,replaced_by\n201,b,new,\n104,,deleted,201\n")
    hub.drop("coaching_skills", "v5.csv", "origin_key,name,action\nCO-8,theirs,changed\n")
    hub.drop(
        "courses", "catalogue.csv", "origin_key,target_id,relation\n101,first-aid-day,x\n104,seizure-awareness,y\n"
    )
    hub.drop("earned_skills", "log.csv", "origin_key,target_id,action\nCO-8,C-300,\nCO-8,C-301,\nCO-1,C-104,deleted\n")
    hub.drop("skill_edits", "log.csv", "origin,origin_key,name\nCoaching,CO-8,ours\nCoaching,CO-1,also ours\n")
    printed = hub.run(*SKILLS)

    def mapped(table):
        return hub.column(f"""select concat_ws(' ', release_name, origin_key, relation)
            from RefDef.{table} join interface.skill_history on sckSnapshotId = snapshot_id order by all""")

    # What waited is applied, and what cannot be is still reported.
    for table in ("SCKToTrend", "SCKToExternalSystem", "SCKToAcquire"):
        assert mapped(table) == ["2025-06 101", "2026 101", "2026 102", "2026 201"]
    assert "It waits" not in printed
    assert "Its action is not" in printed and "What was earned cannot be deleted" in printed
    # An extract ends what it leaves out, from the current release on.
    assert mapped("SCKToTrainingElement") == [
        *(f"2025-06 {key} teaches" for key in (101, 102, 104)),
        *("2026 101 x", "2026 104 y", "2026 201 y"),
    ]
    # The rows that an appended file had before are not earned or edited again.
    assert hub.rows("select person_id, name from interface.person_skill where origin_key = 'CO-8' order by all") == [
        ("C-300", "ours"),
        ("C-301", "theirs"),
    ]
    assert hub.value("select count(*) from interface.person_skill where person_id = 'C-104'") == 3


def test_a_drafted_delta_proposes_successors_and_loads_as_previewed(example_copy, tmp_path):
    hub = example_copy
    (tmp_path / "list.csv").write_text(
        "origin_key,name,description\n201,Give first aid,Help.\n102,=1+1,\n202,spot heat illness,\n"
        "104,respond to a seizure,Keep a person safe during and after a seizure.\n"
    )
    printed = hub.corehub("draft-delta", "care_skills", tmp_path / "list.csv")
    delta, _, doubt = printed.rstrip("\n").rpartition("\n")
    assert doubt.startswith("102 is renamed, and 202 has its old name.")
    assert list(csv.reader(io.StringIO(delta)))[1:] == [
        ["102", "\u00a0=1+1", "", "changed", ""],
        ["101", "give first aid", "", "deleted", "201"],
        ["201", "Give first aid", "Help.", "new", ""],
        ["202", "spot heat illness", "", "new", ""],
    ]

    foreseen = previewed(hub, "care_skills", hub.drop("care_skills", "2026-06.csv", delta))
    assert foreseen.counts == {"created": 2, "changed": 1, "deleted": 1}
    hub.run(*SKILLS)
    changes = hub.rows("""select origin_key, change_type, name, previous_name from interface.skill_change
        where release_name = '2026-06' order by all""")
    assert changes == sorted((r["origin_key"], r["change_type"], r["name"], r["previous_name"]) for r in foreseen.rows)
    assert ("102", "UPDATED", "=1+1", "spot heat illness") in changes


def previewed(hub, feed, path):
    with warehouse.read(hub.home) as db:
        return preview(db, config.load(hub.home).feeds[feed], path)


@pytest.mark.parametrize(
    ("feed", "content", "counts"),
    [
        ("skill_edits", "origin,origin_key,name\nCare,101,ours\nCare,102,spot heat illness\n", {"changed": 1}),
        ("earned_skills", "origin_key,target_id\nCO-1,C-104\n", {"created": 1}),
        (
            "courses",
            "origin_key,target_id,relation\n101,first-aid-day,teaches\n102,first-aid-day,needs\n102,b,\n9,b,\n",
            {"created": 1, "changed": 1, "deleted": 1, "waiting": 1},
        ),
    ],
)
def test_edits_and_mappings_are_previewed(example, tmp_path, feed, content, counts):
    (tmp_path / "new.csv").write_text(content)
    assert {effect: n for effect, n in previewed(example, feed, tmp_path / "new.csv").counts.items() if n} == counts


def test_a_preview_gives_the_reason_for_a_rejection(example, tmp_path):
    (tmp_path / "v0.csv").write_text("origin_key,name\na,b\n")
    assert "v0.csv: its name sorts before v4" in previewed(example, "coaching_skills", tmp_path / "v0.csv").rejected
