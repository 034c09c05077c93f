"""corehub.yml, checked against the kinds' declarations."""

import os
import re
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, SecretStr, model_validator

from corehub.declared import Declared, read_yaml
from corehub.errors import UsageError, unknown
from corehub.home import Home
from corehub.kinds import Kind, Mode, Option, load_kinds

DateOrder = Literal["mdy", "dmy"]

# Read from the environment only when used, so that `dbt build` needs no secret.
_SECRET_KEYS = {"url", "username", "password", "box"}


def reveal(secret: SecretStr) -> str:
    return _from_environment(secret.get_secret_value())


def _from_environment(text: str) -> str:
    try:
        return re.sub(r"\$\{(\w+)\}", lambda found: os.environ[found[1]], text)
    except KeyError as missing:
        raise UsageError(f"corehub.yml reads the environment variable {missing.args[0]}, which is not set.") from None


def _expanded(given: Any) -> Any:
    if isinstance(given, dict):
        return {str(key): item if key in _SECRET_KEYS else _expanded(item) for key, item in given.items()}
    if isinstance(given, list):
        return [_expanded(item) for item in given]
    return _from_environment(given) if isinstance(given, str) else given


def _period(given: Any) -> timedelta:
    if not (found := re.fullmatch(r"(\d{1,4}) ?([hdw])", str(given))):
        raise ValueError("write hours, days or weeks, such as 12h, 1d or 2w")
    return timedelta(hours=int(found[1]) * {"h": 1, "d": 24, "w": 168}[found[2]])


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError:
        raise ValueError(unknown("encoding", name, ["utf-8", "utf-16", "cp1252", "latin-1"])) from None
    return name


def _timezone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError(unknown("time zone", name, available_timezones())) from None


def _folder_name(name: str) -> str:
    if not name or name.startswith(".") or re.search(r"[/\\\x00-\x1f]", name):
        raise ValueError("this name is also a folder's, so it cannot start with a dot or hold a slash")
    return name


FolderName = Annotated[str, AfterValidator(_folder_name)]


class Coverage(Declared):
    rule: Literal["unknown", "extract", "event_dates", "file_period"] | None = None
    start: date | None = Field(default=None, alias="from")
    settles_after_days: NonNegativeInt | dict[str, NonNegativeInt] | None = None

    @model_validator(mode="after")
    def _event_dates_have_a_start(self) -> Self:
        if self.rule == "event_dates" and not self.start:
            raise ValueError("the rule event_dates needs `from`, the first day that the feed covers")
        return self


class Box(Declared):
    shared_link: SecretStr
    client_id: SecretStr
    client_secret: SecretStr
    enterprise_id: SecretStr
    api_url: SecretStr = SecretStr("https://api.box.com")


class Pull(Declared):
    """Where a feed is fetched from, if nobody drops its files."""

    url: SecretStr | None = Field(default=None, exclude=True)
    username: SecretStr | None = Field(default=None, exclude=True)
    password: SecretStr | None = Field(default=None, exclude=True)
    box: Box | None = Field(default=None, exclude=True)
    timeout: float = Field(default=300, gt=0, exclude=True)  # seconds for the whole pull, retries included

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.url and self.box:
            raise ValueError("give `url` or `box`, not both")
        if (self.username or self.password) and not (self.url and self.username):
            raise ValueError("a login needs `url` and `username`")
        return self


class Reading(Declared):
    """How a feed's files are read."""

    columns: dict[str, str] = Field(default={})
    date_order: DateOrder | None = None
    decimal_mark: Literal[".", ","] | None = None
    encoding: Annotated[str, AfterValidator(_encoding)] = "utf-8"
    sheet: str | None = None
    options: dict[str, Any] = Field(default={})  # the keys that the feed's kind declares


class Feed(Reading, Pull):
    name: FolderName
    kind: Kind
    system: str
    owner: str | None = None  # whom the docs site says to ask
    mode: Mode
    max_removed_share: float = Field(default=0.5, ge=0, le=1)
    allow_renumbering: bool = False
    expect_every: Annotated[timedelta, BeforeValidator(_period)] | None = None
    coverage: Coverage = Coverage()

    @property
    def is_pulled(self) -> bool:
        return bool(self.url or self.box) and not self.options.get("retired")


class Destination(Declared):
    format: Literal["duckdb", "parquet", "csv", "postgres"]
    models: list[str] = Field(min_length=1)
    owner: str | None = None  # for the docs site
    description: str | None = None
    path: str | None = None
    url: SecretStr | None = None
    schema_name: str | None = Field(default=None, alias="schema")  # default: the destination's name

    @model_validator(mode="after")
    def _keys_fit_the_format(self) -> Self:
        if self.format == "postgres" and (self.path or not self.url):
            raise ValueError("the format postgres needs a `url`, and takes no `path`")
        if self.format != "postgres" and (self.url or self.schema_name):
            raise ValueError("`url` and `schema` are for the format postgres; a file's place is its `path`")
        return self


