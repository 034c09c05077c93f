import base64
import gzip
import io
import os
import socket
import time
from datetime import date
from email.utils import formatdate
from threading import Barrier
from urllib.parse import parse_qs
from uuid import uuid4

import openpyxl
import pytest
from corehub import config, warehouse
from corehub.errors import UsageError
from corehub.pulling import pull, web
from corehub.running.session import open_for_run
from vendors import HASH, LOGIN_PAGE, Reply, rows, serving

ADA = {"person_id": "007", "first_name": "Ada"}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(web, "_FIRST_WAIT_SECONDS", 0.01)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with serving() as started:
        yield started


def pulled(hub, **feeds):
    """Pulls and lands, and returns each feed's message: None if it went well."""
    hub.configure(feeds=feeds)
    run_id, settings = uuid4(), config.load(hub.home)
    try:
        with open_for_run(hub.home, settings) as db:
            pull(db, hub.home, list(settings.feeds.values()), run_id)
    finally:
        os.umask(warehouse.USER_UMASK)
    return dict(hub.land().rows("select Args ->> 'feed', Message from SoFlow.Log where RunId = ?", run_id))


def slate(url, instance="tuf", **more):
    return {"kind": "slate_person", "instance": instance, "url": url} | more


def people(hub, columns="person_id"):
    return hub.rows(f"select {columns} from raw.slate_person where _is_current order by _feed_id, _line")


def test_replies_are_read_as_slate_sends_them(hub, server):
    replies = {
        "many": rows(ADA | {"hispanic": "y"}, {"person_id": "008", "hispanic": 0, "email": "bo@example.org"}),
        "lone": {"row": {"person_id": "1"}},
        "none": {},
        "null": {"row": None},
        "marked": '\ufeff {"row": [{"person_id": "2"}]}',
        "packed": Reply(gzip.compress(b'{"row": [{"person_id": "3"}]}'), headers={"Content-Encoding": "gzip"}),
    }
    outcomes = pulled(hub, **{name: slate(server.query(name, reply), name) for name, reply in replies.items()})
    assert outcomes == dict.fromkeys(replies)
    assert hub.column("select status from ledger.delivery") == ["loaded"] * len(replies)
    assert people(hub, "person_id, hispanic, email") == [
        ("007", True, None),
        ("008", False, "bo@example.org"),
        *[(person_id, None, None) for person_id in "123"],
    ]
    assert server.requests[0].query == f"id=1&cmd=service&output=json&h={HASH}"


@pytest.mark.parametrize(
    ("reply", "tries", "said"),
    [
        (Reply("who are you", 401), 1, "401 Unauthorized. Check the credentials"),
        (Reply(status=403), 1, "403 Forbidden"),
        (Reply(status=429), 4, "429 Too Many Requests"),
        (Reply(status=503), 4, "503 Service Unavailable"),
        (Reply(status=429, headers={"Retry-After": 3600}), 1, "asks to wait 3,600 s"),
        (Reply(LOGIN_PAGE), 1, "login page"),
        (Reply({"error": f"no query {HASH}"}), 1, 'has no "row"'),
        (Reply({"row": "none"}), 1, 'has no "row"'),
        (Reply([]), 1, 'has no "row"'),
        (Reply(""), 1, "empty"),
        (Reply(b'{"row": "\xff"}'), 1, "not whole JSON"),
        (Reply('{"row": [{"person_id": "1"}'), 1, "not whole JSON"),
        (Reply('{"row": []}', headers={"Content-Length": 999}), 4, "broke off"),
        (Reply(rows(), delay=3), 1, "No whole reply came in 1 s"),
        (Reply(rows(), trickle=0.3), 1, "No whole reply came in 1 s"),
        (Reply(status=302, headers={"Location": f"?h={HASH}"}), 6, "redirects without end"),
    ],
)
def test_a_failed_pull_keeps_the_last_good_data_and_tells_no_secret(hub, server, reply, tries, said):
    url = server.query("tuf", rows(ADA), reply)
    pulled(hub, tuf=slate(url))
    [good] = (hub.home.cache / "tuf").iterdir()
    before = good.read_bytes(), good.stat().st_mtime

    message = pulled(hub, tuf=slate(url, timeout=1 if reply.delay or reply.trickle else 60))["tuf"]
    assert said in message
    assert HASH not in message
    assert len(server.requests) == 1 + tries
    assert [(file.read_bytes(), file.stat().st_mtime) for file in good.parent.iterdir()] == [before]
    assert people(hub) == [("007",)]


def test_a_server_that_is_down_and_a_malformed_address_fail_alone(hub, server):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # taken, but not listening
        outcomes = pulled(
            hub,
            down=slate(f"http://127.0.0.1:{closed.getsockname()[1]}/?h={HASH}", "a"),
            no_scheme=slate(f"manage/query/run?h={HASH}", "b"),
            no_port=slate(f"http://127.0.0.1:{HASH}/", "c"),
            high_port=slate("http://127.0.0.1:99999/", "d"),
            up=slate(server.query("up", rows(ADA))),
        )
    malformed = "The address or a credential is malformed. An address starts with https://."
    assert outcomes == {
        "down": "The server cannot be reached.",
        "no_scheme": malformed,
        "no_port": malformed,
        "high_port": malformed,
        "up": None,
    }


@pytest.mark.parametrize("retry_after", [lambda: 1, lambda: formatdate(time.time() + 2.5, usegmt=True)])
def test_retry_after_is_honoured(hub, server, retry_after):
    url = server.query("tuf", Reply(status=429, headers={"Retry-After": retry_after()}), rows(ADA))
    assert pulled(hub, tuf=slate(url)) == {"tuf": None}
    refused, served = server.requests
    assert served.time - refused.time >= 0.5


