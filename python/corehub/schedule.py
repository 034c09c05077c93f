"""`corehub schedule`: the entries that run a home every day at 02:00, and clean it up on Sunday at 04:00."""

import re
import shlex
import sys
from pathlib import Path

from corehub.declared import read_yaml
from corehub.errors import UsageError
from corehub.home import Home

_WHEN = {"run": ("0 2 * * *", "*-*-* 02:00:00"), "cleanup": ("0 4 * * 0", "Sun *-*-* 04:00:00")}  # cron, systemd
_PROGRAM = Path(sys.executable).parent / "corehub"


def cron(home: Home) -> str:
    lines = ["# Add these with `crontab -e`. The times are on this machine's clock.", *_notes(home)]
    load = f"set -a && . {shlex.quote(str(_secrets(home)))} && " if _variables(home) else ""
    for command, (when, _) in _WHEN.items():
        line = load + shlex.join([str(_PROGRAM), command, "--home", str(home.root)])
        lines.append(f"{when} " + line.replace("%", r"\%"))  # to cron, a bare % is a line break
    return "\n".join(lines)


def systemd(home: Home) -> str:
    name = "corehub-" + re.sub(r"[^A-Za-z0-9_-]+", "-", home.root.name)
    timezone = str(read_yaml(home.config).get("timezone") or "UTC")
    lines = [
        "# Save these four files in ~/.config/systemd/user/. Then:",
        f"#   systemctl --user enable --now {name}-run.timer {name}-cleanup.timer && loginctl enable-linger",
        *_notes(home),
    ]
    for command, (_, when) in _WHEN.items():
        lines += [
            f"\n# {name}-{command}.service",
            f"[Unit]\nDescription=corehub {command}\n\n[Service]\nType=oneshot",
            *[f"EnvironmentFile={_secrets(home)}".replace("%", "%%")] * bool(_variables(home)),
            f"ExecStart={_unit_word(_PROGRAM)} {command} --home {_unit_word(home.root)}",
            f"\n# {name}-{command}.timer",
            f"[Timer]\nOnCalendar={when} {'' if '$' in timezone else timezone}".rstrip(),
            "Persistent=true\n\n[Install]\nWantedBy=timers.target",
        ]
    return "\n".join(lines)


def _notes(home: Home) -> list[str]:
    if not str(home.root).isprintable():
        raise UsageError("The home's path holds a line break or a control character. Rename the folder.")
    names = _variables(home)
    return [f"# Set {', '.join(names)} in {_secrets(home)}, as NAME='value' lines that only you can read."] * bool(
        names
    )


def _variables(home: Home) -> list[str]:
    return sorted(set(re.findall(r"\$\{(\w+)\}", str(read_yaml(home.config)))))


def _secrets(home: Home) -> Path:
    return home.root / "secrets.env"


def _unit_word(path: Path) -> str:
    return '"' + re.sub(r"[%$]", r"\g<0>\g<0>", re.sub(r'["\\]', r"\\\g<0>", str(path))) + '"'
