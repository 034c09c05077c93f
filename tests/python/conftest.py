"""A whole run takes seconds, so the example is built once and shared by every test and worker."""

import os
import re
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


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium")
    assert program, "The browser tests need `chromium` on the PATH."
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as chromium:
        yield chromium


@pytest.fixture
def hub(tmp_path):
    """An empty home, for tests that only land files. Use `new_hub` for one that runs."""
    return Hub(tmp_path / "home").configure()


@pytest.fixture
def page(browser):
    """A browser's page. The test fails if a script or a policy complained, or anything was asked of another host."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context() as context:
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), refuse)
        opened = context.new_page()
        opened.on("pageerror", faults.append)
        opened.on("console", lambda message: message.type == "error" and faults.append(message.text))
        yield opened
    assert faults == []
