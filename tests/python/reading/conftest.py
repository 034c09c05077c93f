import duckdb
import pytest
from corehub import sql
from corehub.config import Reading
from corehub.kinds import load_kinds
from corehub.reading import read_file

KINDS = load_kinds()


class Result:
    def __init__(self, db, staged):
        self.staged = staged
        self.records = sql.rows(db, "from incoming order by source_line")
        self.problems = db.execute("select line, column_name, outcome from incoming_problem order by line").fetchall()

    def __getitem__(self, column):
        return [record[column] for record in self.records]

    @property
    def values(self):
        """What must not depend on how the file was saved."""
        return [
            {name: value for name, value in record.items() if name != "source_line" and not name.endswith("_text")}
            for record in self.records
        ]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    folder, db = tmp_path_factory.mktemp("files"), duckdb.connect()

    def read(content, name="file.csv", kind="people", **options):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Result(db, read_file(db, path, KINDS[kind], Reading(**options)))

    return read
