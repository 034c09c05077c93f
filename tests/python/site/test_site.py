"""`corehub docs`, and the descriptions that it shows."""

import json
import re
import sys
from urllib.parse import unquote

import duckdb
import pytest
from corehub.home import PROJECT
from hub import BIN, Hub, call
from playwright.sync_api import expect

SECRET = "s3cr3t-0f-the-hub"


@pytest.fixture(scope="module")
def hub(example, tmp_path_factory):
    made = example.copy_to(tmp_path_factory.mktemp("site") / "home")
    settings = made.settings()
    settings["feeds"]["tuf_person"] |= {"url": f"https://slate.example/?h={SECRET}", "owner": "</script><b>Ann</b>"}
    settings["destinations"]["server"] = {"format": "postgres", "url": "${SERVER_URL}", "models": ["person"]}
    settings["destinations"]["share"] = {"format": "csv", "path": f"/{SECRET}", "models": ["skill"], "owner": "Bo"}
    made.configure(**settings, owner="Hub office")
    (made.root / "site" / "tables").mkdir(parents=True)
    (made.root / "site" / "tables" / "gone.html").touch()
    made.corehub("docs", env={"SERVER_URL": SECRET, "DBT_ENV_CUSTOM_ENV_TOKEN": SECRET})
    return made


@pytest.fixture(scope="module")
def site(hub):
    return hub.root / "site"


@pytest.fixture(scope="module")
def manifest(site):
    return json.loads((site / "dbt" / "manifest.json").read_text())


@pytest.fixture(scope="module")
def tables(manifest):
    return {
        key: node for key, node in manifest["nodes"].items() if node["resource_type"] in ("model", "seed", "snapshot")
    }


def test_every_table_and_every_built_column_is_described(site, tables):
    built = json.loads((site / "dbt" / "catalog.json").read_text())["nodes"]
    gaps = [node["name"] for node in tables.values() if not (node["description"].strip() and node["meta"].get("owner"))]
    for key, node in tables.items():
        if node["config"]["materialized"] != "ephemeral":
            described = {name.lower() for name, column in node["columns"].items() if column["description"].strip()}
            columns = {name.lower() for name in built[key]["columns"]}
            gaps += [f"{node['name']}.{name} is not described" for name in sorted(columns - described)]
            gaps += [f"{node['name']}.{name} does not exist" for name in sorted(described - columns)]
    assert gaps == []


def test_every_interface_model_has_an_example_query_and_all_examples_run(hub, tables):
    examples = {
        node["name"]: re.findall(r"```sql\n(.*?)```", node["description"], re.DOTALL) for node in tables.values()
    }
    assert [
        node["name"] for node in tables.values() if node["schema"] == "interface" and not examples[node["name"]]
    ] == []
    with duckdb.connect(hub.home.warehouse, read_only=True) as db:
        empty = [name for name, queries in examples.items() for query in queries if not db.execute(query).fetchall()]
    assert set(empty) <= {"match_review"}, "an example should show something on the example home"


def test_the_site_holds_no_row_no_secret_and_no_path(hub, site):
    names = hub.column("select distinct LastName from Core.Person where length(LastName) > 7")
    skills = hub.column("select description from interface.skill where description is not null")
    assert len(names) > 10
    for path in site.rglob("*.*"):
        text = path.read_text()
        unwanted = [*names, *skills, SECRET, "slate.example", str(hub.root), f"{PROJECT}/models", sys.prefix]
        assert [found for found in unwanted if found in text] == [], path
        assert f'"{PROJECT}"' not in text, path


def test_every_link_leads_to_a_page_and_no_stale_page_stays(site):
    assert not (site / "tables" / "gone.html").exists()
    for path in [*site.glob("*.html"), *site.glob("tables/*.html")]:
        for link in re.findall(r'(?:href|src)="([^"#]+)', path.read_text()):
            assert (path.parent / unquote(link)).is_file(), f"{path.name}: {link}"


def test_lineage_runs_from_a_feed_to_only_its_destinations(manifest):
    def destinations(key):
        reached, waiting = set(), [key]
        while waiting:
            if (found := waiting.pop()) not in reached:
                reached.add(found)
                waiting += manifest["child_map"][found]
        return {manifest["exposures"][found]["name"] for found in reached if ".destinations." in found}

    assert destinations("source.corehub.feeds.care_skills") == {"share"}
    assert {"deans", "server"} <= destinations("source.corehub.feeds.tuf_person")
    assert "board" in destinations("source.corehub.feeds.games")
    assert "share" not in destinations("source.corehub.feeds.tuf_person")


def test_the_rules_name_every_change_type_and_coverage_state(hub, site):
    used = hub.column("""
        select distinct changeType from RefDef.SCKSnapshot
        union select coverage_state from interface.daily_records""")
    assert len(used) >= 10
    assert [word for word in used if f"<code>{word}</code>" not in (site / "rules.html").read_text()] == []


def test_a_stakeholder_finds_freshness_and_the_diagram_on_a_phone(hub, site, page):
    page.set_viewport_size({"width": 360, "height": 700})
    for name in ("index", "rules", "tables", "tables/model.corehub.slate_person", "core", "feeds"):
        page.goto((site / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
    refreshed = hub.value("""
        select strftime(timezone('America/New_York', timezone('UTC', max(confirmed_time))), '%-d %b %Y, %H:%M')
        from ledger.delivery join ledger.feed using (feed_id) where feed = 'tuf_person'""")
    expect(page.locator("#tuf_person [data-label='Last refreshed']")).to_have_text(refreshed)
    expect(page.locator("#tuf_person")).to_contain_text("</script><b>Ann</b>")
    page.get_by_role("link", name="Core", exact=True).click()
    core = hub.column("select table_name from information_schema.tables where table_schema = 'Core'")
    assert sorted(page.locator(".diagram .name").all_text_contents()) == sorted(core)
    assert page.locator(".diagram line").count() >= 15


def test_dbts_docs_open_from_disk_with_no_network(site, page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((site / "dbt" / "index.html").as_uri())
    expect(page.get_by_role("heading", name="About this hub")).to_be_in_viewport(ratio=1, timeout=30_000)
    expect(page.get_by_role("heading", name="Race masking")).to_be_visible()
    page.get_by_role("link", name="interface.people_served").first.click()
    expect(page.get_by_text("Hub office").first).to_be_visible()
    page.goto((site / "dbt" / "index.html").as_uri() + "#!/exposure/exposure.corehub.destinations.share")
    expect(page.get_by_text("A destination, in the format csv.").first).to_be_visible()


def test_a_homes_own_project_is_documented_before_its_first_run(tmp_path):
    own = Hub(tmp_path / "own")
    call([BIN / "corehub", "init", own.root, "--project"])
    own.configure(feeds={"roster": {"kind": "people"}})
    (own.root / "models" / "adults.sql").write_text("select person_uuid from {{ ref('corehub', 'person') }}")
    described = {"name": "adults", "description": "Grown <script>ups</script>.", "config": {"meta": {"owner": "Cy"}}}
    (own.root / "models" / "adults.yml").write_text(json.dumps({"models": [described]}))
    own.corehub("docs")
    [page] = (own.root / "site" / "tables").glob("*.adults.html")
    for text in ("Grown &lt;script&gt;ups", "<dd>Cy<", ">roster<", ">interface.person<"):
        assert text in page.read_text()
    assert "Never" in (own.root / "site" / "feeds.html").read_text()
    assert str(tmp_path) not in (own.root / "site" / "dbt" / "index.html").read_text()
    assert not own.home.warehouse.exists()
