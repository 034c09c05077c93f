"""Commands for skill releases."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from corehub.cli.options import HomeOption
from corehub.errors import UsageError, unknown
from corehub.home import Home


def draft_delta(
    feed: str, file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], home: HomeOption = None
) -> None:
    """Compare a full list of skills with the current ones, and print a delta to review."""
    from corehub import config, warehouse
    from corehub.cli import printing
    from corehub.skills import draft

    found = Home.find(home)
    feeds = config.load(found).feeds
    if feed not in feeds:
        raise UsageError(unknown("feed", feed, feeds))
    with warehouse.read(found) as db:
        drafted = draft.draft_delta(db, feeds[feed], file)
    sys.stdout.buffer.write(drafted.csv.encode(feeds[feed].encoding))  # as the feed will read it
    for doubt in drafted.doubts:
        print(printing.text(doubt), file=sys.stderr)
