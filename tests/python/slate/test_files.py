"""What is said about a bad Slate file never quotes a cell, and a bad configuration is refused."""

import pytest
from admissions import CANARY, sightings
from corehub import config
from corehub.errors import UsageError

FILES = {
    "headerless": f"7,Hispanic,Hispanic,{CANARY}_person_id\n8,White,Asian,x\n",
    "ambiguous": f"person_id,birth_date\n7,01/02/1990 10:00 {CANARY}\n",
    "contradictory": f"person_id,birth_date\n7,13/02/1990 10:00 {CANARY}\n8,02/13/1990 10:00 {CANARY}\n",
    "slipped": f"person_id,birth_date,hispanic,race\n7,{CANARY},{CANARY},x\n{CANARY},1\n,,,{CANARY}\n",
}


def test_no_message_quotes_a_cell(hub):
    feeds = {name: {"kind": "slate_person", "instance": name} for name in FILES}
    hub.configure(feeds=feeds | {"applications": {"kind": "slate_application", "instance": "slipped"}})
    for name, content in FILES.items():
        hub.drop(name, "extract.csv", content)
    hub.drop("applications", "extract.csv", f"application_id,person_id,term,submitted_date\n1,7,Fall,{CANARY}\n")
    hub.land()
    assert hub.column("select status from ledger.delivery order by feed_id") == ["rejected"] * 3 + ["loaded"] * 2
    assert hub.value("select count(*) from ledger.problem") == 5
    assert sightings(hub, CANARY) == []
    assert "Hispanic" not in hub.value("select string_agg(message) from ledger.delivery")


@pytest.mark.parametrize(
    ("feed", "said"),
    [
        ({}, "instance: is required"),
        ({"instance": "tuf"}, "instance: first has the same"),
        ({"instance": "tuh", "extra_columns": {"tribe": "protect"}}, 'Did you mean "protected"'),
        ({"instance": "tuh", "password": "x"}, "a login needs `url` and `username`"),
    ],
)
def test_a_mistake_in_a_slate_feed_is_named(hub, feed, said):
    person = {"kind": "slate_person"}
    with pytest.raises(UsageError, match=said):
        config.load(hub.configure(feeds={"first": person | {"instance": "tuf"}, "second": person | feed}).home)


def test_an_earlier_row_that_would_change_the_mask_is_rejected(hub):
    hub.configure(feeds={"people": {"kind": "slate_person", "instance": "tuf"}})
    lines = ["1,Ann,a@example.org", "1,Ann,b@example.org", "2,Bo,", "2,Bob,", "3,Cy,c@example.org"]
    hub.drop("people", "extract.csv", "\n".join(["person_id,first_name,email", *lines, "4"]))
    hub.land()
    assert hub.rows("select line, outcome from ledger.problem order by line") == [
        (2, "rejected"),
        (4, "superseded"),
        (7, "rejected"),
    ]
    assert hub.rows("select record_key, cells from raw._rejected order by line") == [
        ("1", ["1", "Ann", "a@example.org"]),
        (None, ["4"]),
    ]
    assert hub.rows("select person_id, first_name, email from raw.slate_person where _is_current order by 1") == [
        ("1", "Ann", "b@example.org"),
        ("2", "Bob", None),
        ("3", "Cy", "c@example.org"),
    ]
