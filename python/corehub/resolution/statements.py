"""The SQL files in sql/."""

from duckdb import DuckDBPyConnection

from corehub import sql


def read_sql(name: str) -> str:
    return sql.beside(__file__, f"sql/{name}")


def run_sql(db: DuckDBPyConnection, name: str, **variables: object) -> DuckDBPyConnection:
    """Runs a file's statements, which read `variables` with getvariable()."""
    for variable, value in variables.items():
        db.execute(f"set variable {variable} = ?", [value])
    return db.execute(read_sql(name))
