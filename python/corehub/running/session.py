"""Opening the warehouse for a run."""

from importlib.metadata import version

from duckdb import DuckDBPyConnection

from corehub import warehouse
from corehub.config import Config
from corehub.home import Home
from corehub.reports import status


def open_for_run(home: Home, config: Config) -> DuckDBPyConnection:
    db = warehouse.write(home)
    db.execute("set temp_directory = ?", [str(home.work / "spill")])
    if config.memory_limit:
        db.execute("set memory_limit = ?", [config.memory_limit])
    db.execute("update state.warehouse set release = ?, timezone = ?", [version("corehub"), config.timezone])
    status.leave_note(db, home)
    return db
