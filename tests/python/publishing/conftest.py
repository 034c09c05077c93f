"""Publishing without dbt: tables made by hand stand in for models that were built and tested."""

import os
from types import SimpleNamespace
from uuid import uuid4

import duckdb
import pytest
from corehub import config, warehouse
from corehub.publishing import plan, publish
from corehub.running.session import open_for_run
from dbt.artifacts.resources import ModelConfig
from dbt.contracts.graph.nodes import ModelNode


def model(name):
    return ModelNode(
        name=name,
        alias=name,
        unique_id=f"model.hub.{name}",
        relation_name=f"main.{name}",
        access="public",
        config=ModelConfig(),
        package_name="hub",
        schema="main",
        fqn=[name],
        **dict.fromkeys(["database", "path", "original_file_path", "checksum"]),
        resource_type=SimpleNamespace(value="model"),
    )


@pytest.fixture
def publishing(hub):
    def run(destinations, **queries):
        """Builds each query as a model, publishes, and returns each destination's message: None if it went well."""
        settings, run_id = config.load(hub.configure(destinations=destinations).home), uuid4()
        nodes = [model(name) for name in queries]
        manifest = SimpleNamespace(nodes={node.unique_id: node for node in nodes}, sources={})
        try:
            with open_for_run(hub.home, settings) as db:
                for name, query in queries.items():
                    db.execute(f"create or replace table {name} as {query}")
                results = [SimpleNamespace(node=node, status="success") for node in nodes]
                publish(db, plan.plan_destinations(hub.home, settings, manifest), results, run_id, lambda _: None)
        finally:
            os.umask(warehouse.USER_UMASK)
        return dict(hub.rows("select Args ->> 'destination', Message from SoFlow.Log where RunId = ?", run_id))

    return run


@pytest.fixture
def read():
    """The rows of a table in a file destination."""

    def rows(path, table):
        if path.is_dir():
            [file] = path.glob(f"{table}.*")
            return duckdb.sql(f"from '{file}'").fetchall()
        with duckdb.connect(path, read_only=True) as db:
            return db.execute(f"from {table}").fetchall()

    return rows
