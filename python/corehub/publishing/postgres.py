"""PostgreSQL destinations. All rows are replaced in one transaction, which neither waits for readers nor stops them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psycopg
from duckdb import DuckDBPyConnection
from duckdb.sqltypes import DuckDBPyType

from corehub.config import reveal
from corehub.errors import CorehubError
from corehub.publishing.plan import Plan
from corehub.sql import identifier, literal

# Ours: theirs, as PostgreSQL's format_type() spells it. Any other type arrives as text.
_TYPES = {
    "boolean": "boolean",
    **dict.fromkeys(["tinyint", "utinyint", "smallint"], "smallint"),
    **dict.fromkeys(["usmallint", "integer"], "integer"),
    **dict.fromkeys(["uinteger", "bigint"], "bigint"),
    **dict.fromkeys(["ubigint", "hugeint", "uhugeint", "decimal"], "numeric"),
    "float": "real",
    "double": "double precision",
    "date": "date",
    "time": "time without time zone",
    **dict.fromkeys(["timestamp", "timestamp_s", "timestamp_ms", "timestamp_ns"], "timestamp without time zone"),
    "timestamp with time zone": "timestamp with time zone",
    "interval": "interval",
    "uuid": "uuid",
    "blob": "bytea",
    **dict.fromkeys(["json", "list", "array", "struct", "map"], "jsonb"),
}
_LOCK_SECONDS = 5  # only a change of tables or columns ever waits
# The driver's own words can quote the URL, so only the cause is passed on.
_CAUSES = ["authentication failed", "no password supplied", "does not exist", "refused", "timeout", "resolve host"]


@dataclass(frozen=True)
class Postgres:
    db: DuckDBPyConnection
    plan: Plan

    @property
    def schema(self) -> str:
        return self.plan.destination.schema_name or self.plan.name

    @property
    def mark(self) -> str:
        """The comment by which a table is known to be this destination's."""
        return f"Published by corehub as {self.plan.name}. Each run replaces its rows."

    def stamp(self) -> str:
        with self._connect() as server:
            ours = [table for table, is_ours in self._tables(server).items() if is_ours]
            query = "select '{0}'::regclass::oid, count(*), max(xmin::text::bigint) from {1}"
            names = [self._quoted(table) for table in ours]
            return str([server.execute(query.format(name.replace("'", "''"), name)).fetchone() for name in names])

    def write(self) -> None:
        with self._connect() as server:
            with server.transaction():
                if not server.execute("select from pg_namespace where nspname = %s", [self.schema]).rowcount:
                    server.execute(f"create schema {identifier(self.schema)}")
                existing = self._tables(server)
                if strays := [table for table in self.plan.tables if existing.get(table) is False]:
                    raise CorehubError(
                        f"Not published, because it would replace the table {self.schema}.{strays[0]}, which this "
                        "destination did not write. Drop it, or give the destination a `schema` of its own."
                    )
                for table in (table for table, is_ours in existing.items() if is_ours):
                    if table not in self.plan.tables:
                        server.execute(f"drop table {self._quoted(table)}")
                for table, model in self.plan.tables.items():
                    if table not in existing:
                        server.execute(f"create table {self._quoted(table)} ()")
                        server.execute(f"comment on table {self._quoted(table)} is {literal(self.mark)}")
                    self._refill(server, self._quoted(table), str(model.relation_name))
            server.execute(f"vacuum (analyze, skip_locked) {', '.join(map(self._quoted, self.plan.tables))}")

    def _refill(self, server: psycopg.Connection, table: str, source: str) -> None:
        """The table itself stays, and with it the grants and views that readers have."""
        rows = self.db.sql(f"from {source}")
        wanted = {name: _their_type(ours) for name, ours in zip(rows.columns, rows.types, strict=True)}
        query = """select attname, format_type(atttypid, null) from pg_attribute
            where attrelid = %s::regclass and attnum > 0 and not attisdropped"""
        found: dict[str, str] = dict(server.execute(query, [table]).fetchall())
        server.execute(f"delete from {table}")  # TRUNCATE would wait for every reader
        changes = [f"drop column {identifier(name)}" for name in found if wanted.get(name) != found[name]]
        changes += [
            f"add column {identifier(name)} {wanted[name]}" for name in wanted if wanted[name] != found.get(name)
        ]
        if changes:
            server.execute(f"alter table {table} {', '.join(changes)}")

        spool = self.plan.home.work / "postgres.csv"
        try:
            cells = ", ".join(_cell(identifier(name), theirs) for name, theirs in wanted.items())
            rows.project(cells).to_csv(str(spool), header=False, quoting="all")
            load = f"copy {table} ({', '.join(map(identifier, wanted))}) from stdin (format csv, encoding 'utf8')"
            with spool.open("rb") as file, server.cursor().copy(load) as copy:
                while block := file.read(1024**2):
                    copy.write(block)
        finally:
            spool.unlink(missing_ok=True)

    def _tables(self, server: psycopg.Connection) -> dict[str, bool]:
        query = """select relname, obj_description(pg_class.oid, 'pg_class') is not distinct from %s
            from pg_class join pg_namespace on relnamespace = pg_namespace.oid where nspname = %s order by 1"""
        return dict(server.execute(query, [self.mark, self.schema]).fetchall())

    def _quoted(self, table: str) -> str:
        return f"{identifier(self.schema)}.{identifier(table)}"

    @contextmanager
    def _connect(self) -> Iterator[psycopg.Connection]:
        assert self.plan.destination.url
        try:
            server = psycopg.connect(reveal(self.plan.destination.url), autocommit=True, connect_timeout=10)
        except (psycopg.Error, UnicodeError) as error:
            cause = next((f" ({cause})" for cause in _CAUSES if cause in str(error)), "")
            raise CorehubError(f"Cannot connect to PostgreSQL{cause}. Check the server and the `url`.") from None
        try:
            with server:
                server.execute(f"set lock_timeout = '{_LOCK_SECONDS}s'")
                yield server
        except psycopg.errors.LockNotAvailable:
            raise CorehubError(
                "Not published, because its tables or columns must change while a transaction in PostgreSQL holds "
                "them. Let that transaction end, and run again."
            ) from None
        except psycopg.Error as error:
            raise CorehubError(f"PostgreSQL refused: {error.diag.message_primary or 'connection lost'}.") from None


def _their_type(ours: DuckDBPyType) -> str:
    return _TYPES.get("json" if str(ours) == "JSON" else ours.id, "text")


def _cell(column: str, their_type: str) -> str:
    """PostgreSQL's text cannot hold a zero byte."""
    return {
        "text": f"replace({column}::varchar, chr(0), '')",
        "jsonb": f"to_json({column})",
        "bytea": rf"'\x' || hex({column})",
    }.get(their_type, column)
