import pytest
from corehub.home import PROJECT
from hub import call


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository whose one commit is the working tree as it stands."""
    folder = tmp_path_factory.mktemp("checkout")
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    call([*git, "init"])
    call([*git, "--work-tree", PROJECT, "add", "--all"])
    call([*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Test"])
    call([*git, "checkout", "."])
    return folder
