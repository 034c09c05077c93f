"""dbt's manifest and catalog, as the site may show them.

`dbt docs generate` is not used: it would keep a run out of the warehouse for seconds, and it compiles the models,
which can write the warehouse's values and the environment's secrets into their SQL.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from dbt.contracts.graph.manifest import Manifest
from dbt.utils import JSONEncoder
from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Config, Feed
from corehub.publishing.plan import Plan

Json = dict[str, Any]

_LANDING = "model.corehub.landing"
_DEFAULT_OWNER = "Data team"  # as dbt_project.yml has it
_DAY_COUNTS = "model.corehub.landed_days"


def manifest(parsed: Manifest, config: Config, plans: Sequence[Plan]) -> Json:
    """Without paths or sample rows, and with a source for each feed and an exposure for each destination."""
    found: Json = json.loads(json.dumps(parsed.writable_manifest().to_dict(omit_none=False), cls=JSONEncoder))
    found["metadata"] |= {"env": {}, "user_id": None, "send_anonymous_usage_stats": False}
    found["nodes"] = {key: node for key, node in found["nodes"].items() if node["resource_type"] != "operation"}
    found["unit_tests"], found["disabled"] = {}, {}
    own_packages = {node["package_name"] for node in found["nodes"].values()}
    found["macros"] = {key: macro for key, macro in found["macros"].items() if macro["package_name"] in own_packages}
    for node in found["nodes"].values():
        node.pop("root_path", None)
        node["depends_on"]["macros"] = [key for key in node["depends_on"]["macros"] if key in found["macros"]]
        node["depends_on"].setdefault("nodes", [])

    _name_owners(found, config.owner or _DEFAULT_OWNER)
    _add_feeds(found, config.feeds.values())
    for plan in plans:
        exposure = _exposure(plan)
        found["exposures"][exposure["unique_id"]] = exposure
    _map_lineage(found)
    return found


def catalog(db: DuckDBPyConnection | None, manifest: Json) -> Json:
    """The columns and types of what is built."""
    tables = {row["key"]: row for row in sql.rows(db, sql.beside(__file__, "catalog"))} if db else {}
    found: Json = {"metadata": {}, "nodes": {}, "sources": {}, "errors": None}
    for section in ("nodes", "sources"):
        for key, node in manifest.get(section, {}).items():
            if table := tables.get(f"{node['schema']}.{node.get('alias') or node['identifier']}".lower()):
                found[section][key] = {
                    "unique_id": key,
                    "metadata": table["metadata"],
                    "columns": {column["name"]: column for column in table["columns"]},
                    "stats": {},
                }
    return found


def _name_owners(found: Json, hub_owner: str) -> None:
    """A model's own `meta.owner`, else its group's owner, else the hub's."""
    of_group = {group["name"]: group["owner"]["name"] for group in found["groups"].values()}
    for node in found["nodes"].values():
        if node["meta"].get("owner", _DEFAULT_OWNER) == _DEFAULT_OWNER:
            node["meta"]["owner"] = node["config"]["meta"]["owner"] = of_group.get(node.get("group")) or hub_owner


def _add_feeds(found: Json, feeds: Iterable[Feed]) -> None:
    """In dbt each kind's base model follows the landing step, which reads every feed. Here it follows its own feeds."""
    base_models = {node["name"]: node for node in found["nodes"].values() if node["meta"].get("kind")}
    for node in base_models.values():
        node["depends_on"]["nodes"] = [key for key in node["depends_on"]["nodes"] if key != _LANDING]
    for feed in feeds:
        source = _source(feed, base_models[feed.kind.model])
        found["sources"][source["unique_id"]] = source
        base_models[feed.kind.model]["depends_on"]["nodes"].append(source["unique_id"])
        if feed.kind.event_date:  # its rows are also counted by day, past the base model
            found["nodes"][_DAY_COUNTS]["depends_on"]["nodes"].append(source["unique_id"])


def _source(feed: Feed, base_model: Json) -> Json:
    return _entry("source", "feeds", feed.name) | {
        "source_name": "feeds",
        "source_description": "The feeds of this hub, as corehub.yml names them.",
        "description": f"Records of the kind `{feed.kind.name}`, from {feed.system}.",
        "identifier": feed.name,
        "loader": "corehub",
        "database": None,
        "schema": "feeds",
        "columns": {name: base_model["columns"][name] for name in feed.kind.column_names},
        "meta": {"owner": feed.owner} if feed.owner else {},
    }


def _exposure(plan: Plan) -> Json:
    """Where a destination is stays out, as its path or address may be a secret."""
    return _entry("exposure", "destinations", plan.name) | {
        "label": plan.name,
        "type": "application",
        "description": plan.destination.description or f"A destination, in the format {plan.destination.format}.",
        "owner": {"name": plan.destination.owner, "email": None},
        "meta": {},
        "depends_on": {"macros": [], "nodes": [model.unique_id for model in plan.tables.values()]},
    }


def _entry(resource_type: str, group: str, name: str) -> Json:
    return {
        "unique_id": f"{resource_type}.corehub.{group}.{name}",
        "resource_type": resource_type,
        "package_name": "corehub",
        "name": name,
        "fqn": ["corehub", group, name],
        "path": "corehub.yml",
        "original_file_path": "corehub.yml",
        "tags": [],
        "config": {"enabled": True},
    }


def _map_lineage(found: Json) -> None:
    entries = found["nodes"] | found["sources"] | found["exposures"]
    found["parent_map"] = {key: entry.get("depends_on", {}).get("nodes", []) for key, entry in entries.items()}
    found["child_map"] = {key: [] for key in entries}
    for key, parents in found["parent_map"].items():
        for parent in parents:
            found["child_map"][parent].append(key)
