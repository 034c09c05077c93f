"""The run button: `corehub run` as a process of its own, which outlives the console."""

import subprocess
import sys
import threading

from corehub.console.mirror import scratch
from corehub.errors import Exit
from corehub.home import Home


class Launcher:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._output = scratch(home) / "run.txt"
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        with self._lock:
            if self.is_running:
                return
            with self._output.open("wb") as errors:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", "corehub", "run", "--home", self._home.root],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    start_new_session=True,
                )

    def take_complaint(self) -> str | None:
        """What the last run said if it ended in an error, which may have come before it could write to the log."""
        with self._lock:
            if not self._process or self._process.poll() not in (Exit.FAILED, Exit.USAGE):
                return None
            self._process = None
            return self._output.read_text(errors="replace").strip().removeprefix("corehub: ")[-2000:] or None
