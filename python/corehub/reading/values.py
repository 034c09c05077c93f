"""Typing a column. Each distinct text is read once; one that can be read two ways is settled for the whole column."""

from dataclasses import dataclass
from datetime import date, timedelta

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Reading
from corehub.errors import Rejected
from corehub.kinds import Column

_YES = ["true", "t", "yes", "y", "1", "x"]
_NO = ["false", "f", "no", "n", "0"]
_WAYS = ("first_way", "second_way")  # month first or day first; a decimal point or a decimal comma


@dataclass(frozen=True)
class Typed:
    """A column of `cells`, and what its texts say about the way to read it."""

    column: Column
    cell: str
    header: str
    proof: dict[str, str]  # for each way, a text that reads that way only
    doubtful: str | None  # a text that reads both ways, differently

    @property
    def is_date(self) -> bool:
        return self.column.data_type in ("date", "timestamp")


def type_columns(
    db: DuckDBPyConnection, columns: dict[str, tuple[Column, str]], reading: Reading, is_delimited: bool
) -> None:
    """For each column `c` of `cells`, given with its declaration and header, makes `c_values(text, value)`."""
    typed = [_read_both_ways(db, column, cell, header, is_delimited) for cell, (column, header) in columns.items()]
    for one in typed:
        peers = [other for other in typed if other.is_date == one.is_date]
        chosen = _date_order(db, one, peers, reading) if one.is_date else _decimal_mark(db, one, peers, reading)
        if one.column.data_type in ("integer", "bigint"):
            chosen = (
                f"case when {chosen} % 1 = 0 then coalesce(try_cast(text as bigint), try_cast({chosen} as bigint)) end"
            )
        db.execute(
            f"create or replace temp view {one.cell}_values as "
            f"select text, try_cast({chosen} as {one.column.data_type}) as value from {one.cell}_ways"
        )


def expected(column: Column) -> str:
    if column.values:
        return "one of " + ", ".join(column.values)
    names = {"date": "a date", "timestamp": "a date and time", "boolean": "yes or no", "double": "a number"}
    return names.get(column.data_type, "a whole number") + (", or it lies in the future" if column.past else "")


def _read_both_ways(db: DuckDBPyConnection, column: Column, cell: str, header: str, is_delimited: bool) -> Typed:
    parameters: dict[str, object]
    if column.data_type in ("date", "timestamp"):
        latest = date.today() + timedelta(days=1 if column.past else 20 * 365)
        query, parameters = sql.beside(__file__, "dates"), {"latest": latest, "past": column.past}
    elif column.values or column.data_type == "boolean":
        words = {word.lower(): word for word in column.values} or dict.fromkeys(_YES, "1") | dict.fromkeys(_NO, "0")
        # `1.0` is how a data frame writes 1, and people end a word with a full stop.
        query = r"""select text, first_way, first_way as second_way from (select text, $meanings[coalesce(
            list_position($words, plain), list_position($words, regexp_replace(plain, '([.,]0+|\.)$', ''))
        )] as first_way from texts)"""
        parameters = {"words": list(words), "meanings": list(words.values())}
    else:
        query, parameters = sql.beside(__file__, "numbers"), {"is_delimited": is_delimited}
    db.execute(f"""create or replace temp table texts as
        select text, translate(lower(text), '０１２３４５６７８９．，／－−', '0123456789.,/--') as plain
        from (select distinct {cell} as text from cells where {cell} <> '')""")
    db.execute(f"create or replace temp table {cell}_ways as {query}", parameters)
    [(*proofs, doubtful)] = db.execute(f"""
        select
            min(text) filter (first_way is not null and second_way is null),
            min(text) filter (second_way is not null and first_way is null),
            min(text) filter (first_way <> second_way)
        from {cell}_ways""").fetchall()
    return Typed(column, cell, header, {way: text for way, text in zip(_WAYS, proofs, strict=True) if text}, doubtful)


def _proven_way(one: Typed, peers: list[Typed]) -> str | None:
    ways = set(one.proof) or {way for peer in peers for way in peer.proof}
    return ways.pop() if len(ways) == 1 else None


def _date_order(db: DuckDBPyConnection, one: Typed, peers: list[Typed], reading: Reading) -> str:
    if reading.date_order:
        return _WAYS[reading.date_order == "dmy"]
    fix = "Give the feed `date_order: mdy` or `date_order: dmy`."
    if len(one.proof) == 2:
        month_first, day_first = (_located(db, one, one.proof[way]) for way in _WAYS)
        raise Rejected(f"{month_first} has the month first, but {day_first} has the day first. {fix}")
    way = _proven_way(one, peers)
    if one.doubtful and not way:
        raise Rejected(f"{_located(db, one, one.doubtful)} could have the day or the month first. {fix}")
    return way or _WAYS[0]


def _decimal_mark(db: DuckDBPyConnection, one: Typed, peers: list[Typed], reading: Reading) -> str:
    way = _WAYS[reading.decimal_mark == ","] if reading.decimal_mark else _proven_way(one, peers)
    if one.doubtful and not way:
        # 1.234 is a decimal unless the file shows otherwise; 1,234 is too often either.
        query = f"select min(text) from {one.cell}_ways where first_way <> second_way and contains(text, ',')"
        if doubtful := sql.value(db, query):
            raise Rejected(
                f"{_located(db, one, doubtful)} could have a decimal comma or a thousands comma. "
                'Give the feed `decimal_mark: ","` or `decimal_mark: "."`.'
            )
    return f"coalesce({way or _WAYS[0]}, first_way, second_way)"


def _located(db: DuckDBPyConnection, one: Typed, text: str) -> str:
    line = sql.value(db, f"select min(source_line) from cells where {one.cell} = ?", [text])
    return f"line {line}: {one.header}" + ("" if one.column.protected else f' "{text[:40]}"')
