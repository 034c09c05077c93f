"""SoFlow.Log, from `corehub run` and from plain dbt."""

import json
import re

import pytest
from hub import BIN, Hub, call

ERROR = "it's \"broken\": {{ 7 * 7 }} {% raw %}\n'); drop table SoFlow.Log; --"
MODELS = {
    "sound": "select 1 as id",
    "broken": f"select error(decode(unhex('{ERROR.encode().hex()}'))) as id",
    "after_broken": "select * from {{ ref('broken') }}",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """An analyst's project after a plain `dbt build` in which a model and a test failed."""
    hub = Hub(tmp_path_factory.mktemp("project"))
    call([BIN / "corehub", "init", hub.root, "--project"])
    for name, sql in MODELS.items():
        (hub.root / "models" / f"{name}.sql").write_text("{{ config(materialized='table') }}" + sql)
    (hub.root / "tests").mkdir(exist_ok=True)
    (hub.root / "tests" / "doubted.sql").write_text("select * from {{ ref('sound') }}")
    hub.dbt("build", "--select", *MODELS, expect=1)
    return hub


def test_a_run_has_one_row_and_each_process_its_own(example):
    [run, *processes] = example.records("from SoFlow.Log order by Id")
    assert (run["Name"], run["AssetId"]) == ("SoFlow", run["RunId"])
    assert json.loads(run["Args"])["bulk_personresolved"] is False
    assert {"landing", "core_person", "gender_spelling", "skill_snapshot", "publish deans"} < {
        process["Name"] for process in processes
    }
    assert len({process["AssetId"] for process in processes}) == len(processes)
    for process in [run, *processes]:
        assert (process["RunId"], process["Status"]) == (run["RunId"], "Completed")
        assert re.fullmatch(r"\d\d:\d\d:\d\d", process["RunTime"])
        assert run["StartDateTime"] <= process["StartDateTime"] <= process["EndDateTime"] <= run["EndDateTime"]
    assert example.rows("select distinct Name, RowsAffected from SoFlow.Log join Core.Person using (AssetId)") == [
        ("core_person", example.value("select count(*) from Core.Person"))
    ]


def test_plain_dbt_logs_what_failed_and_what_was_skipped(project):
    assert dict(project.rows("select Name, Status from SoFlow.Log")) == {
        "SoFlow": "Failed",
        "sound": "Completed",
        "doubted": "Failed",
        "broken": "Failed",
        "after_broken": "Skipped",
    }
    assert json.loads(project.value("select Args from SoFlow.Log where Name = 'SoFlow'"))["select"] == list(MODELS)


def test_any_error_text_is_stored_and_status_says_where_the_run_stopped(project):
    stops = json.loads(project.corehub("status", "--json", expect=1))["stopped_at"]
    why = {stop["process"]: stop["why"] for stop in stops}
    assert set(why) == {"broken", "doubted"}
    assert all(line in why["broken"] for line in ERROR.splitlines())


def test_a_command_that_builds_nothing_logs_nothing(project):
    before = project.rows("from SoFlow.Log order by Id")
    project.dbt("docs", "generate", "--select", "sound")
    assert project.rows("from SoFlow.Log order by Id") == before
