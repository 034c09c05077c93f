"""The one reader: any supported file of any kind becomes typed rows and a list of problems."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from corehub.config import Reading
from corehub.kinds import Kind
from corehub.reading.formats import read_sheet
from corehub.reading.header import HeaderFinder
from corehub.reading.staging import Staged, stage


def read_file(db: DuckDBPyConnection, path: Path, kind: Kind, reading: Reading) -> Staged:
    """Makes `incoming`, `incoming_problem` and `incoming_rejected` on this connection, or raises Rejected.

    `incoming` has one row per key: source_line, record_key, and the kind's stored columns.
    """
    finder = HeaderFinder(kind, reading)
    sheet = read_sheet(path, finder)
    return stage(db, sheet, finder.layout(sheet), kind, reading)
