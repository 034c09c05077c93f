"""The console without a browser, on copies of the example."""

import html
import io
import json
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from datetime import datetime
from time import monotonic, sleep
from uuid import uuid4

import duckdb
import pytest
from corehub.console.app import create_app
from corehub.console.differences import changed_from, marked_against
from corehub.console.pages.coverage import Axis

SECTIONS = ["/", "/runs/", "/files/", "/coverage/", "/people/", "/review/", "/skills/", "/skills/releases/", "/trace/"]


class Operator:
    def __init__(self, hub):
        self.hub, self.app = hub, create_app(hub.home)
        self.client = self.app.test_client()

    def wait(self, state="idle"):
        deadline = monotonic() + 120
        while self.client.get("/runs/progress").json["state"] != state:
            assert monotonic() < deadline
            sleep(0.05)
        return self

    def read(self, path, status=200):
        return words_of(self.client.get(path), status)

    def send(self, path, **form):
        return self.client.post(path, data={"csrf_token": self.app.jinja_env.globals["csrf_token"]} | form)

    def upload(self, name, content, feed="care_skills", **form):
        return self.send("/skills/uploads/", feed=feed, file=(io.BytesIO(content.encode()), name), **form)

    def written(self, feed):
        return [json.loads(path.read_text()) for path in sorted((self.hub.home.inbox / feed).glob("console-*"))]


def words_of(reply, status=200):
    assert reply.status_code == status, reply.text
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


def change(hub, statements):
    with duckdb.connect(hub.home.warehouse) as db:
        db.execute(statements)


@contextmanager
def another_writer(hub, statement="select 1"):
    """Holds the warehouse from another process, as a run does. It fails at once if anybody has a lock on it."""
    script = "import duckdb, sys; db = duckdb.connect(sys.argv[1]); db.execute(sys.argv[2]); print('held'); input()"
    command = [sys.executable, "-uc", script, hub.home.warehouse, statement]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        assert writer.stdout.readline() == "held\n"
        yield
        writer.communicate("\n")


@pytest.fixture(scope="module")
def shared(example, tmp_path_factory):
    """With three pairs to review. Each test that writes through it has a folder of the inbox to itself."""
    hub = example.copy_to(tmp_path_factory.mktemp("pages") / "home")
    change(
        hub,
        """create temp table no_pairs as from interface.match_review limit 0;
        drop view interface.match_review;
        create table interface.match_review as from no_pairs;
        insert into interface.match_review by name
        select 'club' as left_feed, '00' || n as left_record_id, n as left_person_id, uuid() as left_person_uuid,
            'club' as right_feed, '=' || n as right_record_id, -n as right_person_id, uuid() as right_person_uuid,
            0.9 - n / 10 as probability, 'Same' as first_name_evidence, 'Same' as last_name_evidence,
            'Same' as birth_date_evidence, 'Same' as gender_evidence, 'Same' as program_evidence
        from range(1, 4) as pairs (n);
        update Core.Person set FirstName = 'Zoë-Zoey', LastName = 'O''Núñez' where PersonId = 1""",
    )
    return Operator(hub).wait()


def test_another_host_name_is_refused(shared):
    reply = shared.client.get("/people/", headers={"Host": "rebound.example"})
    assert (reply.status_code, reply.text) == (400, "Open the console as 127.0.0.1 or localhost.\n")
    assert shared.client.get("/people/", headers={"Host": "127.0.0.1:8642"}).status_code == 200


def test_every_form_needs_the_token_and_this_origin(shared):
    rules = [rule.rule for rule in shared.app.url_map.iter_rules() if "POST" in rule.methods]
    token = shared.app.jinja_env.globals["csrf_token"]
    assert len(rules) == 5
    for path in (re.sub(r"<.*>", str(uuid4()), rule) for rule in rules):
        for form, origin in [({}, None), ({"csrf_token": "é"}, None), ({"csrf_token": token}, "http://localhost:81")]:
            headers = {"Origin": origin} if origin else {}
            assert shared.client.post(path, data=form, headers=headers).status_code == 403


def test_pages_may_load_nothing_from_elsewhere_and_are_not_stored(shared):
    headers = shared.client.get("/people/").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("typed", ["zoe onunez", "O’NÚÑ", "zo zo", "onu zoey"])
def test_a_person_is_found_once_by_the_start_of_any_spelling(shared, typed):
    person = shared.hub.value("select PersonUuid from Core.PersonResolved where PersonId = 1")
    assert shared.client.get("/people/", query_string={"q": typed}).text.count(str(person)) == 1


def test_paging_lists_everybody_once(shared):
    found = [
        person
        for number in range(1, 10)
        for person in re.findall(r"/people/([\da-f-]{36})", shared.client.get(f"/people/?page={number}").text)
    ]
    assert sorted(found) == sorted(shared.hub.column("select person_uuid::varchar from interface.person"))