def test_all_feeds_are_pulled_at_once(hub, server):
    reply = Reply(rows(ADA), barrier=Barrier(10, timeout=30))
    pulled(hub, **{name: slate(server.query(name, reply), name) for name in "abcdefghij"})
    assert len(people(hub)) == 10


def test_an_unchanged_pull_is_a_fresh_extract_but_no_new_delivery(hub, server):
    feed = slate(server.query("tuf", rows(ADA)))
    pulled(hub, tuf=feed)
    pulled(hub, tuf=feed | {"password": "new", "username": "hub"})
    assert hub.rows("select confirmed_time > file_time from ledger.delivery") == [(True,)]


def test_a_login_follows_a_redirect_only_on_the_same_host(hub, server, monkeypatch):
    monkeypatch.setenv("SLATE_PASSWORD", "pä:ss")
    with serving() as other:
        server.answer("/moved", Reply(status=302, headers={"Location": other.answer("/file", rows(ADA))}))
        url = server.query("tuf", Reply(status=302, headers={"Location": "/moved"}))
        assert pulled(hub, tuf=slate(url, username="hub", password="${SLATE_PASSWORD}")) == {"tuf": None}
    basic = "Basic " + base64.b64encode("hub:pä:ss".encode()).decode()
    assert [request.headers.get("authorization") for request in server.requests + other.requests] == [
        basic,
        basic,
        None,
    ]


def test_a_variable_that_is_not_set_is_named_before_anything_is_pulled(hub, server):
    with pytest.raises(UsageError, match="SLATE_UNSET_URL"):
        pulled(hub, up=slate(server.query("up", rows(ADA))), tuh=slate("${SLATE_UNSET_URL}", "tuh"))
    assert not server.requests


def test_any_kind_can_be_pulled_and_may_change_its_format(hub, server):
    url = server.answer("/export", "first_name,last_name\nAda,King\n", [{"first_name": "Bo", "last_name": "Li"}])
    for name in ("Ada", "Bo"):
        assert pulled(hub, roster={"kind": "people", "url": url, "mode": "replace"}) == {"roster": None}
        assert hub.column("select first_name from raw.people where _is_current") == [name]
    assert [file.name for file in (hub.home.cache / "roster").iterdir()] == ["pulled.json"]


LINK = "https://example.box.com/s/secret-link"


def box(server):
    server.answer("/oauth2/token", {"access_token": "secret-token", "expires_in": 3600, "token_type": "bearer"})
    server.answer("/2.0/shared_items", {"type": "file", "id": "42", "name": "Release dates.xlsx"})
    credentials = {"shared_link": LINK, "client_id": "app", "client_secret": "secret-key", "enterprise_id": 77}
    return {"kind": "race_release_dates", "box": credentials | {"api_url": server.address}}


def test_box_gives_the_workbook_and_its_download_host_gets_no_credential(hub, server):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for sheet, year in [(book.active, 2001), (book.create_sheet("race-release-dates"), 2026)]:
        sheet.append(["School", "Term", "Release Date"])
        sheet.append(["tuf", "Fall 2026", date(year, 9, 1)])
    book.save(content)
    with serving() as downloads:
        server.answer(
            "/2.0/files/42/content",
            Reply(status=202, headers={"Retry-After": 0}),
            Reply(status=429, headers={"Retry-After": 0}),
            Reply(status=302, headers={"Location": downloads.answer("/d/1/download", content.getvalue())}),
        )
        assert pulled(hub, dates=box(server)) == {"dates": None}

    token, *calls = server.requests
    assert (token.method, token.path) == ("POST", "/oauth2/token")
    assert parse_qs(token.body) == {
        "grant_type": ["client_credentials"],
        "client_id": ["app"],
        "client_secret": ["secret-key"],
        "box_subject_type": ["enterprise"],
        "box_subject_id": ["77"],
    }
    sent = [(call.headers["authorization"], call.headers["boxapi"]) for call in calls]
    assert sent == [("Bearer secret-token", f"shared_link={LINK}")] * 4
    assert len(downloads.requests) == 1
    assert "secret" not in str(downloads.requests)
    assert hub.column("select release_date from raw.race_release_dates") == [date(2026, 9, 1)]


@pytest.mark.parametrize(
    ("path", "reply", "said"),
    [
        ("/oauth2/token", Reply({"error": "invalid_client"}, 400), "Signing in to Box: The server answered 400"),
        ("/oauth2/token", Reply(LOGIN_PAGE), "Signing in to Box: The reply is not one of Box's."),
        ("/2.0/shared_items", Reply(status=404), "Opening the shared link: The server answered 404"),
        ("/2.0/shared_items", Reply({"type": "folder", "id": "1", "name": "All"}), "Share the workbook itself"),
        ("/2.0/files/42/content", Reply(status=202), "Downloading from Box: The server answered 202"),
    ],
)
def test_a_failure_at_box_names_its_step(hub, server, path, reply, said):
    feed = box(server)
    server.answer(path, reply)
    assert said in pulled(hub, dates=feed)["dates"]
    assert not list((hub.home.cache / "dates").iterdir())


def test_the_client_secret_is_not_posted_on_to_another_host(hub, server):
    feed = box(server)
    with serving() as other:
        server.answer("/oauth2/token", Reply(status=307, headers={"Location": other.answer("/token", {})}))
        pulled(hub, dates=feed)
    assert [(request.method, request.body) for request in other.requests] == [("GET", "")]
