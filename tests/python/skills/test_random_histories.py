"""Random releases, edits and mappings, played against the rules written as plainly as possible."""

import hashlib
import json
import random
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace

ORIGINS, RUNS = 6, 4
KEYS = [f"k{number}" for number in range(14)]
TARGETS = ["a", "b"]
# Several are one text once normalised.
NAMES = ["weld", " weld\u00a0", "Weld", "caf\u00e9", "cafe\u0301", 'say "no",\n\u2003twice', "\u200b溶接 \\u001B \x1b"]
DESCRIPTIONS = ["", " \u00a0", "one two", "one \r\n two", "a/b 😀"]


def normal(text):
    return " ".join(unicodedata.normalize("NFC", text).split()) or None


@dataclass
class Snapshot:
    release: str
    revision: int
    change: str
    active: bool
    wording: tuple
    origin_wording: tuple
    roles: dict = field(default_factory=dict)  # target: (replacements passed, -arrival, relation)

    def row(self):
        payload = {"description": self.wording[1], "name": self.wording[0]}
        text = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
        return self.release, self.revision, self.change, text, hashlib.sha256(text.encode()).hexdigest()


class Origin:
    """Draws each file, drops it in the inbox, and applies it to its own history."""

    def __init__(self, hub, seed):
        self.hub, self.name, self.random = hub, f"o{seed}", random.Random(seed)
        self.history, self.releases, self.replaced, self.earned, self.files = {}, [], set(), {}, 0

    def drop(self, feed, rows):
        self.files += 1
        self.hub.drop(feed, f"{self.name}-{self.files}.csv", rows)
        return f"{self.name}-{self.files}"

    def some(self, keys, share):
        return [key for key in keys if self.random.random() < share]

    def listing(self, key):
        if key in self.history and self.random.random() < 0.6:
            name, description = self.history[key][-1].origin_wording
            return {"origin_key": key, "name": name, "description": description or ""}
        return {"origin_key": key, "name": self.random.choice(NAMES), "description": self.random.choice(DESCRIPTIONS)}

    def release(self):
        keys = KEYS[: 5 + 2 * len(self.releases)]
        is_full = not self.releases or self.random.random() < 0.4
        rows = [self.listing(key) for key in self.some(keys, 0.75 if is_full else 0.3) or keys[:1]]
        listed = {row["origin_key"]: (normal(row["name"]), normal(row["description"])) for row in rows}
        absent = [key for key in self.history if key not in listed]
        deleted = absent if is_full else self.some([key for key in absent if self.history[key][-1].active], 0.35)
        successors = {} if is_full else {key: self.random.choice(list(listed)) for key in self.some(deleted, 0.6)}
        if not is_full:
            rows = [row | {"action": "changed" if row["origin_key"] in self.history else "new"} for row in rows]
            rows += [{"origin_key": key, "action": "deleted", "replaced_by": successors.get(key)} for key in deleted]
        self.releases.append(name := self.drop(self.name, rows))

        for key, snapshots in self.history.items():
            last = snapshots[-1]
            now = replace(last, release=name, revision=1, roles=dict(last.roles))
            now.active = key in listed or (last.active and key not in deleted)
            if listed.get(key, last.origin_wording) != last.origin_wording:
                now.wording = now.origin_wording = listed[key]
            now.change = "UNCHANGED" if now.wording == last.wording else "UPDATED"
            if not now.active:
                now.change = "REPLACED_BY" if key in successors else "DELETED"
            elif not last.active:
                now.change += "_REACTIVATED"
            snapshots.append(now)
        for key, wording in listed.items():
            change = "CREATED_FROM" if key in successors.values() else "CREATED"
            self.history.setdefault(key, [Snapshot(name, 1, change, True, wording, wording)])
        for key, successor in successors.items():
            roles = self.history[successor][-1].roles
            for target, (hops, *rest) in self.history[key][-1].roles.items():
                roles[target] = min((hops + 1, *rest), roles.get(target, (99,)))
        self.replaced |= set(successors)

    def edit(self):
        active = [key for key in self.history if self.history[key][-1].active]
        rows = [self.listing(key) | {"origin": self.name} for key in self.random.choices(active, k=3)]
        rows = list(
            {(row["origin_key"], normal(row["name"]), normal(row["description"])): row for row in rows}.values()
        )
        self.drop("edits", rows)
        for row in rows:
            last = (snapshots := self.history[row["origin_key"]])[-1]
            wording = (normal(row["name"]), normal(row["description"]) or last.wording[1])
            if wording != last.wording:
                edited = {"revision": last.revision + 1, "change": "UPDATED", "wording": wording}
                snapshots.append(replace(last, **edited, roles=dict(last.roles)))

    def mapping_rows(self, keys):
        for key in keys:
            for target in self.some(TARGETS, 0.5):
                release = self.random.choice([snapshot.release for snapshot in self.history[key]])
                row = {"origin_key": key, "target_id": target, "relation": self.random.choice("123")}
                yield row | {"release": self.random.choice([None, release])}

    def span(self, row):
        """Where the row's release starts and ends among its skill's snapshots."""
        release = row["release"] or self.releases[-1]
        places = [at for at, snapshot in enumerate(self.history[row["origin_key"]]) if snapshot.release == release]
        return places[0], places[-1]

    def map_roles(self):
        rows = list(self.mapping_rows(key for key in self.history if key not in self.replaced))
        rows = [row | {"action": self.random.choice(["", "", "new", "deleted"])} for row in rows]
        if rows:
            self.drop(f"{self.name}_roles", rows)
        for row in rows:
            snapshots, (first, last) = self.history[row["origin_key"]], self.span(row)
            for snapshot in snapshots[first if row["action"] == "deleted" else last :]:
                snapshot.roles.pop(row["target_id"], None)
                if row["action"] != "deleted":
                    snapshot.roles[row["target_id"]] = (0, -self.files, row["relation"])

    def earn(self, must_name_release):
        rows = [row for row in self.mapping_rows(self.history) if row["release"] or not must_name_release]
        if rows:
            self.drop(f"{self.name}_people", rows)
        for row in rows:
            snapshot = self.history[row["origin_key"]][self.span(row)[1]]
            pin = (row["origin_key"], snapshot.release, row["target_id"])
            self.earned[pin] = (self.earned.get(pin, (snapshot.revision,))[0], row["relation"])

    def play_one_run(self):
        releases = self.random.choice([0, 1, 1, 2, 3]) if self.releases else 2
        for _ in range(releases):
            self.release()
        self.edit()
        self.map_roles()
        self.earn(must_name_release=releases > 1)


