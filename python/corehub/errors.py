"""Faults that reach the user as one plain message, and the exit statuses."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum
from traceback import format_exception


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


def as_plain_fault(error: Exception) -> CorehubError | None:
    """None for a bug, whose traceback is worth showing."""
    # A full disk also fails whatever cleans up after it, so the first cause may lie deep.
    if full := re.search(
        "No space left on device|Disk quota exceeded|File too large", "".join(format_exception(error))
    ):
        return CorehubError(f"{full[0]}. Free some disk space, and try again; nothing is lost.")
    if isinstance(error, OSError):
        return CorehubError(str(error))
    return error if isinstance(error, CorehubError) else None


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Names what is unknown, and suggests the nearest."""
    choices = sorted(known)
    if nearest := get_close_matches(name, choices, n=1, cutoff=0.5):
        return f'unknown {what} "{name}". Did you mean "{nearest[0]}"?'
    return f'unknown {what} "{name}".' + (f" Choose from: {', '.join(choices[:40])}." if choices else "")
