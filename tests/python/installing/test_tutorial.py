"""An analyst follows docs/tutorial.md with only the installed package, upgrades, extends it and sets up CI."""

import re
import shutil
from pathlib import Path

import pytest
import yaml
from corehub.home import PROJECT
from dbt_common.utils import deep_merge
from hub import Hub, call
from installs import NOTICE, Install, build_wheel
from markdown_it import MarkdownIt


def blocks(page):
    """Each fenced block's language and text, and the paragraph before it if that ends by naming a file."""
    naming = None
    for token in MarkdownIt().parse((PROJECT / "docs" / page).read_text(encoding="utf-8")):
        if token.type == "inline":
            naming = re.search(r"(?P<adds>Add to )?`(?P<file>[^`]+\.\w+)`:$", token.content)
        elif token.type == "fence":
            yield token.info, token.content, naming
            naming = None


def follow(page, install, folder):
    """Writes the page's files and runs its commands. A `text` block is lines that they print; ... is any text."""
    printed = ""
    for language, text, naming in blocks(page):
        if naming:
            path = folder / naming["file"]
            path.parent.mkdir(parents=True, exist_ok=True)
            if naming["adds"]:
                text = yaml.safe_dump(deep_merge(yaml.safe_load(path.read_text()), yaml.safe_load(text)))
            path.write_text(text, encoding="utf-8")
        elif language == "sh":
            printed = install.shell(text + "pwd", folder)
            folder = Path(printed.splitlines()[-1])
            assert NOTICE.findall(printed) == []
        else:
            assert language == "text"
            for part in re.split(r"\n|\.\.\.", text):
                assert " ".join(part.split()) in " ".join(printed.split())
    return Hub(folder)


@pytest.fixture(scope="module")
def install(checkout, tmp_path_factory):
    wheel = build_wheel(checkout, tmp_path_factory.mktemp("dist"))
    return Install(tmp_path_factory.mktemp("analyst")).add(wheel, checkout)


@pytest.fixture(scope="module")
def phones(install):
    return follow("tutorial.md", install, install.root / "current")


def test_the_tutorial_is_yaml_and_sql_only_and_its_model_is_documented(phones):
    assert {Path(naming["file"]).suffix for *_, naming in blocks("tutorial.md") if naming} == {".yml", ".sql", ".csv"}
    page = (phones.root / "site" / "tables" / "model.hub.phone_directory.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("in international form", "bv_phones", "staff", "switchboard"))
    assert phones.rows("select diffusion_name, kind from Datahub.diffusion_ref") == [("staff", "phones")]


def test_an_upgrade_keeps_the_analysts_models(phones, install, checkout, tmp_path):
    before = phones.rows("from interface.phone_directory order by all")
    settings = checkout / "pyproject.toml"
    settings.write_text(re.sub(r'(?m)^version = ".*"', 'version = "99.0"', settings.read_text()))
    (checkout / "models" / "base" / "novelty.sql").write_text("select 99 as release")
    install.add(build_wheel(checkout, tmp_path), checkout)

    install.shell("corehub run --select +phone_directory novelty", phones.root)
    assert phones.rows("from interface.phone_directory order by all") == before
    built = phones.column("select Name from SoFlow.Log where Version = '99.0' and Status = 'Completed'")
    assert {"novelty", "bv_phones", "phone_directory"} <= set(built)


@pytest.fixture(scope="module")
def workflow():
    [text] = [text for _, text, naming in blocks("ci.md") if naming]
    return text


@pytest.fixture(scope="module")
def in_ci(phones, install, workflow):
    """What git has of the home and of the examples in docs/extending.md, after the workflow's own steps."""
    ours, hub = phones.copy_to(install.root / "ours"), Hub(install.root / "ci")
    follow("extending.md", install, ours.root)
    feeds = {"calls": {"kind": "calls"}, "games": {"kind": "gms_entries", "url": "${NOT_SET}"}}
    ours.configure(**ours.settings() | {"feeds": ours.settings()["feeds"] | feeds})
    ours.drop("calls", "1.csv", "call_id,staff_id,day\n1,007,2026-01-05\n2,012,2026-01-05\n")
    ours.drop("calls", "2.csv", "call_id,staff_id,day\n3,999,2026-01-06\n")
    entry = {"record_id": 1, "first_name": "Ada", "last_name": "Okafor", "event_name": "Games", "sport": "Bocce"}
    ours.drop("games", "1.csv", [entry | {"role": "Referee", "event_date": "2026-01-05"}])
    (ours.root / "models" / "program.sql").write_text("select 'a name that a shipped model has too' as note")
    ours.home.inbox.rename(ours.root / "samples")
    install.shell(f"git init -q; git add --all; git checkout-index --all --prefix '{hub.root}/'", ours.root)
    assert not hub.home.warehouse.exists()

    job = yaml.safe_load(workflow)["jobs"]["build"]
    installing, *steps = [step["run"] for step in job["steps"] if "run" in step]
    assert installing.startswith("pip install")  # which `install` stands for
    return hub, install.shell("\n".join([*(f"export {n}={v}" for n, v in job["env"].items()), *steps]), hub.root)


def test_plain_dbt_gives_no_warning_in_a_home(in_ci, install):
    hub, printed = in_ci
    assert NOTICE.findall(printed) == []
    follow("ci.md", install, hub.root)
    runs = hub.rows("select Args ->> 'command', Status from SoFlow.Log where Name = 'SoFlow' order by Id")
    assert runs == [("dbt build", "Completed"), ("dbt build", "Completed"), ("dbt test", "Completed")]
    assert (hub.root / "target" / "catalog.json").is_file()


def test_an_own_kind_is_checked_and_covered(in_ci):
    hub, _ = in_ci
    assert hub.rows("select day::varchar, calls from calls_per_day") == [("2026-01-05", 2)]
    assert hub.value("select sum(records) from interface.daily_records where source_feed = 'calls'") == 2
    rejection = hub.value("select message from Datahub.diffusion_crt where status = 'rejected'")
    assert rejection == "2.csv, line 2: nobody has the personnel number 999."


def test_a_seed_and_a_model_are_overridden_only_on_purpose(in_ci):
    hub, _ = in_ci
    assert hub.rows("select RoleName, RoleType from Core.Role") == [("Official", "Staff")]
    assert set(hub.column("select role from interface.people_served")) == {"Official", "Everybody"}
    assert hub.column("select Status from SoFlow.Log where Name = 'program'") == ["Completed"] * 2


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_actionlint_accepts_the_workflow(workflow, tmp_path):
    (tmp_path / "hub.yml").write_text(workflow)
    assert call(["actionlint", tmp_path / "hub.yml"]) == ""
