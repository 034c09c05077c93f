"""The manual is true: its commands and queries run, and its reference tables match the declarations."""

import os
import re

import pytest
import yaml
from corehub import config, limits
from corehub.cli import app
from corehub.home import PROJECT
from corehub.kinds import load_kinds
from hub import BIN, call

# tests/python/installing follows these from start to end.
WALKED = {"tutorial.md", "extending.md", "ci.md"}
PAGES = {path.name: path.read_text() for path in [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]}
# These never end, need an install or take minutes. Each is run by the file beside it.
RUN_ELSEWHERE = {
    "corehub serve": "tests/python/installing",
    "pip install": "tests/python/installing",
    "scripts/example": "scripts/test",
    "scripts/test": ".ci/run",
    "python -m benchmarks": "tests/python/test_benchmarks.py",
}


def blocks(page, language):
    return [] if page in WALKED else re.findall(rf"(?ms)^```{language}\n(.*?)^```", PAGES[page])


def every_block(language):
    found = [pytest.param(block, id=page) for page in PAGES for block in blocks(page, language)]
    return pytest.mark.parametrize("block", found)


def first_cells(page, heading):
    """The names in backticks in the first column of the first table under a heading."""
    table = re.search(rf"(?ms)^#+ {heading}\n.*?^\|---.*?\n(.*?)(?:\n\n|\Z)", PAGES[page])[1]
    return {name for line in table.splitlines() for name in re.findall(r"`(.+?)`", line.split("|")[1])}


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")])
def test_its_commands_run(page, example_copy):
    lines = "".join(blocks(page, "sh")).splitlines()
    script = "\n".join(line for line in lines if not line.startswith(tuple(RUN_ELSEWHERE)))
    call(["bash", "-euc", script], env={"PATH": f"{BIN}:{os.environ['PATH']}"}, cwd=example_copy.root)


@every_block("sql")
def test_a_query_finds_rows_in_the_example(block, example):
    assert example.rows(block)


@every_block("yaml")
def test_a_configuration_is_valid(block, hub):
    hub.home.config.write_text(block)
    assert set(config.load(hub.home).feeds) == set(yaml.safe_load(block).get("feeds", []))


@pytest.mark.parametrize("page", PAGES)
def test_its_links_lead_somewhere(page):
    folder = PROJECT if page == "README.md" else PROJECT / "docs"
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = folder / (target or page)
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_page_is_in_the_readme():
    assert set(re.findall(r"docs/(\w+\.md)", PAGES["README.md"])) == set(PAGES) - {"README.md"}


def test_every_setting_is_listed():
    assert first_cells("configuration.md", "Top level") == config.Config.allowed_keys()
    assert first_cells("configuration.md", "A feed") == config.Feed.allowed_keys() - {"name", "options"}


def test_every_command_is_listed():
    names = {command.callback.__name__.replace("_", "-") for command in app.registered_commands}
    assert first_cells("operations.md", "Commands") == names


@pytest.mark.parametrize(("heading", "schema"), [("Interface", "interface"), ("Core", "Core")])
def test_every_table_is_listed(heading, schema, example):
    tables = example.column("select table_name from information_schema.tables where table_schema = ?", schema)
    assert first_cells("model.md", heading) == set(tables)


def test_each_kind_is_listed_with_its_columns():
    page = PAGES["feeds.md"]
    short = {f"*{name.lower()}*": columns for name, columns in re.findall(r"\*(\w+)\* stands for (.*?)\.", page)}
    for name in first_cells("feeds.md", "Kinds"):
        listed = re.search(rf"\| `{name}` \| (.*) \|", page)[1]
        listed = listed.replace("*person*", short["*person*"]).replace("*place*", short["*place*"])
        declared = [f"**{column.name}**" if column.required else column.name for column in load_kinds()[name].columns]
        assert listed.split(", ") == declared


def test_the_limits_are_stated():
    stated = [limits.MAX_COLUMNS, limits.MAX_CELL_LENGTH, limits.MAX_WORKBOOK_CELLS]
    for limit in [f"{limits.MAX_BYTES // 1024**3} GB", *(f"{count:,}" for count in stated)]:
        assert f"| {limit} |" in PAGES["feeds.md"]
