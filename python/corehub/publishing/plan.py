"""The configured destinations, checked against the dbt project before anything is built."""

from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from dbt.contracts.graph.manifest import Manifest
from dbt.contracts.graph.nodes import ModelNode

from corehub.config import Config, Destination, reveal
from corehub.errors import UsageError, unknown
from corehub.home import Home
from corehub.kinds import load_kinds
from corehub.publishing.lineage import Lineage


@dataclass(frozen=True)
class Plan:
    name: str
    destination: Destination
    home: Home
    lineage: Lineage
    tables: dict[str, ModelNode]  # by the name that readers see

    @property
    def path(self) -> Path | None:
        """The file or folder that readers open."""
        if self.destination.format == "postgres":
            return None
        default = self.home.published / (self.name + ".duckdb" * (self.destination.format == "duckdb"))
        return (self.home.root / Path(self.destination.path or default).expanduser()).resolve()

    @property
    def upstream(self) -> set[str]:
        """The listed models and all that they are made from."""
        return self.lineage.upstream(model.unique_id for model in self.tables.values())


def plan_destinations(home: Home, config: Config, manifest: Manifest) -> list[Plan]:
    if not config.destinations:
        return []
    lineage = Lineage(manifest, load_kinds(home.project))
    plans = [
        Plan(name, destination, home, lineage, _tables(name, destination, manifest))
        for name, destination in config.destinations.items()
    ]
    for url in filter(None, (destination.url for destination in config.destinations.values())):
        reveal(url)  # a variable that is not set stops the run here
    paths = {plan.name: plan.path for plan in plans if plan.path}
    for name, path in paths.items():
        if any(_overlap(path, own) for own in (home.inbox, home.cache, home.work, home.warehouse, home.config)):
            raise UsageError(f"corehub.yml: destinations.{name}.path: the hub needs this place itself. Choose another.")
    for one, other in combinations(paths, 2):
        if _overlap(paths[one], paths[other]):
            raise UsageError(f"corehub.yml: the destinations {one} and {other} share a path. Give each its own.")
    return plans


def _tables(name: str, destination: Destination, manifest: Manifest) -> dict[str, ModelNode]:
    where = f"corehub.yml: destinations.{name}.models"
    nodes = [node for node in manifest.nodes.values() if isinstance(node, ModelNode)]
    # As with ref(), a home's own model comes before a shipped one, and a model's latest version before the others.
    nodes.sort(key=lambda node: (node.package_name != "corehub", node.is_latest_version))
    models = {node.name: node for node in nodes}
    tables: dict[str, ModelNode] = {}
    for listed in destination.models:
        if not (model := models.get(listed)):
            public = [node.name for node in nodes if node.access == "public"]
            raise UsageError(f"{where}: {unknown('model', listed, public)}")
        if model.access != "public":
            raise UsageError(f"{where}: {listed} is not public. Only a model with `access: public` can be published.")
        if model.is_ephemeral_model:
            raise UsageError(f"{where}: {listed} is ephemeral, so it has no rows to publish. Make it a view.")
        if tables.setdefault(model.alias, model) is not model:
            raise UsageError(f"{where}: {tables[model.alias].name} and {listed} are both the table {model.alias}.")
    return tables


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)
