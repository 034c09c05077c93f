"""Commands about matching people."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from corehub.cli.options import HomeOption
from corehub.errors import UsageError
from corehub.home import Home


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
    if not clusters.parent.is_dir():
        raise UsageError(f"There is no folder {clusters.parent} to write {clusters.name} in.")
    matched = match_file(people, clusters, Reading.parse({"date_order": date_order, "encoding": encoding}, ""))
    for each in matched.problems:
        print(f"{each['rows']:,} {each['outcome']}, first on line {each['line']}: {each['problem']}", file=sys.stderr)
    print(f"{matched.records:,} records are {matched.people:,} {'person' if matched.people == 1 else 'people'}.")


def explain(
    left: Annotated[int, typer.Argument(metavar="PERSON_ID")],
    right: Annotated[int, typer.Argument(metavar="PERSON_ID")],
    home: HomeOption = None,
    out: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False, help="Where to write.")] = Path(
        "explanation.html"
    ),
) -> None:
    """Chart why two records of Core.Person are, or are not, one person."""
    from corehub import warehouse
    from corehub.resolution import charts

    with warehouse.read(Home.find(home)) as db:
        page = charts.explain(db, left, right)
    out.touch(mode=0o600)
    out.write_text(page, encoding="utf-8")
    print(f"Wrote {out}. It holds personal data.")
