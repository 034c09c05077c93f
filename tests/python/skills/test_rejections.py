"""A release is applied whole or not at all. These only land files."""

import pytest
from corehub import config, warehouse
from corehub.errors import UsageError
from corehub.kinds import load_kinds
from corehub.landing import withdrawal

V1 = "origin_key,name\n" + "".join(f"k{number},skill {number}\n" for number in range(100))
DELTA = "origin_key,name,action,replaced_by\n"
FEEDS = {
    "s": {"kind": "skills", "origin": "O"},
    "edits": {"kind": "skill_edits"},
    "people": {"kind": "skill_mappings", "origin": "O", "target": "person"},
    "roles": {"kind": "skill_mappings", "origin": "O", "target": "job_role", "mode": "replace"},
}


@pytest.fixture
def hub(hub):
    hub.configure(feeds=FEEDS).drop("s", "v1.csv", V1)
    return hub.land()


def imported(hub, kind="skills"):
    return hub.column("select stem from ledger.history where kind = ? order by delivery_no", kind)


def rejected(hub):
    return dict(hub.rows("select file_name, message from ledger.present where status = 'rejected'"))


def retract(hub, feed, name):
    with warehouse.write(hub.home) as db:
        withdrawal.retract(db, load_kinds(), feed, name)
    (hub.home.inbox / feed / name).unlink(missing_ok=True)


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("v2.csv", V1 + ",no key\n", "line 102: origin_key: The cell is empty"),
        ("v2.csv", V1 + "k100,\n", "line 102: the skill has no name"),
        ("v2.csv", V1 + "k100,one,two\n", "line 102: The header has 2 cells, and the row 3"),
        ("v2.csv", V1 + "k0,other\n", "line 2: Line 102 has the same key and other values."),
        ("v2.csv", V1[: V1.index("k49,")], "it would remove 51 of 100 records"),
        ("v2.csv", DELTA + "".join(f"k{n},,deleted,\n" for n in range(51)), "it would remove 51 of 100 records"),
        ("v2.csv", DELTA + "k0,a,Removed,\n", 'line 2: action "Removed": This is not one of'),
        ("v2.csv", DELTA + "k0,a,,\n", "line 2: action: The cell is empty"),
        ("v2.csv", DELTA + "x,a,changed,\ny,,deleted,\n", 'line 2: "x" is changed, but O has no such skill'),
        ("v2.csv", DELTA + "k0,,deleted,x\n", 'line 2: replaced_by names "x"'),
        ("v2.csv", DELTA + "k0,,deleted,k0\n", "replaced by itself"),
        ("v2.csv", DELTA + "k0,a,changed,k1\n", "a skill that is replaced is deleted"),
        ("v2.csv", "concept URI,field,old value,new value,action\nk0,altLabel,a,,Removed\n", "full list of skills"),
        ("v0.csv", V1 + "k100,new\n", "sorts before v1"),
        ("v1.csv", V1 + "k100,new\n", "release v1 of O was imported with other content"),
        ("v1.tsv", "origin_key\tname\nk0\ta\n", "release v1 of O was imported with other content"),
    ],
    ids=lambda value: value[:30] if "\n" not in value else "",
)
def test_a_bad_release_changes_nothing_and_says_why(hub, name, content, why):
    hub.drop("s", name, content)
    assert why in rejected(hub.land())[name]
    assert imported(hub) == ["v1"]
    assert hub.value("select count(*) from raw.skills") == 100


def test_a_repeated_key_is_fine_if_its_payload_is_the_same(hub):
    hub.drop("s", "v10.csv", V1 + "k0,skill\u00a0  0\n")
    hub.drop("s", "v9.csv", V1)
    assert imported(hub.land()) == ["v1", "v9", "v10"]


def test_putting_the_original_back_is_no_new_release(hub):
    hub.drop("s", "v2.csv", V1 + "k100,new\n")
    hub.land().drop("s", "v1.csv", V1 + "oops,oops\n")
    hub.land().drop("s", "v1.csv", V1)
    assert (imported(hub.land()), rejected(hub)) == (["v1", "v2"], {})


@pytest.fixture
def blocked(hub):
    hub.drop("s", "v2.csv", DELTA + "x,,new,\n")
    hub.drop("s", "v3.csv", DELTA + "k0,a,changed,\n")
    assert "waits for v2.csv" in rejected(hub.land())["v3.csv"]
    return hub


def test_deltas_wait_until_the_rejected_release_is_fixed(blocked):
    ledger = blocked.rows("from ledger.delivery order by delivery_no")
    assert blocked.land().rows("from ledger.delivery order by delivery_no") == ledger
    blocked.drop("s", "v2.csv", DELTA + "x,a,new,\n")
    blocked.drop("s", "v4.csv", DELTA + "x,b,changed,\n")
    assert (imported(blocked.land()), rejected(blocked)) == (["v1", "v2", "v3", "v4"], {})


