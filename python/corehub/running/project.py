"""Calling dbt, in this process, so that it writes only inside the home."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from dbt.artifacts.schemas.run import RunResult
from dbt.cli.main import dbtRunner
from dbt.contracts.graph.manifest import Manifest
from dbt_common.events.base_types import EventMsg

from corehub.errors import CorehubError, UsageError
from corehub.home import PROJECT, Home
from corehub.scaffold import link_package

logging.raiseExceptions = False  # or a full disk prints a traceback for each line of dbt's log


@dataclass(frozen=True)
class Project:
    home: Home
    manifest: Manifest

    @classmethod
    def parse(cls, home: Home) -> "Project":
        if home.project != PROJECT:
            link_package(home)
        return cls(home, invoke(home, ["parse", "--no-write-json"]))

    def build(
        self, select: Sequence[str], environment: dict[str, str], on_step: Callable[[str], None]
    ) -> list[RunResult]:
        """Runs `dbt build`. Unit tests check code, not data, so they are left to CI."""

        def on_event(event: EventMsg) -> None:
            if event.info.name == "NodeStart":
                with suppress(OSError):  # such as a full disk: an error here would hang dbt for ever
                    on_step(event.data.node_info.node_name)

        selection = [word for chosen in select for word in ("--select", chosen)]
        arguments = ["build", "--no-write-json", "--exclude-resource-type", "unit_test", *selection]
        outcome = invoke(self.home, arguments, environment, dbtRunner(self.manifest, [on_event]))
        results: list[RunResult] = list(outcome.results)
        if select and not any(result.node.resource_type.value != "operation" for result in results):
            raise UsageError(f"--select {' '.join(select)} matches no model.")
        return results


def invoke(
    home: Home, arguments: list[str], environment: dict[str, str] | None = None, runner: dbtRunner | None = None
) -> Any:
    options = {
        "--project-dir": home.project,
        "--profiles-dir": home.project,
        "--target-path": home.work / "target",
        "--log-path": home.work / "logs",
        "--log-level": "none",
        "--log-level-file": "info",
    }
    # A relative path to the warehouse keeps dbt's parse cache valid when the home is moved or copied.
    with chdir(home.root), _environment({"COREHUB_HOME": "."} | (environment or {})):
        outcome = (runner or dbtRunner()).invoke(
            [*arguments, *(str(word) for pair in options.items() for word in pair)]
        )
    if outcome.exception:
        raise CorehubError(f"dbt {arguments[0]} failed: {outcome.exception}") from outcome.exception
    return outcome.result


@contextmanager
def _environment(variables: dict[str, str]) -> Iterator[None]:
    before = os.environ.copy()
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
