"""What each model is made from, and which models can hold protected values.

A shipped model may declare `protection` in its meta: `drops` if it passes no protected column on, `masks` if it
shows them only where the rule allows. Every other model is taken to hold whatever its parents hold.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from dbt.contracts.graph.manifest import Manifest

from corehub.kinds import Kind


@dataclass(frozen=True)
class Lineage:
    manifest: Manifest
    kinds: dict[str, Kind]

    def node(self, node_id: str) -> Any:
        return self.manifest.nodes.get(node_id) or self.manifest.sources[node_id]

    def parents(self, node_id: str) -> list[str]:
        return list(self.manifest.nodes[node_id].depends_on_nodes) if node_id in self.manifest.nodes else []

    def upstream(self, node_ids: Iterable[str], stop_at: Callable[[str], object] = lambda _: False) -> set[str]:
        """These nodes and their ancestors. A node to stop at is included, but not its parents."""
        found: set[str] = set()
        waiting = list(node_ids)
        while waiting:
            if (node_id := waiting.pop()) not in found:
                found.add(node_id)
                waiting += [] if stop_at(node_id) else self.parents(node_id)
        return found

    def rows_from(self, node_id: str) -> set[str]:
        """This node and its ancestors, but for those that a model only `looks_up` its own rows in."""
        found, waiting = set(), [node_id]
        while waiting:
            found.add(current := waiting.pop())
            looked_up = self.node(current).config.meta.get("looks_up", [])
            waiting += [
                one for one in self.parents(current) if one not in found and self.node(one).name not in looked_up
            ]
        return found

    def protection(self, node_id: str) -> str | None:
        node = self.node(node_id)
        declared: str | None = node.config.meta.get("protection") if node.package_name == "corehub" else None
        return declared

    def kinds_in(self, node_ids: Iterable[str]) -> list[Kind]:
        """The kinds whose base model is one of these."""
        names = {self.node(node_id).name for node_id in node_ids if node_id.startswith("model.")}
        return [kind for kind in self.kinds.values() if kind.model in names]

    def unmasked_in(self, node_id: str) -> list[Kind]:
        """The protected kinds that reach this node past no protection."""
        return [kind for kind in self.kinds_in(self.upstream([node_id], self.protection)) if kind.is_protected]

    def masked_in(self, node_id: str) -> list[Kind]:
        """The protected kinds that reach this node, masked or not."""
        reached = self.upstream([node_id], lambda other: self.protection(other) == "drops")
        return [kind for kind in self.kinds_in(reached) if kind.is_protected]

    def may_see_protected(self, node_id: str) -> bool:
        """Whether building this node touches protected values, by the graph or by naming their tables or files."""
        inputs = self.upstream(self.parents(node_id), lambda other: self.protection(other) == "drops")
        readers = {node_id} | {other for other in inputs if self.protection(other) != "drops"}
        return any(kind.is_protected for kind in self.kinds_in(readers)) or any(
            self.names_protected(getattr(self.node(reader), "raw_code", None) or self.node(reader).name)
            for reader in readers
        )

    def names_protected(self, code: str) -> bool:
        names = [kind.name for kind in self.kinds.values() if kind.is_protected] + [r"\b_rejected", "inbox/", "cache/"]
        return bool(re.search(rf"(?i)({'|'.join(names)})(?!_)", code))
