"""Gives plain `dbt build` the same warehouse, checks and plain messages as `corehub run`. Named in profiles.yml."""

import os
from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection

from corehub import config as configuration
from corehub.errors import CorehubError
from corehub.home import Home
from corehub.running import withholding
from corehub.running.session import open_for_run
from corehub.scaffold import refuse_stale_link

withholding.install()


class Plugin(BasePlugin):
    _held: DuckDBPyConnection | None = None

    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        if "COREHUB_RUN_ID" in os.environ:  # `corehub run` has opened it
            return
        try:
            home = Home.find(Path(creds.path).parent)
            refuse_stale_link(home)
            self._held = open_for_run(home, configuration.load(home))
        except CorehubError as error:
            raise DbtRuntimeError(str(error)) from None

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        if self._held:  # dbt's own connection keeps the lock from here on
            self._held.close()
