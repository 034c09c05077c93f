import os
import socket

import pytest
from matching import generate, groups, precision_and_f1, resolved, unlabelled

FEEDS = {"roster": {"kind": "people"}}
ONLY_MATCHING = ("build", "--select", "person_resolution", "core_person_resolved")
BULK = {"COREHUB_BULK": 1}


def test_a_cluster_of_two_workers_finds_the_same_people(new_hub, tmp_path):
    pytest.importorskip("pyspark")
    records, hub = generate(tmp_path, 100_000, seed=23), new_hub(feeds=FEEDS)
    hub.drop("roster", "people.csv", unlabelled(records))
    hub.dbt("build", "--select", "+core_person_resolved")
    before = resolved(hub)

    spark = {"engine": "spark", "master": "local-cluster[2,1,1024]", "work_dir": str(tmp_path / "shared folder")}
    # Spark's own record of the job, to show where the work was done.
    (tmp_path / "spark-defaults.conf").write_text(
        f"spark.eventLog.enabled true\nspark.eventLog.dir {tmp_path}\n"
        "spark.eventLog.compress false\nspark.eventLog.rolling.enabled false\n"
        "spark.driver.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n"
        "spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n"
    )
    hub.configure(feeds=FEEDS, resolution=spark).dbt(*ONLY_MATCHING, env=BULK | {"SPARK_CONF_DIR": tmp_path})
    after = resolved(hub)

    [events] = (path.read_text() for path in tmp_path.glob("app-*"))
    assert events.count('"Event":"SparkListenerExecutorAdded"') == 2
    assert "corehub-exchange/scores" in events
    assert abs(precision_and_f1(records, after)[1] - precision_and_f1(records, before)[1]) < 0.001
    unchanged = groups(before) & groups(after)
    assert len(unchanged) > 0.999 * len(groups(before))
    assert all(before[record] == after[record] for group in unchanged for record in group)
    assert not list((tmp_path / "shared folder").iterdir())


def test_without_pyspark_the_error_is_plain(example_copy, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['pyspark'] = None")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    assert "Install corehub[spark]" in failure(example_copy, "local[1]", {"PYTHONPATH": path})


def test_an_unreachable_cluster_gives_a_plain_error(example_copy):
    pytest.importorskip("pyspark")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        master = f"spark://127.0.0.1:{closed.getsockname()[1]}"
        printed = failure(example_copy, master)
    assert master in printed
    assert "Connection refused" in printed


def failure(hub, master, env=None):
    """What a bulk run prints, having lost nothing and left nothing."""
    kept = ["state.person_model", "state.person_record", "state.profile_pair", "state.person_member"]
    before = [hub.rows(f"from {table} order by all") for table in kept]
    hub.configure(**hub.settings() | {"resolution": {"engine": "spark", "master": master, "work_dir": "exchange"}})
    printed = hub.run("--bulk", "--select", "person_resolution", expect=1, env=env)
    assert [hub.rows(f"from {table} order by all") for table in kept] == before
    assert not list(hub.root.glob("exchange/*"))
    assert "Traceback" not in printed
    return " ".join(printed.split())
