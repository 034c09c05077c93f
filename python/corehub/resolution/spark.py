"""Scores the candidate pairs on Apache Spark, through Splink's Spark back end and Parquet files in work_dir."""

import logging
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from duckdb import DuckDBPyConnection

from corehub.config import Resolution
from corehub.errors import CorehubError, UsageError
from corehub.resolution.linkage import scoring_sql
from corehub.resolution.model import Model

try:
    from py4j.protocol import Py4JError
    from pyspark.errors import PySparkException
    from pyspark.sql import SparkSession
    from splink.internals.spark.database_api import SparkAPI
except ImportError:
    raise UsageError(
        "resolution.engine is spark, but PySpark is not installed. Install corehub[spark], or set the engine to duckdb."
    ) from None

_INPUTS = {
    "pairs_to_score": "from candidate_pairs",
    "profiles_to_score": """select * exclude (profile_hash) from state.person_profile
        where profile_id in (select unnest([left_id, right_id]) from candidate_pairs)""",
    "nickname_pairs": "from nickname_pairs",
}


def score(db: DuckDBPyConnection, model: Model, settings: Resolution, keep: str) -> None:
    """Adds the scores to state.profile_pair."""
    folder = settings.exchange
    folder.mkdir(mode=0o700, parents=True)
    try:
        with _session(str(settings.master), folder) as spark:
            for name, query in _INPUTS.items():
                db.sql(query).write_parquet(str(path := folder / f"{name}.parquet"))
                spark.read.parquet(f"file://{path}").createOrReplaceTempView(name)
            # Splink's own functions need its jar on every worker, and this model uses none of them.
            splink = SparkAPI(spark_session=spark, register_udfs_automatically=False)
            scores = splink._execute_sql_against_backend(scoring_sql(model, "spark"))
            scores.where(keep).drop("match_weight").write.parquet(f"file://{folder / 'scores'}")
        db.execute("insert into state.profile_pair from read_parquet(?)", [str(folder / "scores" / "*.parquet")])
    finally:
        shutil.rmtree(folder)


@contextmanager
def _session(master: str, folder: Path) -> Iterator[SparkSession]:
    advice = "Nothing was lost. Check resolution.master, Java and the cluster, or set the engine to duckdb."
    options = {
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.log.level": "ERROR",
        "spark.sql.warehouse.dir": str(folder / "tables"),
        "spark.local.dir": str(folder / "spill"),
    }
    if master.startswith("local"):  # nothing on this machine needs to listen to the network
        options |= {"spark.driver.host": "127.0.0.1", "spark.driver.bindAddress": "127.0.0.1"}
    logging.getLogger("py4j").setLevel(logging.CRITICAL)
    try:
        _reach(master)
        with SparkSession.builder.master(master).appName("corehub").config(map=dict(options)).getOrCreate() as spark:
            yield spark
    except (OSError, ValueError, Py4JError, PySparkException) as error:
        cause = " ".join(str(error).splitlines()[:2])[:300]
        raise CorehubError(f"Spark at {master} could not score the pairs: {cause}. {advice}") from None


def _reach(master: str) -> None:
    """Spark itself would try a master that is down for a minute, and then fail with a stack trace."""
    if master.startswith("spark://") and "," not in master:
        address = urlsplit(master)
        socket.create_connection((address.hostname, address.port or 7077), timeout=10).close()
