"""Whatever stops a run, and whenever, the next one gives what an undisturbed run gives.

A round disturbs three runs in a row, each at a later step, and then lets one finish; or it turns three runs away
from one that is under way. COREHUB_FAULT_ROUNDS sets how many rounds each kind of fault gets.
"""

import os
import random
import resource
import shutil
import signal
import subprocess
import time
from contextlib import suppress

import duckdb
import pytest
from hub import BIN

ROUNDS = range(int(os.environ.get("COREHUB_FAULT_ROUNDS", 1)))
READERS_SCHEMAS = ["Core", "GMS", "HAS", "Datahub", "RefDef", "interface"]


def contents(path, schemas):
    """Every row, but for logs and timestamps. A UUID is drawn anew, so it stands for how many rows share it."""
    found = {}
    with duckdb.connect(path, read_only=True) as db:
        for table, columns in db.execute(
            """select format('"{}"."{}"', table_schema, table_name), list((column_name, data_type) order by column_name)
            from information_schema.columns
            where list_contains(?, table_schema) and table_name <> 'integration_crt' and column_name <> 'AssetId'
                and data_type not like 'TIMESTAMP%'
            group by all""",
            [schemas],
        ).fetchall():
            cells = [
                f'count(*) over (partition by "{name}")' if kind == "UUID" else f'"{name}"' for name, kind in columns
            ]
            found[table] = db.execute(f"select {', '.join(cells)} from {table} order by all").fetchall()
    return found


def outcome(hub):
    published = {path.name: contents(path, ["main"]) for path in hub.home.published.glob("*.duckdb")}
    files = sorted(path.relative_to(hub.root) for path in hub.home.published.glob("[!.]*/*"))
    return contents(hub.home.warehouse, READERS_SCHEMAS) | published | {"files": files}


def start(hub):
    command = [BIN / "corehub", "run", "--home", hub.root]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def steps(hub, run):
    """Each step that the run reaches, as it reaches it."""
    last, started = None, time.time()
    while run.poll() is None:
        with suppress(FileNotFoundError):
            note = hub.home.work / "step"
            if note.stat().st_mtime > started and (step := note.read_text()) != last:
                yield (last := step)
        time.sleep(0.002)


@pytest.fixture(scope="module")
def trial(example, tmp_path_factory):
    """A home with half of the example loaded and the rest waiting; its steps in stages; and what it must come to."""
    before = example.copy_to(tmp_path_factory.mktemp("before"))
    before.home.warehouse.unlink()
    shutil.rmtree(before.home.published)
    later = [files[-1] for folder in before.home.inbox.iterdir() if len(files := sorted(folder.iterdir())) > 1]
    for path in later:
        path.rename(path.with_name(f".{path.name}"))
    before.run(expect=None)
    for path in later:
        path.with_name(f".{path.name}").rename(path)

    undisturbed = before.copy_to(tmp_path_factory.mktemp("undisturbed"))
    with start(undisturbed) as run:
        order = list(dict.fromkeys(steps(undisturbed, run)))
    assert run.returncode == 0
    return before, order, outcome(undisturbed)


def moments(order, chance):
    """One step up to landing, one in the middle, and one near publishing. Steps that keep state are likelier."""
    landed, publishing = order.index("landing") + 1, min(at for at, step in enumerate(order) if "publish" in step)
    for stage in (order[:landed], order[landed:publishing], order[publishing - 1 :]):
        weights = [
            20 if any(word in step for word in ("landing", "resol", "snapshot", "history")) else 1 for step in stage
        ]
        step = chance.choices(stage, weights)[0]
        yield order[order.index(step) :], chance.uniform(0, 1 if step == "landing" else 0.1)


def disturb(trial, folder, seed, faults):
    """Returns what each disturbed run printed, and its exit status."""
    before, order, expected = trial
    hub, chance, ends = before.copy_to(folder), random.Random(seed), []
    for fault, (due, delay) in zip(chance.sample(faults, 3), moments(order, chance), strict=True):
        with start(hub) as run:
            assert any(step in due for step in steps(hub, run))
            time.sleep(delay)
            fault(hub, run)
            ends.append((run.communicate(timeout=120)[0], run.returncode))
    hub.run()
    assert outcome(hub) == expected
    assert not [printed for printed, _ in ends if "Traceback" in printed]
    statuses = hub.column("select Status from SoFlow.Log where AssetId = RunId order by Id")[1:-1]
    assert hub.value("select count(*) from SoFlow.Log where Status = 'Running'") == 0
    return ends, statuses


@pytest.mark.parametrize("seed", ROUNDS)
def test_a_killed_run_is_logged_as_aborted_and_loses_nothing(trial, tmp_path, seed):
    signals = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT)
    kills = [lambda _, run, sent=sent: run.send_signal(sent) for sent in signals]
    _, statuses = disturb(trial, tmp_path, seed, kills)
    assert statuses[:2] == ["Aborted", "Aborted"]
    assert statuses[2:] in (["Aborted"], ["Completed"])  # the last signal may come after the last step


def fill_disk(_, run):
    with suppress(ProcessLookupError):
        resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (0, 0))  # from here on, every write fails


@pytest.mark.parametrize("seed", ROUNDS)
def test_a_full_disk_gets_a_plain_message_and_loses_nothing(trial, tmp_path, seed):
    ends, statuses = disturb(trial, tmp_path, seed, [fill_disk] * 3)
    for printed, status in ends[:2]:
        assert status == 1
        assert "Free some disk space" in printed
    assert statuses[:2] == ["Aborted", "Aborted"]


@pytest.mark.parametrize("seed", ROUNDS)
def test_a_second_run_is_turned_away_and_status_still_answers(trial, tmp_path, seed):
    before, order, expected = trial
    hub = before.copy_to(tmp_path)
    early = order[: len(order) * 3 // 4]
    with start(hub) as first:
        for at in sorted(random.Random(seed).sample(range(len(early)), 3)):
            assert any(step in order[at:] for step in steps(hub, first))
            first.send_signal(signal.SIGSTOP)  # or it could finish while the second one waits
            try:
                refusal, status = hub.run(expect=1), hub.corehub("status", expect=None)
            finally:
                first.send_signal(signal.SIGCONT)
            assert f"in use by process {first.pid}" in refusal
            assert "A run is under way, at: " in status
        first.communicate(timeout=120)
    assert (first.returncode, outcome(hub)) == (0, expected)
