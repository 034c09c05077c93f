"""Timing a command as a user would run it, and printing the results as a Markdown table."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from corehub.home import PROJECT

BIN = Path(sys.executable).parent
SHARED = Path(os.environ.get("COREHUB_SHARED", PROJECT.parent / "shared"))


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_gb: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.peak_gb:.1f} GB"


def measure(*command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> Cost:
    with tempfile.TemporaryFile("w+") as output:
        started = perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=cwd, env=os.environ | dict(env or {}), stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        printed = output.read()
    if process.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))} ended with {process.returncode}:\n{printed[-3000:]}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024**2, printed)


def corehub(command: str, home: Path, *arguments: object) -> Cost:
    return measure(BIN / "corehub", command, "--home", home, *arguments)


def fastest(costs: Iterable[Cost]) -> Cost:
    """Noise only ever adds time."""
    return min(costs, key=lambda cost: cost.seconds)


def in_turns(*commands: Callable[[], Cost], trials: int = 3) -> list[Cost]:
    """Each command's best of several trials, after one to warm up."""
    turns = [[command() for command in commands] for _ in range(1 + trials)]
    return [fastest(costs) for costs in zip(*turns[1:], strict=True)]


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as soon as it is measured."""
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(f'{cell:.2f}' if isinstance(cell, float) else str(cell) for cell in row)} |", flush=True)
