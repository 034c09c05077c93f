"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

HomeOption = Annotated[
    Path | None,
    typer.Option("--home", metavar="DIR", help="The home. Default: COREHUB_HOME, else the current folder."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
