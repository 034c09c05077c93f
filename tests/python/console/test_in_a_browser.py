"""An operator's sitting, with the real server and a real browser. The tests share a home and one press of Run now."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from hub import BIN, Hub
from playwright.sync_api import expect

MARKUP = """<img src=x onerror="alert(1)">'"""
CANARY = "Zqxjcanary"
EDITED = '=HYPERLINK("x") <b>Écoute</b>, "then" act'
CARE_2026 = f"""origin_key,name,description
101,give first aid,Treat minor injuries and start resuscitation until help arrives.
102,spot heat stroke,Recognise the signs of overheating.
105,splint a limb,
106,<img src=x>,{MARKUP.replace('"', "")}
"""


def near_misses():
    """Pairs of ever less likeness, so that some are uncertain whatever the model has learnt."""
    for at, (name, born, program) in enumerate(
        (name, born, program)
        for name in ("Imogen", "Ilse", "I", "Bertha")
        for born in ("{}-05-14", "{}-05-24", "{}-11-02", "")
        for program in ("Texas", "Kenya")
    ):
        surname = "".join("bdfgklmnprstvz"[(at + 1) * step % 14] + "aeiou"[(at + step) % 5] for step in (1, 3, 5, 9))
        common = {"last_name": surname.title(), "gender": "F"}
        year = 1950 + at
        yield {
            "record_id": f"0{at}",
            "first_name": "Imogen",
            "birth_date": f"{year}-05-14",
            "program": "Texas",
        } | common
        yield {"record_id": f"={at}", "first_name": name, "birth_date": born.format(year), "program": program} | common


