"""The tables of the manifest, as a reader meets them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from corehub.site.artifacts import Json

LAYERS = {
    "interface": "What you read. The columns are a contract, and protected values are masked.",
    "integration": "Core, who is who, history, and the ledger of files and runs.",
    "transformation": "Steps on the way: typed and cleaned rows.",
    "base": "Each kind of feed, as it was delivered.",
    "vocabulary": "Small lists of spellings and short forms.",
    "other": "Tables of this hub's own.",
}
_FEED = "source.corehub.feeds."


@dataclass(frozen=True)
class Column:
    name: str
    data_type: str
    description: str
    refers_to: str | None  # the key of a table


@dataclass(frozen=True)
class Table:
    key: str
    manifest: Json
    catalog: Json

    @property
    def node(self) -> Json:
        found: Json = self.manifest["nodes"].get(self.key) or self.manifest["sources"][self.key]
        return found

    @property
    def name(self) -> str:
        return f"{self.node['schema']}.{self.node.get('alias') or self.node['identifier']}"

    @property
    def page(self) -> str:
        return f"tables/{self.key}.html"

    @property
    def layer(self) -> str:
        by_type = {"seed": "vocabulary", "snapshot": "integration", "source": "integration"}
        return by_type.get(self.node["resource_type"]) or next((n for n in self.node["fqn"] if n in LAYERS), "other")

    @property
    def summary(self) -> str:
        """The first sentence of its description."""
        paragraph = " ".join(self.node["description"].strip().split("\n\n")[0].split())
        return paragraph.partition(". ")[0].removesuffix(".") + "." if paragraph else ""

    @cached_property
    def columns(self) -> list[Column]:
        declared = {name.lower(): column for name, column in self.node["columns"].items()}
        built = (self.catalog["nodes"] | self.catalog["sources"]).get(self.key, {}).get("columns")
        types = {
            name: column.get("type") or column.get("data_type")
            for name, column in (built or self.node["columns"]).items()
        }
        references = dict(self._references())
        return [
            Column(
                name, (kind or "").lower(), declared.get(name.lower(), {}).get("description", ""), references.get(name)
            )
            for name, kind in types.items()
        ]

    @property
    def parents(self) -> list[str]:
        return list(self.manifest["parent_map"][self.key])

    @property
    def children(self) -> list[str]:
        return list(self.manifest["child_map"][self.key])

    @cached_property
    def feeds(self) -> list[str]:
        """The names of the feeds whose rows it is made from. The ledger's own tables have none."""
        found, waiting = set(), [self.key]
        while waiting:
            if (key := waiting.pop()) not in found:
                found.add(key)
                looked_up = self.manifest["nodes"].get(key, {}).get("meta", {}).get("looks_up", [])
                waiting += [one for one in self.manifest["parent_map"][key] if one.split(".")[-1] not in looked_up]
        return sorted(key.removeprefix(_FEED) for key in found if key.startswith(_FEED))

    def _references(self) -> Iterator[tuple[str, str]]:
        """From the `relationships` tests, so the site shows no reference that is not checked."""
        for key in self.children:
            test = self.manifest["nodes"].get(key, {})
            if (test.get("test_metadata") or {}).get("name") == "relationships" and test["attached_node"] == self.key:
                yield test["column_name"], next((to for to in test["depends_on"]["nodes"] if to != self.key), self.key)


def tables_of(manifest: Json, catalog: Json) -> dict[str, Table]:
    keys = [key for key, node in manifest["nodes"].items() if node["resource_type"] in ("model", "seed", "snapshot")]
    keys += [key for key, source in manifest["sources"].items() if source["columns"] and not key.startswith(_FEED)]
    tables = sorted((Table(key, manifest, catalog) for key in keys), key=lambda table: table.name.lower())
    return {table.key: table for table in tables}
