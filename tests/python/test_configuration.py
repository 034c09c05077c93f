"""A mistake in corehub.yml gets one line that names it."""

import pytest
from corehub import config
from corehub.errors import UsageError

FEED = "feeds:\n  roster:\n    kind: people\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("timezon: UTC", 'unknown key "timezon". Did you mean "timezone"?'),
        ("timezone: America/NewYork", 'Did you mean "America/New_York"?'),
        ("feeds: {roster: {kind: peple}}", 'feeds.roster: unknown kind "peple". Did you mean "people"?'),
        ("feeds: {roster: {system: x}}", "feeds.roster: needs a kind"),
        ("feeds: {../roster: {kind: people}}", "cannot start with a dot or hold a slash"),
        ("feeds: [roster]", "corehub.yml: feeds"),
        (FEED + "    colums: {}", 'unknown key "colums". Did you mean "columns"?'),
        (FEED + "    metrics: all", 'unknown key "metrics"'),
        (FEED + "    columns: {birthdate: DOB}", 'unknown column "birthdate". Did you mean "birth_date"?'),
        (FEED + "    date_order: ymd", "'mdy' or 'dmy'"),
        (FEED + "    encoding: base64", 'unknown encoding "base64"'),
        (FEED + "    expect_every: daily", "such as 12h, 1d or 2w"),
        (FEED + "    coverage: {rule: event_dates}", "needs `from`"),
        (FEED + "    coverage: {rule: event_dates, from: 2024-01-01}", "kind people has no event dates"),
        (FEED + "    coverage: {from: 2024-02-30}", "a date that does not exist"),
        (FEED + "    system: ${COREHUB_TEST_UNSET}", "COREHUB_TEST_UNSET, which is not set"),
        (FEED + "  roster: {kind: people}", 'line 4: not valid YAML: "roster" is given twice'),
        (FEED + "   mode: replace", "line 4: not valid YAML"),
    ],
)
def test_a_mistake_is_named(hub, text, message):
    hub.home.config.write_text(text)
    with pytest.raises(UsageError) as error:
        config.load(hub.home)
    assert message in str(error.value)
    assert "\n" not in str(error.value)


def test_the_command_prints_one_line_and_touches_nothing(hub):
    printed = hub.configure(feed={}).run(expect=2)
    assert printed == 'corehub: corehub.yml: unknown key "feed". Did you mean "feeds"?\n'
    assert not hub.home.warehouse.exists()


def test_plain_dbt_names_the_mistake_too(new_hub):
    printed = new_hub(feed={}).dbt("build", expect=2)
    assert 'unknown key "feed"' in printed
    assert "Traceback" not in printed


def test_the_top_level_date_order_is_every_feeds_default(hub):
    hub.configure(date_order="dmy", feeds={"a": {"kind": "people"}, "b": {"kind": "people", "date_order": "mdy"}})
    assert [feed.date_order for feed in config.load(hub.home).feeds.values()] == ["dmy", "mdy"]


def test_a_folder_that_is_no_home_says_how_to_make_one(hub):
    hub.home.config.unlink()
    assert "corehub init" in hub.corehub("status", expect=2)