class Resolution(Declared):
    engine: Literal["duckdb", "spark"] = "duckdb"
    master: str | None = None
    work_dir: str | None = None
    short_forms: dict[str, str] = Field(default={})

    @model_validator(mode="after")
    def _spark_has_a_master(self) -> Self:
        if self.engine == "spark" and not self.master:
            raise ValueError("the engine spark needs `master`, such as spark://host:7077 or local[4]")
        return self

    def at(self, home: Home) -> Self:
        """With work_dir as a full path."""
        return self.model_copy(update={"work_dir": str(home.root / (self.work_dir or home.work))})

    @property
    def exchange(self) -> Path:
        """The folder within work_dir that a run fills and removes."""
        return Path(self.work_dir or ".") / "corehub-exchange"


class Config(Declared):
    timezone: Annotated[str, AfterValidator(_timezone)] = "UTC"
    owner: str | None = None  # whom the docs site says to ask about the shipped tables
    date_order: DateOrder | None = None
    memory_limit: str | None = Field(default=None, pattern=r"^\d+(\.\d+)? ?[MGT]i?B$")
    feeds: dict[str, Feed] = Field(default={})
    destinations: dict[FolderName, Destination] = Field(default={})
    resolution: Resolution = Resolution()


def load(home: Home) -> Config:
    given = _expanded(read_yaml(home.config))
    if isinstance(given, dict) and isinstance(feeds := given.get("feeds"), dict):
        kinds = load_kinds(home.project)
        shared = {"date_order": Config.parse(given | {"feeds": {}}, "corehub.yml").date_order}
        given["feeds"] = {name: _feed(name, entry, kinds, shared) for name, entry in feeds.items()}
        _refuse_shared_options(given["feeds"].values())
    return Config.parse(given, "corehub.yml")


def _feed(name: str, entry: Any, kinds: dict[str, Kind], shared: dict[str, Any]) -> Feed:
    where = f"corehub.yml: feeds.{name}"
    if not isinstance(entry, dict):
        raise UsageError(f"{where}: needs a kind, such as `kind: people`.")
    kind = kinds.get(str(entry.get("kind")))
    allowed = Feed.allowed_keys() - {"name", "options"} | set(kind.options if kind else ())
    if "kind" in entry and not kind:
        raise UsageError(f"{where}: {unknown('kind', str(entry['kind']), kinds)}")
    if strays := [key for key in entry if key not in allowed]:
        raise UsageError(f"{where}: {unknown('key', strays[0], allowed)}")
    if not kind:
        raise UsageError(f"{where}: needs a kind, one of: {', '.join(sorted(kinds))}.")

    options = {key: entry[key] for key in kind.options if entry.get(key) is not None}
    for key, option in kind.options.items():
        if fault := _option_fault(option, options.get(key)):
            raise UsageError(f"{where}.{key}: {fault}")
    general = {key: item for key, item in entry.items() if key not in kind.options and item is not None}
    defaults = shared | {"system": name, "mode": kind.mode}
    feed = Feed.parse(defaults | general | {"name": name, "kind": kind, "options": options}, where)
    if strays := [ours for ours in feed.columns if ours not in kind.column_names]:
        raise UsageError(f"{where}.columns: {unknown('column', strays[0], kind.column_names)} Write `ours: theirs`.")
    if feed.coverage.rule == "event_dates" and not kind.event_date:
        raise UsageError(f"{where}.coverage: the kind {kind.name} has no event dates. Choose another rule.")
    return feed


def _is_date(given: Any) -> bool:
    try:
        return date.fromisoformat(str(given)).isoformat() == str(given)
    except ValueError:
        return False


def _refuse_shared_options(feeds: Iterable[Feed]) -> None:
    owners: dict[tuple[str, str, str], str] = {}
    for feed in feeds:
        for key in (key for key in feed.options if feed.kind.options[key].unique):
            if (owner := owners.setdefault((feed.kind.name, key, str(feed.options[key])), feed.name)) != feed.name:
                raise UsageError(f"corehub.yml: feeds.{feed.name}.{key}: {owner} has the same. Each needs its own.")


def _option_fault(option: Option, given: Any) -> str | None:
    if given is None:
        return f"is required. {option.description}" if option.required else None
    fits, expected = {
        "text": (not isinstance(given, dict | list | bool), "one value"),
        "boolean": (isinstance(given, bool), "true or false"),
        "mapping": (isinstance(given, dict), "a mapping, {name: value}"),
        "dates": (
            isinstance(given, dict) and all(map(_is_date, given.values())),
            "a mapping to dates, such as {v1: 2026-03-31}",
        ),
        "names": (isinstance(given, list) or given == "all", "a list of column names, or `all`"),
    }[option.type]
    if not fits:
        return f"should be {expected}."
    chosen = given.values() if isinstance(given, dict) else [given]
    strays = [item for item in chosen if option.values and item not in option.values]
    return unknown("value", str(strays[0]), option.values) if strays else None
