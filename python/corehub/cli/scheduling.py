"""The command that prints a schedule."""

from typing import Annotated

import typer

from corehub.cli.options import HomeOption
from corehub.home import Home


def schedule(
    home: HomeOption = None,
    systemd: Annotated[bool, typer.Option("--systemd", help="Print systemd units, not cron entries.")] = False,
) -> None:
    """Print the entries for a daily run and a weekly cleanup."""
    from corehub import schedule as entries

    print((entries.systemd if systemd else entries.cron)(Home.find(home)))
