"""Plain dbt at the root of a fresh clone, with nothing set."""

from hub import BIN, Hub, call
from installs import NOTICE


def test_plain_dbt_builds_the_example_with_no_warning_and_leaves_the_clone_clean(checkout, example, monkeypatch):
    monkeypatch.delenv("COREHUB_HOME", raising=False)
    for command in ("build --select +skill", "build", "test", "docs generate"):
        printed = call([BIN / "dbt", *command.split()], env={"PYTHONPATH": checkout / "python"}, cwd=checkout)
        assert NOTICE.findall(printed) == []
    built, query = (
        Hub(checkout / "example"),
        "from interface.people_served select level, year, role, people order by all",
    )
    assert built.rows(query) == example.rows(query)
    assert built.column("select Status from SoFlow.Log where Name = 'SoFlow'") == ["Completed"] * 3
    assert call(["git", "status", "--porcelain"], cwd=checkout) == ""
