"""corehub as somebody outside the checkout has it."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from hub import BIN, call

NOTICE = re.compile(r"(?i)^.*(?:warning|deprecat|\bWARN(?!=0)).*$", re.MULTILINE)


def build_wheel(checkout, folder):
    call([BIN / "uv", "build", "--wheel", "--python", sys.executable, "--out-dir", folder, checkout])
    [wheel] = folder.glob("*.whl")
    return wheel


@dataclass(frozen=True)
class Install:
    """A clean environment, and a user whose own folders are empty."""

    root: Path

    @property
    def venv(self):
        return self.root / "venv"

    def add(self, requirement, checkout):
        call([BIN / "uv", "venv", "--allow-existing", "--python", sys.executable, self.venv])
        call([BIN / "uv", "pip", "install", "--python", self.venv, "-c", checkout / "constraints.txt", requirement])
        for folder in ("user", "tmp", "current"):
            (self.root / folder).mkdir(exist_ok=True)
        return self

    @property
    def environment(self):
        path = f"{self.venv / 'bin'}{os.pathsep}{os.defpath}"
        return {"PATH": path, "HOME": str(self.root / "user"), "TMPDIR": str(self.root / "tmp"), "LANG": "C.UTF-8"}

    def shell(self, script, cwd=None):
        done = subprocess.run(
            ["bash", "-ec", script],
            env=self.environment,
            cwd=cwd or self.root / "current",
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert done.returncode == 0, f"{script}\n{done.stdout[-6000:]}"
        return done.stdout

    def files_outside(self, home):
        """With their times of change. The bytecode that Python caches is Python's doing."""
        paths = (path for path in self.root.rglob("*") if "__pycache__" not in path.parts)
        return {path: path.is_file() and path.stat().st_mtime_ns for path in paths if not path.is_relative_to(home)}