def test_odd_addresses_get_a_page_and_never_an_error(shared):
    odd = "page=2&at=-1&from=x&range=%00&q=%27%25%5C%00(&feed=%27&id=1.5&table=%22&endpoint=x&_scheme=x&effect=%27"
    release = shared.hub.value("select min(id) from RefDef.RefDefRelease")
    for path in [*SECTIONS, f"/skills/releases/{release}", "/runs/process/landing"]:
        shared.read(f"{path}?{odd}")
        shared.read(f"{path}?page={10**30}&at={10**30}")
    for path in ("runs/", "files/", "people/", "skills/", "skills/uploads/", "nothing"):
        shared.read(f"/{path}{uuid4()}", 404)
    assert "has no row with PersonId 1.0" in shared.read("/trace/?table=Core.Person&id=1.0")


def test_every_table_on_offer_can_be_traced(shared):
    tables = re.findall(r"<option[^>]*>([^<]+)", shared.client.get("/trace/").text)
    assert {"Core.Person", "interface.person", "RefDef.SCK"} <= set(tables)
    for table in tables:
        [id_column] = re.findall(r"has no row with (\w+)", shared.read(f"/trace/?table={table}&id=none"))
        for row_id in shared.hub.column(f"select {id_column}::varchar from {table} limit 1"):
            assert "Written by" in shared.read(f"/trace/?table={table}&id={row_id}"), table


def test_a_file_shows_its_problem_rows_and_where_it_was_published(shared):
    [(delivery, line, problem)] = shared.hub.rows("""
        select diffusion_id_seq, line, problem
        from Datahub.row_problem join Datahub.diffusion_crt using (diffusion_id_seq)
        where file_name = '2026.csv' and outcome = 'rejected'""")
    shown = shared.read(f"/files/{delivery}")
    assert f"{line} Rejected record_id {problem}" in shown
    assert "daily_records" in shown.partition("Where its data was published")[2]


def test_decided_pairs_leave_the_queue_and_share_a_file_until_a_run_reads_it(shared):
    shared.send("/review/", left=1, right=-1, decision="same")
    shared.send("/review/", left=2, right=-2, decision="same")
    shared.send("/review/", left=1, right=-1, decision="different")
    assert shared.send("/review/", left=3, right=-3, decision="perhaps").status_code == 400
    shared.send("/review/", left=3, right=-1, decision="same")
    assert "Pair 3 of 3" in shared.read("/review/")
    assert "That was the last pair" in shared.read("/review/?from=4")

    shared.hub.land()
    shared.wait().send("/review/", left=3, right=-3, decision="same")
    assert [
        [(row["left_record_id"], row["right_record_id"], row["decision"]) for row in file]
        for file in shared.written("decisions")
    ] == [[("002", "=2", "same"), ("001", "=1", "different")], [("003", "=3", "same")]]


def test_an_edit_holds_only_what_changed_and_a_bad_one_keeps_what_was_typed(shared):
    [skill] = shared.hub.records("from interface.skill where name = 'plan a season'")
    path, form = f"/skills/{skill['skill_id']}", {key: skill[key] for key in ("name", "description", "snapshot_id")}
    for changes, fault in [
        ({}, "changed nothing"),
        ({"description": " "}, "not remove it"),
        ({"description": "My words", "snapshot_id": uuid4()}, "newer version"),
    ]:
        assert fault in (shown := words_of(shared.send(path, **form | changes), 422))
    assert "My words" in shown
    shared.send(path, **form | {"name": "plan a year"})
    shared.send(path, **form)  # back again, before any run
    assert shared.written("skill_edits") == [
        [{"origin": "Coaching", "origin_key": skill["origin_key"], "name": name, "edited_by": None}]
        for name in ("plan a year", "plan a season")
    ]


@pytest.mark.parametrize("name", ["../up.csv", ".hidden.csv", "~$lock.csv", "half.part", "x" * 300 + ".csv"])
def test_an_upload_needs_a_name_that_a_run_reads(shared, name):
    assert "A run would not read" in words_of(shared.upload(name, "origin_key,name\n1,a\n"), 422)
    assert not list(shared.hub.home.work.glob("console/upload-*/**/*.csv"))


def test_a_release_that_would_be_rejected_says_why_and_cannot_be_confirmed(shared):
    preview = shared.upload("2030.csv", "origin_key,name,action\n999,stranger,changed\n").location
    assert 'line 2: "999" is changed, but Care has no such skill' in shared.read(preview)
    shared.send(preview, choice="add")
    assert not (shared.hub.home.inbox / "care_skills" / "2030.csv").exists()
    shared.send(preview, choice="discard")
    shared.read(preview, 404)


