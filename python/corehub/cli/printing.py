"""Showing reports in a terminal. Data is printed as text, never as markup or control codes."""

import re
import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from corehub.reports import status as report
from corehub.sql import Row

_MOST_ROWS = 20

# Piped output is not wrapped, so that it can be searched.
console = Console(highlight=False, markup=False, emoji=False, width=None if sys.stdout.isatty() else 10_000)


def text(value: object) -> Text:
    shown = "" if value is None else ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return Text(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", shown))


def show_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in header:
        table.add_column(text(name), overflow="fold")
    for row in rows:
        table.add_row(*map(text, row))
    console.print(table)


def show_section(title: str, rows: list[Row]) -> None:
    console.print(f"\n{title}", style="bold")
    show_table([name.replace("_", " ") for name in rows[0]], [list(row.values()) for row in rows[:_MOST_ROWS]])
    if len(rows) > _MOST_ROWS:
        console.print(f"... and {len(rows) - _MOST_ROWS:,} more; `corehub status --json` lists all.")


def show_status(status: report.Status, sections: Sequence[str] = report.SECTIONS) -> None:
    if running := status["running"]:
        doing = f"A run is under way, at: {running['step']}" if running["step"] else "Another process has the warehouse"
        console.print(f"{doing}. This is how things stood when it began.", style="bold")
    for section in sections:
        if status.get(section):
            show_section(report.title(section), status[section])
