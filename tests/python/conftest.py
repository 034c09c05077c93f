"""A whole run takes seconds, so the example is built once and shared by every test and worker."""

import os
import shutil

import pytest
from filelock import FileLock
from hub import BIN, Hub, call
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One folder for all workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def example(shared_folder):
    """The example after one run. Only to be read."""
    built = Hub(shared_folder / "example")
    with FileLock(shared_folder / "example.lock"):
        if not (shared_folder / "example.done").exists():
            shutil.rmtree(built.root, ignore_errors=True)
            call([BIN / "corehub", "init", built.root, "--example"])
            built.run()
            (shared_folder / "example.done").touch()
    return built


@pytest.fixture
def example_copy(example, tmp_path):
    return example.copy_to(tmp_path / "home")


@pytest.fixture(scope="session")
def new_hub(example, tmp_path_factory):
    """Makes an empty home that has the example's parse cache, which saves its first run several seconds."""

    def make(**settings):
        made = Hub(tmp_path_factory.mktemp("home")).configure(**settings)
        shutil.copytree(example.home.work / "target", made.home.work / "target")
        return made

    return make


@pytest.fixture
def hub(tmp_path):
    """An empty home, for tests that only land files. Use `new_hub` for one that runs."""
    return Hub(tmp_path / "home").configure()
