"""A database error can quote a cell, as in `Could not convert 'Asian' to INT`, and dbt writes errors to every log.

dbt has no hook for this, so the two places where its adapter meets an error are wrapped.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.adapters.duckdb.environments.local import LocalEnvironment
from dbt.adapters.factory import get_adapter_by_type
from dbt_common.events.contextvars import get_node_info
from dbt_common.exceptions import DbtRuntimeError

from corehub.kinds import load_kinds
from corehub.publishing.lineage import Lineage

# These are about the SQL or the machine, never about a row.
_HARMLESS = (
    duckdb.BinderException,
    duckdb.CatalogException,
    duckdb.ParserException,
    duckdb.OutOfMemoryException,
    duckdb.TransactionException,
    duckdb.FatalException,
)


@contextmanager
def _cells_withheld() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        is_harmless = isinstance(error, _HARMLESS) or re.match(r"IO Error: Could not write", str(error))
        if is_harmless or not _reads_protected_values(get_node_info().get("unique_id")):
            raise
        cause = re.match(r"[\w ]+ Error(?=:)", str(error))
        raise DbtRuntimeError(
            f"{cause[0] if cause else 'It failed'}. The message is withheld, because it may quote a protected value. "
            "To see it, run the SQL yourself with `corehub query`."
        ) from None


def _reads_protected_values(node_id: str | None) -> bool:
    adapter: Any = get_adapter_by_type("duckdb")  # type: ignore[no-untyped-call]
    if not node_id or node_id not in getattr(adapter.get_macro_resolver(), "nodes", ()):
        return False
    lineage = Lineage(adapter.get_macro_resolver(), load_kinds(Path(adapter.config.project_root).resolve()))
    return lineage.may_see_protected(node_id)


def install() -> None:
    handler = DuckDBConnectionManager.exception_handler

    @contextmanager
    def exception_handler(manager: DuckDBConnectionManager, *arguments: Any) -> Iterator[None]:
        with handler(manager, *arguments), _cells_withheld():
            yield

    DuckDBConnectionManager.exception_handler = exception_handler  # type: ignore[method-assign, assignment]
    LocalEnvironment.submit_python_job = _cells_withheld()(LocalEnvironment.submit_python_job)  # type: ignore[method-assign]