@contextmanager
def serving(hub, *options):
    command = [BIN / "corehub", "serve", "--home", hub.root, "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0
    assert not (hub.home.work / "console").exists(), "the copy of the warehouse was left behind"


@pytest.fixture(scope="module")
def hub(example, tmp_path_factory):
    made = example.copy_to(tmp_path_factory.mktemp("console") / "home")
    settings = made.settings()
    settings["feeds"] |= {"club": {"kind": "people"}, "new_school": {"kind": "slate_person", "instance": "new"}}
    made.configure(**settings)
    marked = {"record_id": MARKUP, "first_name": MARKUP, "last_name": "Marked", "birth_date": MARKUP, "program": MARKUP}
    made.drop("club", "members.csv", [*near_misses(), marked])
    made.drop("club", "<img src=x>.csv", "first_name,Surnme\nAda,Byron\n")
    made.drop(
        "new_school",
        "1.csv",
        f"person_id,first_name,last_name,race,birth_date\n1,Ona,Applicant,{CANARY},\n2,Ed,{CANARY}\n",
    )
    made.drop("new_school", "2.csv", f"3,Di,Applicant,{CANARY}\n")
    made.run(expect=3)
    return made


@pytest.fixture(scope="module")
def address(hub):
    with serving(hub) as found:
        yield found


@pytest.fixture(scope="module")
def sitting(hub, address, browser):
    """Decides a pair, uploads a release, edits a skill and presses Run now. Returns what was seen on the way."""
    seen, page = SimpleNamespace(), browser.new_page()
    [(position, *seen.pair)] = hub.rows("""
        select row_number() over (order by probability desc, left_person_id, right_person_id) as position,
            left_person_id, right_person_id, left_person_uuid, right_person_uuid
        from interface.match_review
        qualify not is_joined and left_feed = 'club' and right_feed = 'club' order by position limit 1""")
    page.goto(f"{address}review/?at={position}")
    page.get_by_label("Decided by").fill("Sam")
    page.get_by_label("Decided by").press("Enter")  # decides nothing
    page.get_by_label("Decided by").blur()
    page.keyboard.press("d")
    expect(page.get_by_text("saved as two people")).to_be_visible()
    page.goto(f"{address}review/?at={position}")
    page.keyboard.press("s")
    expect(page.get_by_text("1 decision takes effect")).to_be_visible()

    page.goto(address + "skills/uploads/")
    page.get_by_label("Feed").select_option("care_skills")
    upload = {"name": "download.csv", "mimeType": "text/csv", "buffer": CARE_2026.encode()}
    page.locator("[type=file]").set_input_files(upload)
    page.get_by_label("Name of the release").fill("2026-06")
    page.get_by_role("button", name="Preview").click()
    seen.counts = {name: int(page.inner_text(f"#{name} strong")) for name in ("created", "changed", "deleted")}
    seen.images_in_preview = page.locator("main img").count()
    seen.inbox_at_preview = sorted(path.name for path in (hub.home.inbox / "care_skills").iterdir())
    page.get_by_role("button", name="Confirm").click()

    page.goto(address + "skills/?q=season")
    page.get_by_role("link", name="plan a season").click()
    page.get_by_label("Description").fill(EDITED)
    page.get_by_role("button", name="Save the edit").click()
    expect(page.get_by_text("Waits for the next run")).to_be_visible()

    page.goto(address + "files/")
    expect(page.get_by_text("3 files wait for the next run")).to_be_visible()
    page.get_by_role("button", name="Run now").click()
    expect(page.locator("#progress[data-url] progress[value]")).to_be_visible(timeout=120_000)
    expect(page.get_by_role("button", name="Run now")).to_be_disabled()
    seen.during_the_run = page.request.get(address + "people/?q=marked").text()
    expect(page.locator("#progress")).to_be_hidden(timeout=240_000)
    seen.files_afterwards = page.inner_text("main")
    page.close()
    return seen


def test_a_reviewed_pair_is_merged_after_the_next_run(hub, address, sitting, page):
    left, right, *old_uuids = sitting.pair
    [merged] = hub.column("select distinct PersonUuid from Core.PersonResolved where PersonId in (?, ?)", left, right)
    assert hub.rows("select decision, decided_by from base.bv_match_decisions where source_file like 'console-%'") == [
        ("same", "Sam")
    ]
    for old in old_uuids:
        page.goto(f"{address}people/{old}")
        assert page.url.endswith(str(merged))
        expect(page.get_by_role("heading", name="2 source records")).to_be_visible()


def test_an_uploaded_release_is_previewed_with_the_right_counts_and_then_imported(hub, address, sitting, page):
    assert sitting.counts == {"created": 2, "changed": 1, "deleted": 1}
    assert "2026-06.csv" not in sitting.inbox_at_preview
    assert (hub.home.inbox / "care_skills" / "2026-06.csv").read_text() == CARE_2026
    assert hub.rows(
        "select origin_key, change_type from interface.skill_change where release_name = '2026-06' order by 1"
    ) == [("102", "UPDATED"), ("104", "DELETED"), ("105", "CREATED"), ("106", "CREATED")]
    page.goto(address + "skills/?q=HEAT")
    page.get_by_role("link", name="spot heat stroke").click()
    assert (page.inner_text("article del"), page.inner_text("article ins")) == ("illness", "stroke")


def test_an_edit_reads_back_unchanged(hub, sitting):
    assert hub.rows("select description, revision from interface.skill where name = 'plan a season'") == [(EDITED, 2)]


def test_the_console_works_during_a_run_and_then_shows_its_results(hub, sitting):
    assert "A run is under way" in sitting.during_the_run
    assert "Marked" in sitting.during_the_run
    assert "2026-06.csv" in sitting.files_afterwards
    assert "wait for the next run" not in sitting.files_afterwards
    assert hub.column("select distinct Status from SoFlow.Log") == ["Completed"]


def test_a_rejected_file_shows_its_cause(address, page):
    page.goto(address)
    page.get_by_role("link", name="<img src=x>.csv").click()
    expect(page.locator(".notice.bad")).to_contain_text("lacks the required column last_name")
    expect(page.locator(".notice.bad code")).to_have_text("columns: {last_name: Surnme}")


def test_markup_in_a_name_stays_text_and_the_row_is_traced_by_keyboard(hub, address, sitting, page):
    page.goto(address + "people/")
    page.keyboard.press("/")
    page.keyboard.type("marked\n")
    page.get_by_role("link", name="Marked").press("Enter")
    expect(page.locator("h1")).to_have_text(f"{MARKUP} Marked")
    assert page.locator("main img").count() == sitting.images_in_preview == 0
    page.locator("td").get_by_role("link", name="Trace").press("Enter")
    line = hub.value("select SourceLine from Core.Person where LastName = 'Marked'")
    expect(page.locator(".path")).to_contain_text(f"members.csvline {line},")


def test_every_page_fits_a_phone_labels_its_fields_and_shows_no_masked_value(hub, address, sitting, page):
    assert hub.value("select count(*) from raw.slate_person where race = ?", CANARY)
    applicant = hub.value("select person_uuid from interface.slate_person where instance = 'new'")
    deliveries = hub.column(
        "select delivery_id from ledger.delivery join ledger.feed using (feed_id) where feed = 'new_school'"
    )
    waiting = [address, f"{address}people/{applicant}", *(f"{address}files/{delivery}" for delivery in deliveries)]
    shapes = set()
    page.set_viewport_size({"width": 360, "height": 700})
    for url in waiting:
        assert page.goto(url).ok, url
        assert CANARY.lower() not in page.content().lower(), url
        assert "Nothing to show yet" not in page.title(), url
        assert page.locator("main img").count() == 0, url
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, url
        assert page.locator("main :is(input:not([type=hidden]), select, textarea):not(label *)").count() == 0, url
        for link in page.eval_on_selector_all("a[href]:not(svg *, [href*='#'])", "links => links.map(a => a.href)"):
            if (shape := re.sub(r"(?<==)[^&]*|(?<=process/).*|(?<=/)[\da-f-]+(?=$|\?)", "*", link)) not in shapes:
                shapes.add(shape)
                waiting.append(link)
    deepest = {"runs/process/*", "trace/?table=*&id=*", "skills/releases/*?effect=*", "skills/uploads/", "review/"}
    assert deepest <= {shape.split("/", 3)[3] for shape in shapes}


def test_it_listens_on_loopback_only_and_once_per_home(hub, address):
    assert address.startswith("http://127.0.0.1:")
    assert "already serving" in hub.corehub("serve", "--port", "0", expect=2)


@pytest.mark.skipif(os.geteuid() != 0 or sys.platform != "linux", reason="needs root on Linux, to act as others")
def test_another_account_of_the_machine_is_served_only_when_allowed(tmp_path):
    def reply(address, account):
        script = """exec 3<>/dev/tcp/127.0.0.1/$0
            printf 'GET / HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3; head -1 <&3"""
        command = ["bash", "-c", script, str(urlsplit(address).port)]
        return subprocess.check_output(command, user=account, cwd="/", text=True).split()[1]

    empty = Hub(tmp_path).configure()
    with serving(empty, "--allow", "daemon") as address:
        assert [reply(address, account) for account in ("root", "daemon", "nobody")] == ["200", "200", "403"]
    assert 'no account "nobdy"' in empty.corehub("serve", "--allow", "nobdy", expect=2)