def test_every_release_reads_back_as_the_rules_say(new_hub):
    feeds = {"edits": {"kind": "skill_edits"}}
    for name in (f"o{seed}" for seed in range(ORIGINS)):
        feeds[f"{name}_people"] = {"kind": "skill_mappings", "origin": name, "target": "person"}
        feeds[f"{name}_roles"] = {"kind": "skill_mappings", "origin": name, "target": "job_role"}
        feeds[name] = {"kind": "skills", "origin": name}
    hub = new_hub(feeds=feeds)
    origins = [Origin(hub, seed) for seed in range(ORIGINS)]
    stored = set()
    for _ in range(RUNS):
        for origin in origins:
            origin.play_one_run()
        hub.run("--select", "+tag:skills")

        snapshots = [(o.name, key, one) for o in origins for key, history in o.history.items() for one in history]
        assert read(hub, "releaseName, revision, changeType, payloadJson, attrHash") == Counter(
            (origin, key, *one.row()) for origin, key, one in snapshots
        )
        assert read(hub, "releaseName, revision, targetId, relation", "SCKToJobRole") == Counter(
            (origin, key, one.release, one.revision, target, relation)
            for origin, key, one in snapshots
            for target, (*_, relation) in one.roles.items()
        )
        assert read(hub, "releaseName, targetId, revision, relation", "SCKToPerson") == Counter(
            (origin.name, *pin, *earned) for origin in origins for pin, earned in origin.earned.items()
        )
        assert set(hub.rows("select origin, originKey, status = 'active', name, description from RefDef.SCK")) == {
            (o.name, key, history[-1].active, *history[-1].wording)
            for o in origins
            for key, history in o.history.items()
        }
        before, stored = stored, set(hub.rows("from RefDef.SCKSnapshot"))
        assert before < stored

    assert len({one.change for *_, one in snapshots}) == 8
    assert any(hops for *_, one in snapshots for hops, *_ in one.roles.values())


def read(hub, columns, mapping=None):
    return Counter(
        hub.rows(f"""
            select SCK.origin, originKey, {columns} from RefDef.SCKSnapshot as s
            join RefDef.SCK on s.sckId = SCK.id join RefDef.RefDefRelease as r on refDefReleaseId = r.id
            {f"join RefDef.{mapping} on sckSnapshotId = s.id" if mapping else ""}""")
    )
