"""`corehub docs`: a static site for stakeholders. It describes the tables, and holds none of their rows."""

from pathlib import Path

from corehub import config as configuration
from corehub import warehouse
from corehub.home import Home
from corehub.publishing.plan import plan_destinations
from corehub.reports import status
from corehub.running.project import Project
from corehub.site import artifacts, explorer, pages


def build(home: Home) -> Path:
    """Writes the site, and returns its folder."""
    config = configuration.load(home)
    catalog, report = artifacts.catalog(None, {}), status.Status()
    parsed = Project.parse(home).manifest
    manifest = artifacts.manifest(parsed, config, plan_destinations(home, config, parsed))
    if home.warehouse.exists():
        with warehouse.read(home) as db:  # for a moment only, which a run that starts now waits out
            catalog = artifacts.catalog(db, manifest)
            report = {name: status.section(db, name) for name in ("feeds", "coverage", "destinations")}

    files = pages.render(manifest, catalog, config, report) | explorer.render(manifest, catalog)
    folder = home.root / "site"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    for page in folder.glob("tables/*.html"):
        if f"tables/{page.name}" not in files:  # of a model that is gone
            page.unlink()
    return folder
