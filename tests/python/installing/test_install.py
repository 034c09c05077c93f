"""An operator installs corehub outside the checkout, and later upgrades it."""

import os
import re
import signal
import subprocess
import time

import httpx
import pytest
from hub import BIN, Hub, call
from installs import NOTICE, Install, build_wheel


def first_run(install):
    """The install, its home after a run of the example, and what lay outside the home before."""
    home = install.root / "home"
    before = install.files_outside(home)
    printed = install.shell(f"corehub init '{home}' --example; corehub run --home '{home}'")
    assert NOTICE.findall(printed) == []
    return install, Hub(home), before


@pytest.fixture(scope="module")
def from_wheel(checkout, tmp_path_factory):
    wheel = build_wheel(checkout, tmp_path_factory.mktemp("dist"))
    return first_run(Install(tmp_path_factory.mktemp("wheel")).add(wheel, checkout))


@pytest.fixture(scope="module")
def from_git(checkout, tmp_path_factory):
    """Laid out as check-upgrade keeps a build, so that it can use this one."""
    commit = call(["git", "-C", checkout, "rev-parse", "HEAD"]).strip()
    install = Install(tmp_path_factory.mktemp("builds") / commit)
    return first_run(install.add(f"git+file://{checkout}@{commit}", checkout))


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_the_example_runs_is_documented_and_served_and_nothing_is_written_outside_the_home(source, request, example):
    install, hub, before = request.getfixturevalue(source)
    people = "select first_name, last_name, record_count from interface.person order by all"
    assert hub.rows(people) == example.rows(people)
    assert (hub.home.published / "deans.duckdb").is_file()

    install.shell(f"corehub docs --home '{hub.root}'")
    assert "texas_roster" in (hub.root / "site" / "feeds.html").read_text(encoding="utf-8")

    command = ["corehub", "serve", "--home", hub.root, "--port", "0"]
    where = {"env": install.environment, "cwd": install.root / "current"}
    with subprocess.Popen(command, **where, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = re.findall(r"http://\S+", server.stdout.readline())
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as console:
                deadline = time.monotonic() + 60
                while "roster.xlsx" not in console.get("files/").text:
                    assert time.monotonic() < deadline
                    time.sleep(0.2)
                assert console.get("static/style.css").is_success
        finally:
            server.send_signal(signal.SIGTERM)

    assert install.files_outside(hub.root).items() ^ before.items() == set()


def check_upgrade(checkout, install, path, expect=0):
    command = [checkout / "scripts" / "check-upgrade", "HEAD", install.root.parent]
    return call(command, expect, {"PATH": os.pathsep.join([*map(str, path), os.environ["PATH"]])})


def test_todays_code_opens_the_warehouse_of_a_commit_whole(checkout, from_git):
    rows = re.search(r"opens whole: (\d+) rows", check_upgrade(checkout, from_git[0], [BIN]))
    assert int(rows[1]) > from_git[1].value("select count(*) from Core.Measure")


def test_check_upgrade_names_what_a_faulty_release_changes(checkout, from_git, tmp_path):
    faulty = tmp_path / "corehub"
    faulty.write_text(f"""#!{BIN / "python"}
import sys, duckdb, corehub.cli
if sys.argv[1] == "run":
    duckdb.connect(sys.argv[-1] + "/warehouse.duckdb").execute("update Core.PersonResolved set PersonUuid = uuid()")
else:
    corehub.cli.main()
""")
    faulty.chmod(0o755)
    printed = check_upgrade(checkout, from_git[0], [tmp_path, BIN], expect=1)
    assert set(re.findall(r"(?m)^-(\w+),", printed)) == {"PersonResolved"}