def test_an_upload_writes_over_a_file_only_when_told_to(shared):
    content = "origin_key,target_id\nCO-1,referee\n"
    preview = shared.upload("more.csv", content, "job_roles").location
    assert "Created 1 Changed 0 Deleted 0" in shared.read(preview)
    theirs = shared.hub.drop("job_roles", "more.csv", "somebody else's")
    shared.send(preview, choice="add")
    assert theirs.read_text() == "somebody else's"
    assert "Confirming writes over it" in shared.read(preview)
    shared.send(preview, choice="replace")
    assert theirs.read_text() == content


def test_without_a_feed_to_add_to_the_console_says_what_to_configure(shared):
    settings = shared.hub.settings()
    skill = shared.hub.value("select min(skill_id) from interface.skill where status = 'active'")
    try:
        shared.hub.configure(feeds={"decisions": {"kind": "match_decisions", "mode": "replace"}})
        assert "decisions: {kind: match_decisions}" in shared.read("/review/")
        assert "skill_edits: {kind: skill_edits}" in shared.read(f"/skills/{skill}")
        assert "{kind: skills, origin: ESCO}" in shared.read("/skills/uploads/")
        assert shared.send("/review/", left=1, right=-1, decision="same").status_code == 409
    finally:
        shared.hub.configure(**settings)


def test_a_writer_is_never_kept_out_and_its_changes_show_when_it_has_finished(example_copy):
    operator = Operator(example_copy).wait()
    with another_writer(example_copy, "update integration.program_resolution set program_name = 'Elsewhere'"):
        for path in SECTIONS:
            assert "Nothing to show yet" not in operator.read(path)
        assert "Elsewhere" not in operator.read("/people/")
        assert operator.client.get("/runs/progress").json["state"] == "running"
        assert "Elsewhere" in Operator(example_copy).wait("running").read("/people/"), "one started meanwhile"
    assert "Elsewhere" in operator.wait().read("/people/")


def test_an_earlier_run_shows_where_it_stopped_why_and_what_to_do(example_copy):
    failed, killed = uuid4(), uuid4()
    change(
        example_copy,
        f"""insert into SoFlow.Log (RunId, AssetId, Name, StartDateTime, EndDateTime, Status, Message) values
            ('{failed}', '{failed}', 'SoFlow', '2030-01-01 00:00', '2030-01-01 00:02:05', 'Failed', null),
            ('{failed}', uuid(), 'core_event', '2030-01-01 00:01', '2030-01-01 00:02', 'Failed', 'Out of Memory <b>'),
            ('{killed}', '{killed}', 'SoFlow', '2030-01-02', null, 'Running', null),
            ('{killed}', uuid(), 'landing', '2030-01-02', null, 'Running', null);
        drop view Datahub.FeedCoverage""",
    )
    operator = Operator(example_copy).wait()
    assert "Stopped at core_event Out of Memory <b> What to do: Raise memory_limit" in operator.read(f"/runs/{failed}")
    assert "Stopped at landing The run was killed" in operator.read("/")
    assert re.search("Aborted .* 31 Dec 2029, 19:00:00 Failed 2 min 5 s", operator.read("/runs/"))
    assert "Nothing to show yet" in operator.read("/coverage/")


def test_a_home_with_no_warehouse_or_a_broken_one_says_so(hub):
    operator = Operator(hub)
    for path in SECTIONS:
        assert "Nothing to show yet" in operator.read(path)
    assert not hub.home.warehouse.exists()
    hub.home.warehouse.write_text("not a database")
    assert f"The warehouse could not be read: {hub.home.warehouse}" in operator.wait().read("/")


def test_a_run_that_cannot_start_says_why(hub):
    operator = Operator(hub)
    hub.configure(feds={})
    operator.send("/runs/")
    assert 'The run stopped: corehub.yml: unknown key "feds"' in operator.wait().read("/")


def test_a_port_that_is_taken_gets_a_plain_message(hub):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Choose another with --port" in hub.corehub("serve", "--port", str(taken.getsockname()[1]), expect=2)


def test_coverage_periods_are_placed_on_the_axis():
    axis = Axis(datetime(2026, 1, 1), datetime(2026, 1, 11))

    def periods(*days):
        moments = [day and datetime(2026, 1, day) for day in days]
        return axis.periods(dict(zip(("data_from", "settled_until", "complete_until"), moments, strict=True)))

    assert periods(2, 6, 9) == [("settled", 10, 50), ("complete", 50, 80), ("unknown", 80, 100)]
    assert periods(2, None, 20) == [("complete", 10, 100)]
    assert periods(None, None, None) == [("unknown", 0, 100)]


def test_differences_are_marked_and_stay_text():
    assert changed_from("a <b> c", "a <i> c") == "a &lt;<del>i</del><ins>b</ins>&gt; c"
    assert changed_from("new", None) == "<ins>new</ins>"
    assert marked_against("Joanne<", "JOANNE") == "Joanne<mark>&lt;</mark>"
