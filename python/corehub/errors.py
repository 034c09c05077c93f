"""Faults that reach the user as one plain message, and the exit statuses."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    USAGE = 2
    NEEDS_ATTENTION = 3


class CorehubError(Exception):
    """Says what happened, where, and what to do."""

    exit_status = Exit.FAILED


class UsageError(CorehubError):
    """The command or the configuration is wrong."""

    exit_status = Exit.USAGE


class Rejected(CorehubError):
    """A file cannot be loaded. The message is stored in the ledger, so it holds no protected value."""

    def about(self, file_name: str) -> str:
        return f"{file_name}{', ' if str(self).startswith('line ') else ': '}{self}"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Names what is unknown, and suggests the nearest."""
    choices = sorted(known)
    if nearest := get_close_matches(name, choices, n=1, cutoff=0.5):
        return f'unknown {what} "{name}". Did you mean "{nearest[0]}"?'
    return f'unknown {what} "{name}".' + (f" Choose from: {', '.join(choices[:40])}." if choices else "")
