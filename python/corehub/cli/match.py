"""Commands about matching people."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from corehub.errors import UsageError


def match(
    people: Annotated[Path, typer.Argument(metavar="PEOPLE.csv", exists=True, dir_okay=False)],
    clusters: Annotated[Path, typer.Argument(metavar="CLUSTERS.csv", dir_okay=False)],
    date_order: Annotated[str | None, typer.Option(metavar="mdy|dmy", help="Needed if dates are ambiguous.")] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Default: utf-8.")] = None,
) -> None:
    """Find who is who in one file of people, without a home, and write record_id,cluster_id."""
    from corehub.config import Reading
    from corehub.resolution.files import match_file

    if clusters.exists() and clusters.samefile(people):
        raise UsageError(f"{clusters} is the file of people. Name another file for the clusters.")
    matched = match_file(people, clusters, Reading.parse({"date_order": date_order, "encoding": encoding}, ""))
    for each in matched.problems:
        print(f"{each['rows']:,} {each['outcome']}, first on line {each['line']}: {each['problem']}", file=sys.stderr)
    print(f"{matched.records:,} records are {matched.people:,} people.")
