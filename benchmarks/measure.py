"""Timing a command as a user would run it, and printing the results as a Markdown table."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from corehub.home import PROJECT

BIN = Path(sys.executable).parent
SHARED = Path(os.environ.get("COREHUB_SHARED", PROJECT.parent / "shared"))

# A process inherits its parent's peak memory, so a small one starts the command.
_STOPWATCH = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
seconds, usage = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
print(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024**2)
sys.exit(status)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_gb: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.peak_gb:.1f} GB"


def measure(*command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> Cost:
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _STOPWATCH, *map(str, command)],
        cwd=cwd,
        env=os.environ | dict(env or {}),
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stderr[-3000:]}")
    seconds, cpu_seconds, peak_gb = map(float, done.stdout.split())
    return Cost(seconds, cpu_seconds, peak_gb, done.stderr)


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
