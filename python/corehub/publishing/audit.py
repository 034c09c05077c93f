"""Whether a destination may be published from this run."""

from collections.abc import Sequence
from dataclasses import dataclass

from dbt.artifacts.schemas.run import RunResult
from duckdb import DuckDBPyConnection

from corehub.errors import CorehubError
from corehub.publishing.leaks import refuse_leaks
from corehub.publishing.plan import Plan


class NotBuilt(CorehubError):
    """The run left out part of the destination. That is no fault."""


@dataclass(frozen=True)
class Audit:
    db: DuckDBPyConnection
    plan: Plan
    results: Sequence[RunResult]

    def check(self) -> None:
        outcomes = {result.node.unique_id: str(result.status) for result in self.results}
        needed, touching = self._steps()
        if failed := [step for step in needed | touching if outcomes.get(step) in ("error", "fail")]:
            raise CorehubError(f"Not published, because {self._names(failed)} failed.")
        if skipped := [step for step in needed if outcomes.get(step) == "skipped"]:
            raise CorehubError(f"Not published, because a failure elsewhere stopped {self._names(skipped)}.")
        if missing := needed - set(outcomes):
            raise NotBuilt(f"Not published, because --select left out {self._names(list(missing))}.")
        refuse_leaks(self.db, self.plan, {result.node.unique_id: result.node for result in self.results})

    def _steps(self) -> tuple[set[str], set[str]]:
        """What must have passed; and tests that also read other models, which only must not have failed."""
        upstream, nodes = self.plan.upstream, self.plan.lineage.manifest.nodes
        built = upstream & set(nodes)
        needed = {step for step in built if not nodes[step].is_ephemeral_model}
        touching = set()
        for test in (node for node in nodes.values() if node.resource_type.value == "test"):
            owner = getattr(test, "attached_node", None)
            tested = {owner} if owner else set(test.depends_on_nodes)
            if tested and tested <= upstream:
                needed.add(test.unique_id)
            elif tested & built:
                touching.add(test.unique_id)
        return needed, touching

    def _names(self, steps: list[str]) -> str:
        names = [self.plan.lineage.node(step).name for step in sorted(steps)]
        return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
