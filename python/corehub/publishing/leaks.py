"""Refusing to publish a model that could hold a protected value. This catches mistakes; it cannot stop the owner."""

import json
import re
from collections.abc import Iterator
from typing import Any

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.errors import CorehubError
from corehub.publishing.lineage import Lineage
from corehub.publishing.plan import Plan

_BOOKS = {"ledger", "soflow", "state"}  # the hub's own schemas that hold no cell of a protected kind
_REBUILT_WHOLE = {"table", "view", "ephemeral", "registered"}
_PURE_TABLE_FUNCTIONS = {"range", "generate_series", "unnest", "json_each", "json_tree", "repeat", "repeat_row"}


def refuse_leaks(db: DuckDBPyConnection, plan: Plan, built: dict[str, Any]) -> None:
    """`built` has this run's nodes, with their compiled SQL."""
    lineage = plan.lineage
    feeds = db.execute("""
        select kind, bool_or(list_contains(options ->> '$.*.*', 'protected')) from ledger.feed group by kind""")
    has_protected_extra = dict(feeds.fetchall())
    protected = [kind for kind in lineage.kinds.values() if kind.is_protected and kind.name in has_protected_extra]
    if not protected:
        return
    shown = [k for k in protected if has_protected_extra[k.name] or any(column.protected for column in k.columns)]

    for model in plan.tables.values():
        if kinds := [kind for kind in lineage.unmasked_in(model.unique_id) if kind in protected]:
            raise CorehubError(
                f"Not published, because {model.name} is made from {kinds[0].model} without the mask. "
                "Build it on the masked models of the interface layer."
            )
    for node_id in sorted(lineage.upstream((model.unique_id for model in plan.tables.values()), lineage.protection)):
        if node_id in lineage.manifest.sources:
            continue  # judged where it is read
        node = built.get(node_id) or lineage.node(node_id)
        if node.config.materialized not in _REBUILT_WHOLE and any(k in shown for k in lineage.masked_in(node_id)):
            fault: str | None = (
                f"({node.config.materialized}) keeps rows from earlier runs, and so the protected values of people "
                "who are masked now. Make it a table or a view."
            )
        else:
            fault = None if lineage.protection(node_id) else _unseen_read(db, lineage, node)
        if fault:
            raise CorehubError(f"Not published, because {node.name} {fault}")


def _unseen_read(db: DuckDBPyConnection, lineage: Lineage, node: Any) -> str | None:
    """How the node may read something that dbt's graph does not show."""
    hooks = [hook.sql for hook in node.config.pre_hook + node.config.post_hook] + [node.config.get("sql_header") or ""]
    if any(_may_read(hook) for hook in hooks):
        return "has a hook or header that may read other tables. Move that SQL into a model."
    without_refs = re.sub(r"\bref\(.*?\)", "", node.raw_code)
    if re.search(r"\b(run_query|statement)\s*\(", without_refs) and lineage.names_protected(without_refs):
        return "queries protected tables while it is compiled. Read only models, with ref()."
    if node.resource_type == "seed" or node.is_ephemeral_model:  # an ephemeral model's SQL is part of its child's
        return None
    if node.language == "python":
        is_shipped = node.package_name == "corehub" and "from corehub" in node.raw_code
        return None if is_shipped else "is a Python model, so what it reads cannot be checked. Write it in SQL."

    tree = json.loads(sql.value(db, "select json_serialize_sql(?::varchar)", [node.compiled_code]))
    if tree["error"]:
        return (
            "is not one plain SELECT, so what it reads cannot be checked. If it has a PIVOT, list the values with IN."
        )
    declared = _declared(lineage, node)
    for schema, name in _reads(tree, frozenset()):
        if (schema, name) not in declared and schema not in _BOOKS:
            return f"reads {'.'.join(filter(None, [schema, name]))} directly. Read only models, with ref()."
    return None


def _may_read(hook: str) -> bool:
    own_words = re.sub(r"\{\{\s*(this(\.\w+)?|corehub\.\w+\(\))\s*\}\}", "", hook)
    return bool(re.search(r"(?i)\{[{%]|\b(from|using|attach|execute|rename)\b", own_words))


def _declared(lineage: Lineage, node: Any) -> set[tuple[str, str]]:
    """The node's own table, its parents', and raw tables that are its to read. A source may be anything."""
    parents = lineage.upstream(
        lineage.parents(node.unique_id), lambda parent: not getattr(lineage.node(parent), "is_ephemeral_model", False)
    )
    models = [node, *(lineage.node(parent) for parent in parents if parent not in lineage.manifest.sources)]
    is_shipped = node.package_name == "corehub"
    kinds = lineage.kinds.values() if is_shipped else lineage.kinds_in(model.unique_id for model in models)
    raw = {("raw", kind.name) for kind in kinds if not kind.is_protected}
    return {(model.schema.lower(), model.alias.lower()) for model in models} | raw


def _reads(tree: Any, steps: frozenset[str]) -> Iterator[tuple[str, str]]:
    """The tables, files and table functions in DuckDB's syntax tree. `steps` are the CTEs in scope."""
    if isinstance(tree, list):
        for item in tree:
            yield from _reads(item, steps)
    elif isinstance(tree, dict):
        for step in tree.get("cte_map", {}).get("map", []):
            yield from _reads(step["value"], steps)
            steps |= {step["key"].lower()}
        kind = tree.get("type")
        if kind == "BASE_TABLE" and (tree["schema_name"] or tree["table_name"].lower() not in steps):
            yield tree["schema_name"].lower(), tree["table_name"].lower()
        if kind == "TABLE_FUNCTION" and tree["function"]["function_name"].lower() not in _PURE_TABLE_FUNCTIONS:
            yield "", tree["function"]["function_name"] + "()"
        if kind == "RECURSIVE_CTE_NODE":
            yield from _reads(tree["right"], steps | {tree["cte_name"].lower()})
            yield from _reads(tree["left"], steps)
        else:
            yield from _reads([item for key, item in tree.items() if key != "cte_map"], steps)
