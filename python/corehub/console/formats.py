"""How values read on a page: the filters that templates use."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup


@pass_context
def moment(context: Context, stored: datetime | str | None, pattern: str = "%-d %b %Y, %H:%M") -> str:
    """A stored UTC time, in the page's `timezone`."""
    if not stored:
        return ""
    parsed = datetime.fromisoformat(stored) if isinstance(stored, str) else stored
    return parsed.replace(tzinfo=UTC).astimezone(ZoneInfo(context["timezone"])).strftime(pattern)


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    if seconds < 59.95:
        return f"{seconds:.2f} s" if seconds < 1 else f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def number(count: int | None) -> str:
    return "" if count is None else f"{count:,}"


def percent(share: float) -> str:
    return f"{share:.0%}"


def counted(count: int, one: str, several: str | None = None) -> str:
    return f"{count:,} {one if count == 1 else several or one + 's'}"


def words(name: str) -> str:
    """`first_name` as a heading."""
    return name.replace("_", " ").capitalize()


def code_spans(message: str | None) -> Markup:
    """A message written for a terminal, its `backticks` shown as code. The rest stays text."""
    parts = re.split(r"`([^`]+)`", message or "")
    return Markup().join(Markup("<code>{}</code>").format(part) if at % 2 else part for at, part in enumerate(parts))


@pass_context
def cell(context: Context, value: object) -> str:
    """Any value of a section of `corehub status`, which comes as JSON."""
    match value:
        case bool():
            return "Yes" if value else "No"
        case int():
            return number(value)
        case list():
            return ", ".join(map(str, value))
        case str():
            with suppress(ValueError, OverflowError):
                if re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:[\d.]+", value):
                    return moment(context, value)
            return code_spans(value)
    return "" if value is None else str(value)


def none_as_blank(value: object) -> object:
    return "" if value is None else value


FILTERS = {
    function.__name__: function for function in (moment, duration, number, percent, counted, words, code_spans, cell)
}
