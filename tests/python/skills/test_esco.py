"""Real ESCO files, as published, with no column configuration."""

import csv
import hashlib
import json
import shutil
import unicodedata

import pytest
from hub import SHARED

ESCO = SHARED / "data" / "esco"
pytestmark = pytest.mark.skipif(not ESCO.is_dir(), reason="needs the ESCO files")

FEEDS = {
    "skills": {"kind": "skills", "origin": "ESCO"},
    "digital": {"kind": "skills", "origin": "Digital"},
    "links": {"kind": "skill_mappings", "origin": "ESCO", "target": "job_role", "release": "skills_v1.1.0"},
}
ARRIVALS = [
    {"skills": "skills_v1.1.0.csv", "digital": "digital_v1.1.1.csv", "links": "occupationSkillRelations_v1.1.0.csv.gz"},
    {"skills": "skills_v1.1.1.csv", "digital": "digital_v1.2.0.csv"},
    {"digital": "digital_v1.2.1.csv"},
]


@pytest.fixture(scope="module", params=["one per run", "all at once"])
def esco(request, new_hub):
    hub = new_hub(feeds=FEEDS)
    for files in ARRIVALS:
        for feed, name in files.items():
            shutil.copyfile(ESCO / name, hub.drop(feed, name, b""))
        if request.param == "one per run" or files is ARRIVALS[-1]:
            hub.run("--select", "+tag:skills")
    return hub


def test_the_changes_are_those_that_were_counted_independently(esco):
    assert esco.rows("""
        select
            release_name, count_if(change_type = 'CREATED'), count_if(change_type = 'UPDATED'),
            count_if(change_type = 'UNCHANGED'), count_if(change_type = 'DELETED' and is_news),
            count_if(change_type = 'DELETED' and not is_news)
        from (select *, snapshot_id in (select snapshot_id from interface.skill_change) as is_news
            from interface.skill_history)
        group by all order by all""") == [
        ("digital_v1.1.1", 1201, 0, 0, 0, 0),
        ("digital_v1.2.0", 89, 24, 1171, 6, 0),
        ("digital_v1.2.1", 0, 8, 1276, 0, 6),
        ("skills_v1.1.0", 13891, 0, 0, 0, 0),
        ("skills_v1.1.1", 5, 86, 13805, 0, 0),
    ]


def test_every_link_points_at_each_releases_own_snapshot(esco):
    assert esco.rows("""
        select releaseName, count(*), count(distinct link.id), count(distinct (link.sckId, targetId))
        from RefDef.SCKToJobRole as link
        join RefDef.SCKSnapshot as s on sckSnapshotId = s.id and link.sckId = s.sckId
        join RefDef.RefDefRelease as r on refDefReleaseId = r.id
        group by all order by all""") == [(name, *[123_852] * 3) for name in ("skills_v1.1.0", "skills_v1.1.1")]


def test_every_hash_can_be_computed_from_the_file(esco):
    def digest(row):
        cells = {"description": row["description"], "name": row["preferredLabel"]}
        payload = {key: " ".join(unicodedata.normalize("NFC", text).split()) or None for key, text in cells.items()}
        return hashlib.sha256(json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()).hexdigest()

    with (ESCO / "skills_v1.1.1.csv").open(encoding="utf-8", newline="") as file:
        expected = {row["conceptUri"]: digest(row) for row in csv.DictReader(file)}
    assert expected == dict(
        esco.rows("""select originKey, attrHash from RefDef.SCK
            join RefDef.SCKSnapshot as s on currentSnapshotId = s.id where origin = 'ESCO'""")
    )
