"""Scores the candidate pairs on Apache Spark, through Splink's Spark back end and Parquet files in work_dir."""

import logging
import os
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer
from urllib.parse import urlsplit

from duckdb import DuckDBPyConnection
from py4j.protocol import Py4JError
from pyspark.errors import PySparkException
from pyspark.sql import SparkSession
from splink.internals.spark.database_api import SparkAPI

from corehub.config import Resolution
from corehub.errors import CorehubError
from corehub.resolution.linkage import scoring_sql
from corehub.resolution.model import Model

WORKER_PATIENCE_SECONDS = 300

_INPUTS = {
    "pairs_to_score": "from candidate_pairs",
    "profiles_to_score": """select * exclude (profile_hash) from state.person_profile
        where profile_id in (select unnest([left_id, right_id]) from candidate_pairs)""",
    "nickname_pairs": "from nickname_pairs",
}
_OPTIONS = {
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",  # a failure comes back as an exception, and a log line may quote a name
    # Either rule would copy the whole model into each place that reads a weight.
    "spark.sql.optimizer.excludedRules": ",".join(
        f"org.apache.spark.sql.catalyst.optimizer.{rule}" for rule in ("PushDownPredicates", "CollapseProject")
    ),
    # As one Java method, the model is too long for the JIT compiler.
    "spark.sql.codegen.wholeStage": "false",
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
            scores = spark.sql(splink._setup_for_execute_sql(scoring_sql(model, "spark"), "scores"))
            scores.where(keep).drop("match_weight").write.parquet(f"file://{folder / 'scores'}")
        db.execute("insert into state.profile_pair from read_parquet(?)", [str(folder / "scores" / "*.parquet")])
    finally:
        shutil.rmtree(folder)


@contextmanager
def _session(master: str, folder: Path) -> Iterator[SparkSession]:
    options = _OPTIONS | {"spark.sql.warehouse.dir": str(folder / "tables"), "spark.local.dir": str(folder / "spill")}
    if master.startswith("local"):  # nothing on this machine needs to listen to the network
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    for logger in ("py4j", "SQLQueryContextLogger"):
        logging.getLogger(logger).disabled = True
    try:
        _reach(master)
        with SparkSession.builder.master(master).appName("corehub").config(map=dict(options)).getOrCreate() as spark:
            _await_a_worker(spark)
            yield spark
    except (OSError, ValueError, Py4JError, PySparkException) as error:
        cause = " ".join(str(error).splitlines()[:2])[:300].strip(" .")
        raise CorehubError(
            f"Spark at {master} could not score the pairs: {cause}. Nothing was lost. Check resolution.master, "
            "Java, and that every worker can read and write work_dir; or set the engine to duckdb."
        ) from None


def _reach(master: str) -> None:
    """Spark itself would try a master that is down for a minute, and then fail with a stack trace."""
    if master.startswith("spark://") and "," not in master:
        address = urlsplit(master)
        socket.create_connection((address.hostname, address.port or 7077), timeout=10).close()


def _await_a_worker(spark: SparkSession) -> None:
    """Spark itself would wait for ever, with the warehouse locked."""
    alarm = Timer(WORKER_PATIENCE_SECONDS, spark.sparkContext.cancelAllJobs)
    alarm.start()
    try:
        spark.range(1, numPartitions=1).collect()
    except (Py4JError, PySparkException):
        if alarm.finished.wait(1):
            raise TimeoutError(f"no worker was free within {WORKER_PATIENCE_SECONDS} seconds") from None
        raise
    finally:
        alarm.cancel()
