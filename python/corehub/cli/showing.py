"""Commands for those who never open a terminal."""

from contextlib import suppress
from typing import Annotated

import typer

from corehub.cli.options import HomeOption
from corehub.home import Home


def docs(home: HomeOption = None) -> None:
    """Write the static site for stakeholders to site/ in the home."""
    from corehub.site import build

    print(f"Open {build(Home.find(home)) / 'index.html'}, or copy its folder to any web server.")


def serve(
    home: HomeOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    allow: Annotated[list[str] | None, typer.Option(metavar="ACCOUNT", help="Let this account in too.")] = None,
) -> None:
    """Serve the operators' console, to your account on this machine only."""
    from corehub.console.app import serve

    def announce(address: str) -> None:
        print(f"The console is at {address} (Ctrl-C stops it).", flush=True)

    with suppress(KeyboardInterrupt):
        serve(Home.find(home), port, allow or [], announce)
