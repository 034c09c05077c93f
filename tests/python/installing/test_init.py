"""`corehub init`, and a project's link to the installed package."""

import pytest
from corehub import scaffold
from corehub.errors import UsageError
from corehub.home import PROJECT


def test_a_home_becomes_a_project_and_no_file_of_the_users_is_written_over(hub):
    hub.configure(timezone="Europe/Oslo")
    (hub.root / ".gitignore").write_text("mine")
    with pytest.raises(UsageError, match="is a home already"):
        scaffold.init(hub.root, example=True, project=False)
    assert scaffold.init(hub.root, example=False, project=True).project == hub.root
    assert (hub.settings(), (hub.root / ".gitignore").read_text()) == ({"timezone": "Europe/Oslo"}, "mine")


def test_a_link_to_another_installation_is_refused_until_it_is_renewed(hub, tmp_path):
    link, other = hub.root / "dbt_packages" / "corehub", tmp_path / "other"
    other.mkdir()
    link.parent.mkdir()
    link.symlink_to(other)
    with pytest.raises(UsageError, match="corehub init --project"):
        scaffold.refuse_stale_link(hub.home)
    scaffold.refuse_stale_link(scaffold.init(hub.root, example=False, project=True))
    assert link.resolve() == PROJECT and other.is_dir()