def test_a_full_release_ends_the_wait(blocked):
    blocked.drop("s", "v4.csv", V1 + "x,a\n")
    blocked.drop("s", "v5.csv", DELTA + "x,b,changed,\n")
    assert (imported(blocked.land().land()), rejected(blocked)) == (["v1", "v4", "v5"], {})


def test_a_change_list_holds_no_delta_up_once_its_full_release_has_come(hub):
    hub.drop("s", "v2_changes.csv", "concept URI,field,old value,new value,action\nk0,altLabel,a,,Removed\n")
    hub.land().drop("s", "v2.csv", V1)
    hub.drop("s", "v3.csv", DELTA + "k0,a,changed,\n")
    assert imported(hub.land()) == ["v1", "v2", "v3"]


def test_edits_need_a_column_to_edit(hub):
    hub.drop("edits", "e.csv", "origin,origin_key,title\nO,k0,ours\n")
    assert "neither a `name` nor a `description`" in rejected(hub.land())["e.csv"]


def test_retracting_the_rejected_file_ends_the_wait(blocked):
    retract(blocked, "s", "v2.csv")
    assert imported(blocked.land()) == ["v1", "v3"]


def test_a_delta_and_an_edit_are_tried_again_when_their_skill_arrives(hub):
    hub.drop("s", "v3.csv", DELTA + "x,b,changed,\n")
    hub.drop("edits", "e.csv", "origin,origin_key,name\nO,k0,ours\nO,x,ours\n")
    assert 'line 3: O has no active skill "x"' in rejected(hub.land())["e.csv"]
    hub.drop("s", "v2.csv", DELTA + "x,a,new,\n")
    assert (imported(hub.land()), imported(hub, "skill_edits")) == (["v1", "v2", "v3"], ["e"])


def test_what_is_earned_amid_several_releases_must_name_one(hub):
    hub.drop("s", "v2.csv", V1)
    hub.drop("people", "named.csv", "origin_key,target_id,release\nk0,ada,v1\n")
    hub.drop("people", "vague.csv", "origin_key,target_id\nk0,ben\n")
    hub.drop("roles", "roles.csv", "origin_key,target_id\nk0,welder\n")
    assert "several arrived with it (v1, v2)" in rejected(hub.land())["vague.csv"]
    assert imported(hub, "skill_mappings") == ["named", "roles"]


def test_an_extract_of_mappings_that_is_cut_short_is_rejected(hub):
    roles = V1.replace("name", "target_id")
    hub.drop("roles", "1.csv", roles)
    hub.drop("roles", "2.csv", roles[: roles.index("k10,")])
    assert "it would remove 90 of 100 records" in rejected(hub.land())["2.csv"]


@pytest.mark.parametrize("pin", ["k0,ada,", "k0,ada,v2", "x,ada,v1", "k5,ada,v1"])
def test_only_the_latest_release_can_be_retracted_and_only_unpinned(hub, pin):
    hub.drop("people", "old.csv", "origin_key,target_id\nk0,ben\n")
    hub.land().drop("s", "v2.csv", V1 + "x,a\n")
    hub.drop("edits", "e.csv", "origin,origin_key,name\nO,k5,ours\n")
    hub.land().drop("people", "old.csv", "origin_key,target_id,release\nk0,ben,\nk1,ben,v1\n")
    with pytest.raises(UsageError, match="release v2 of O builds on it"):
        retract(hub.land(), "s", "v1.csv")
    with warehouse.write(hub.home) as db:  # stands for the build that a whole run would have done
        db.execute("""insert into state.skill_snapshot by name
            select uuid() id, uuid() sck_id, 'O' origin, 1 release_id, 1 revision, 1 delivery_no, now() created_at,
            true is_active, '' origin_key, '' change_type, '' "name", '' payload_json, '' attr_hash, '' origin_hash""")
    hub.drop("people", "new.csv", f"origin_key,target_id,release\n{pin}\n")
    with pytest.raises(UsageError, match=r"pinned to its wording, in new\.csv of the feed people"):
        retract(hub.land(), "s", "v2.csv")
    retract(hub, "people", "new.csv")
    retract(hub, "s", "v2.csv")
    assert imported(hub) == ["v1"]


@pytest.mark.parametrize("dates", [{"v1": "soon"}, {"v1": 20260101}, ["2026-01-01"]])
def test_release_dates_must_be_dates(hub, dates):
    hub.configure(feeds={"s": FEEDS["s"] | {"release_dates": dates}})
    with pytest.raises(UsageError, match="release_dates: should be a mapping to dates"):
        config.load(hub.home)
