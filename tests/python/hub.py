"""A home that a test drives as its operator would."""

import csv
import io
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC
from pathlib import Path

import duckdb
import yaml
from corehub import config, sql, warehouse
from corehub.home import PROJECT, Home
from corehub.landing import land
from corehub.running.session import open_for_run

SHARED = Path(os.environ.get("COREHUB_SHARED", PROJECT.parent / "shared"))
BIN = Path(sys.executable).parent


@dataclass(frozen=True)
class Hub:
    root: Path

    @property
    def home(self):
        return Home(self.root)

    def configure(self, **settings):
        """Writes corehub.yml afresh."""
        self.root.mkdir(parents=True, exist_ok=True)
        self.home.config.write_text(yaml.safe_dump(settings, allow_unicode=True, sort_keys=False), encoding="utf-8")
        return self

    def settings(self):
        return yaml.safe_load(self.home.config.read_text(encoding="utf-8"))

    def drop(self, feed, name, content, saved=None):
        """Puts a file in the inbox: text, bytes, or a list of dicts as CSV. `saved` is its time, in UTC."""
        path = self.home.inbox / feed / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = as_csv(content) if isinstance(content, list) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if saved:
            os.utime(path, (saved.replace(tzinfo=UTC).timestamp(),) * 2)
        return path

    def corehub(self, command, *arguments, expect=0, env=None):
        """Runs a command, checks its exit status (unless `expect` is None), and returns all that it printed."""
        return call([BIN / "corehub", command, "--home", self.root, *arguments], expect, env)

    def run(self, *arguments, expect=0, env=None):
        return self.corehub("run", *arguments, expect=expect, env=env)

    def dbt(self, *arguments, expect=0, env=None):
        """Plain dbt, as a team's CI calls it."""
        paths = {"DBT_TARGET_PATH": self.home.work / "target", "DBT_LOG_PATH": self.home.work / "logs"}
        project = ["--project-dir", self.home.project, "--profiles-dir", self.home.project]
        environment = {"COREHUB_HOME": "."} | paths | (env or {})
        return call([BIN / "dbt", *arguments, *project, "--no-use-colors"], expect, environment, cwd=self.root)

    def land(self):
        """Only the landing step, in this process: a hundredth of a run's time."""
        try:
            with open_for_run(self.home, config.load(self.home)) as db:
                land(db)
        finally:
            os.umask(warehouse.USER_UMASK)
        return self

    def rows(self, query, *parameters):
        with duckdb.connect(self.home.warehouse, read_only=True) as db:
            return db.execute(query, parameters).fetchall()

    def records(self, query, *parameters):
        with duckdb.connect(self.home.warehouse, read_only=True) as db:
            return sql.rows(db, query, parameters)

    def column(self, query, *parameters):
        return [row[0] for row in self.rows(query, *parameters)]

    def value(self, query, *parameters):
        [[value]] = self.rows(query, *parameters)
        return value

    def copy_to(self, root):
        shutil.copytree(self.root, root, symlinks=True, dirs_exist_ok=True)
        return Hub(root)


def call(command, expect=0, env=None, cwd=None):
    environment = os.environ | {name: str(value) for name, value in (env or {}).items()}
    done = subprocess.run(command, env=environment, cwd=cwd, text=True, capture_output=True)
    output = done.stdout + done.stderr
    assert expect in (None, done.returncode), f"exit status {done.returncode}:\n{output[-6000:]}"
    return output


def as_csv(records):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({key: None for record in records for key in record}), lineterminator="\n")
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()
