"""Where things are: the folder of an installation, and the dbt project that the package carries."""

import os
from dataclasses import dataclass
from pathlib import Path

from corehub.errors import UsageError

_PACKAGE = Path(__file__).resolve().parent
IS_CLONE = not (_PACKAGE / "project").is_dir()
PROJECT = _PACKAGE.parents[1] if IS_CLONE else _PACKAGE / "project"


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def find(cls, given: Path | None = None) -> "Home":
        """--home, else COREHUB_HOME, else the current folder; in a clone, the example."""
        named = given or os.environ.get("COREHUB_HOME")
        home = cls(Path(named or ".").resolve())
        if home.config.is_file():
            return home
        if IS_CLONE and not named and home.root.is_relative_to(PROJECT):
            return cls(PROJECT / "example")
        raise UsageError(f"{home.root} has no corehub.yml. Make a home with `corehub init`, or name one with --home.")

    @property
    def config(self) -> Path:
        return self.root / "corehub.yml"

    @property
    def warehouse(self) -> Path:
        return self.root / "warehouse.duckdb"

    @property
    def inbox(self) -> Path:
        return self.root / "inbox"

    @property
    def cache(self) -> Path:
        return self.root / "cache"

    @property
    def published(self) -> Path:
        return self.root / "published"

    @property
    def work(self) -> Path:
        """Working files, all of which can be made again. Private, as they may hold personal data."""
        folder = self.root / ".corehub"
        folder.mkdir(mode=0o700, exist_ok=True)
        return folder

    @property
    def project(self) -> Path:
        """The dbt project to build: the home's own if it is one, else the shipped one."""
        return self.root if (self.root / "dbt_project.yml").is_file() else PROJECT
