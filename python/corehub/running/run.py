"""`corehub run`: pull, `dbt build`, publish, under one RunId."""

from collections.abc import Callable, Sequence
from uuid import uuid4

from corehub import config as configuration
from corehub.home import Home
from corehub.reports import status
from corehub.running.session import open_for_run
from corehub.warehouse import log


def run(home: Home, select: Sequence[str], bulk: bool, on_step: Callable[[str], None]) -> status.Status:
    config = configuration.load(home)
    run_id = uuid4()
    args = {"command": "corehub run", "select": list(select), "bulk_personresolved": bulk}

    def step(name: str) -> None:
        status.note_step(home, name)
        on_step(name)

    with open_for_run(home, config) as db:
        with log.process(db, run_id, "SoFlow", args) as this_run:
            step("reading the project")
            # dbt is slow to import: a mistake is reported first.
            from corehub.publishing import publish
            from corehub.publishing.plan import plan_destinations
            from corehub.running.project import Project

            project = Project.parse(home)
            plans = plan_destinations(home, config, project.manifest)
            if pulled := [feed for feed in config.feeds.values() if feed.is_pulled]:
                step("pulling")
                from corehub.pulling import pull

                pull(db, home, pulled, run_id)
            environment = {"COREHUB_RUN_ID": str(run_id), "COREHUB_BULK": "1" if bulk else ""}
            results = project.build(select, environment, step)
            published = publish(db, plans, results, run_id, step)
            if not published or any(result.status in ("error", "fail") for result in results):
                this_run.status = "Failed"
        return status.leave_note(db, home)
