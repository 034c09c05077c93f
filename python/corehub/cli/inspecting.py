"""Commands that only read."""

import csv
import json
import sys
from typing import Annotated

import typer

from corehub.cli.options import HomeOption, JsonOption
from corehub.errors import UsageError
from corehub.home import Home

_MOST_TABLE_ROWS = 1_000


def status(home: HomeOption = None, as_json: JsonOption = False) -> None:
    """Show the last runs, what was rejected, and how fresh and complete each feed is."""
    from corehub.cli import printing
    from corehub.reports import status as report

    found = report.current(Home.find(home))
    print(json.dumps(found, indent=2)) if as_json else printing.show_status(found)
    raise typer.Exit(report.exit_status(found))


def trace(
    table: str,
    row_id: Annotated[str, typer.Argument(metavar="ID")],
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a row's feed, file, line, run and asset, and where it was published."""
    from corehub import warehouse
    from corehub.cli import printing
    from corehub.reports.trace import trace

    with warehouse.read(Home.find(home)) as db:
        origins = trace(db, table, row_id)
    if as_json:
        print(json.dumps(origins, indent=2, default=str))
        return
    for origin in origins:
        for name, value in origin.items():
            printing.console.print(f"{name.replace('_', ' '):<14}", printing.text(value))
        printing.console.print()


def query(
    sql: str, home: HomeOption = None, as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False
) -> None:
    """Run one SELECT on the warehouse."""
    import duckdb

    from corehub import warehouse
    from corehub.cli import printing
    from corehub.reports.query import as_csv_text, select

    with warehouse.read(Home.find(home)) as db:
        try:
            result = select(db, sql)
            if as_csv:
                writer = csv.writer(sys.stdout, lineterminator="\n")
                cells = db.execute(as_csv_text(result).sql_query())
                writer.writerow(result.columns)
                while batch := cells.fetchmany(10_000):
                    writer.writerows(batch)
            else:
                rows = result.project("columns(*)::varchar").limit(_MOST_TABLE_ROWS + 1).fetchall()
                printing.show_table(result.columns, rows[:_MOST_TABLE_ROWS])
                if len(rows) > _MOST_TABLE_ROWS:
                    print(f"These are the first {_MOST_TABLE_ROWS:,} rows; --csv prints all.")
        except duckdb.Error as error:
            raise UsageError(str(error)) from None
