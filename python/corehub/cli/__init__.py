"""The command line. It only parses, calls and prints; each command imports what it needs, so that --help is quick."""

import sys

import typer

from corehub.cli import inspecting, match, operating, scheduling, showing, skills
from corehub.errors import as_plain_fault

app = typer.Typer(
    help="Files and feeds in; one model of people, events and measures out.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    operating.init,
    operating.run,
    inspecting.status,
    inspecting.trace,
    inspecting.query,
    operating.retract,
    showing.docs,
    showing.serve,
    operating.cleanup,
    match.match,
    match.explain,
    skills.draft_delta,
    scheduling.schedule,
):
    app.command(short_help=(command.__doc__ or "").partition("\n")[0])(command)  # or the list cuts it short


def main() -> None:
    try:
        app()
    except Exception as error:
        if not (fault := as_plain_fault(error)):
            raise
        print(f"corehub: {fault}", file=sys.stderr)
        sys.exit(fault.exit_status)
