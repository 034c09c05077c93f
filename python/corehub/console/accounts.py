"""Keeping this machine's other accounts out. The warehouse is its owner's alone, but anybody can reach a local port."""

import os
import pwd
import sys
from collections.abc import Iterable
from pathlib import Path
from socket import inet_aton

from flask import Flask, request

from corehub.errors import UsageError

_SOCKETS = [Path("/proc/net/tcp"), Path("/proc/net/tcp6")]  # Linux lists each socket with its account
_ESTABLISHED = "01"


def install(app: Flask, allowed: Iterable[str]) -> None:
    accounts = {0, os.geteuid(), *map(_uid, allowed)}  # root can read the warehouse anyway
    if not _SOCKETS[0].exists():
        return

    @app.before_request
    def refuse_other_accounts() -> tuple[str, int] | None:
        theirs = _as_listed(request.environ["REMOTE_ADDR"], request.environ["REMOTE_PORT"])
        if _account_at(theirs, _as_listed("127.0.0.1", request.environ["SERVER_PORT"])) in accounts:
            return None
        return "This console is another account's. Its owner can let you in with: corehub serve --allow ACCOUNT\n", 403


def _uid(name: str) -> int:
    try:
        return pwd.getpwnam(name).pw_uid
    except KeyError:
        raise UsageError(f'--allow: this machine has no account "{name}".') from None


def _as_listed(address: str, port: str) -> str:
    return f"{int.from_bytes(inet_aton(address), sys.byteorder):08X}:{int(port):04X}"


def _account_at(theirs: str, ours: str) -> int | None:
    """Who has the other end of the connection. An IPv6 socket lists an IPv4 address after a prefix."""
    for table in filter(Path.exists, _SOCKETS):
        with table.open() as lines:
            for _, local, remote, state, _, _, _, uid, *_ in map(str.split, lines):
                if state == _ESTABLISHED and local.endswith(theirs) and remote.endswith(ours):
                    return int(uid)
    return None
