"""Commands that change a home."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from corehub.cli.options import HomeOption
from corehub.errors import Exit
from corehub.home import Home


def init(
    directory: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path(),
    example: Annotated[bool, typer.Option("--example", help="Fill it with fictitious feeds.")] = False,
    project: Annotated[bool, typer.Option("--project", help="Make it a dbt project, for your own models.")] = False,
) -> None:
    """Make a home."""
    from corehub import scaffold

    home = scaffold.init(directory, example=example, project=project)
    next_step = "Run" if example else "Name your feeds in corehub.yml, put files in inbox/<feed>/, and run"
    print(f"{home.root} is a home. {next_step} `corehub run` there.")


def run(
    home: HomeOption = None,
    bulk: Annotated[bool, typer.Option("--bulk", help="Retrain person matching and rescore everybody.")] = False,
    select: Annotated[list[str] | None, typer.Option("--select", "-s", help="Build only these, as in dbt.")] = None,
    more: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
) -> None:
    """Pull, build and publish."""
    from corehub.cli import printing
    from corehub.reports import status as report
    from corehub.running.run import run

    if more and not select:
        raise typer.BadParameter(f"unexpected argument {more[0]}. Name a home with --home, or models with --select.")
    found = Home.find(home)
    # A run is safe to kill, whereas a KeyboardInterrupt would wait for DuckDB to finish its query.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with printing.console.status("Starting") as spinner:
        printing.console.show_cursor()  # or a killed run would leave it hidden
        status = run(found, [*(select or []), *(more or [])], bulk, lambda step: spinner.update(printing.text(step)))
    printing.show_status(status, report.SUMMARY)
    outcome = report.exit_status(status)
    verdict = {Exit.DONE: "Done", Exit.NEEDS_ATTENTION: "Done, but some feeds need attention"}.get(outcome, "Failed")
    printing.console.print(f"\n{verdict}: run {status['runs'][0]['run_id']} took {status['runs'][0]['run_time']}.")
    raise typer.Exit(outcome)


def retract(feed: str, file: str, home: HomeOption = None) -> None:
    """Withdraw a file's deliveries. If it is still in the inbox, the next run reads it afresh."""
    from corehub import warehouse
    from corehub.kinds import load_kinds
    from corehub.landing import withdrawal

    found = Home.find(home)
    with warehouse.write(found) as db:
        count = withdrawal.retract(db, load_kinds(found.project), feed, file)
    print(f"Retracted {file} ({count} {'delivery' if count == 1 else 'deliveries'}). `corehub run` updates the models.")


def cleanup(home: HomeOption = None) -> None:
    """Remove data that a later extract or a retraction has invalidated."""
    from corehub import warehouse
    from corehub.kinds import load_kinds
    from corehub.landing import withdrawal

    found = Home.find(home)
    with warehouse.write(found) as db:
        print(f"Removed {withdrawal.cleanup(db, load_kinds(found.project)):,} invalidated rows.")
