"""What a page works with: the home, its configuration, and queries on the copy of the warehouse."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from duckdb import DuckDBPyConnection
from flask import abort, current_app, g, request
from werkzeug.local import LocalProxy

from corehub import config as configuration
from corehub import sql
from corehub.config import Config, Feed
from corehub.console.launcher import Launcher
from corehub.console.mirror import Copy, Mirror
from corehub.home import Home

PAGE_SIZE = 50


class NothingBuilt(Exception):
    """There is no warehouse to show."""


class Console:
    """What lasts from one request to the next."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.launcher = Launcher(home)
        self.writing = threading.Lock()  # held while a file of the inbox is read and then written
        self.open_batch: Path | None = None  # the file that decisions are added to, until a run reads it
        self._config: tuple[bytes, Config] | None = None
        self.mirror = Mirror(home, self.config.memory_limit)

    @property
    def config(self) -> Config:
        text = self.home.config.read_bytes()
        if not self._config or self._config[0] != text:
            self._config = (text, configuration.load(self.home))
        return self._config[1]

    @property
    def is_running(self) -> bool:
        return self.launcher.is_running or self.mirror.is_held()

    def feeds(self, kind: str) -> list[Feed]:
        return [feed for feed in self.config.feeds.values() if feed.kind.name == kind]

    def feed_to_add_to(self, kind: str) -> Feed | None:
        """Never a `replace` feed, in which the console's file would remove everybody else's rows."""
        return next((feed for feed in self.feeds(kind) if feed.mode == "upsert"), None)


console = cast(Console, LocalProxy(lambda: current_app.extensions["console"]))


@dataclass(frozen=True)
class Page:
    rows: list[sql.Row]
    number: int
    has_more: bool


def copy() -> Copy:
    """One copy for the whole of a request."""
    if "copy" not in g:
        g.copy = console.mirror.current()
    if not g.copy:
        raise NothingBuilt
    return cast(Copy, g.copy)


def db() -> DuckDBPyConnection:
    if "db" not in g:
        g.db = copy().db.cursor()
    return cast(DuckDBPyConnection, g.db)


def ask(query: str, **parameters: object) -> list[sql.Row]:
    """The rows of queries/`query`.sql."""
    return sql.rows(db(), sql.beside(__file__, f"queries/{query}"), parameters)


def ask_one(query: str, **parameters: object) -> sql.Row:
    found = ask(query, **parameters)
    return found[0] if found else abort(404)


def ask_page(query: str, **parameters: object) -> Page:
    """The page that the address names, of a query that ends in `limit $limit offset $offset`."""
    number = number_argument("page")
    found = ask(query, limit=PAGE_SIZE + 1, offset=(number - 1) * PAGE_SIZE, **parameters)
    return Page(found[:PAGE_SIZE], number, len(found) > PAGE_SIZE)


def totals() -> dict[str, int]:
    return {row["subject"]: row["total"] for row in ask("totals")}


def number_argument(name: str) -> int:
    return min(max(request.values.get(name, 1, type=int), 1), 10**9)
