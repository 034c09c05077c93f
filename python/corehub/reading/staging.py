"""From a sheet of text to `incoming` rows: trimmed, typed, keyed, and each problem noted with its line."""

import re
from dataclasses import dataclass
from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from corehub import limits, sql
from corehub.config import Reading
from corehub.kinds import Column, Kind
from corehub.reading.header import Layout
from corehub.reading.sheet import Sheet
from corehub.reading.values import expected, type_columns
from corehub.sql import identifier, literal

_PADDING = " \t\r\n\v\f\u00a0\u2007\u2009\u200b\u202f\u3000\ufeff"
_TOTAL = re.compile(r"(grand )?totals?:?( [\d.,%+-]+)*", re.IGNORECASE)
_IRREGULAR_SPACE = r" [\pZ\t-\r\x85]+|(?:[^\PZ ]|[\t-\r\x85])[\pZ\t-\r\x85]*"  # any run but one plain space


@dataclass(frozen=True)
class Staged:
    rows_read: int
    rows_rejected: int
    columns_found: list[str]
    columns_unused: list[str]
    has_key: bool  # if not, a row's content is its key
    lost_keys: bool  # a rejected row's key is unreadable, so nobody knows which record it was


def stage(db: DuckDBPyConnection, sheet: Sheet, layout: Layout, kind: Kind, reading: Reading) -> Staged:
    cells = _trimmed_cells(sheet, layout, kind)
    db.register("cells", cells)
    typed = {f"c{layout.declared[c.name]}": c for c in kind.columns if c.is_typed and c.name in layout.declared}
    if kind.extra and kind.extra.data_type == "double":
        typed |= {f"c{at}": Column(name="extra", data_type="double", or_text=True) for at in layout.extra.values()}
    if kind.is_protected:
        typed = {cell: column.model_copy(update={"protected": True}) for cell, column in typed.items()}
    headed = {cell: (column, sheet.header[int(cell[1:])].strip()) for cell, column in typed.items()}
    type_columns(db, headed, reading, sheet.is_delimited)

    key = [name for name in kind.key if name in layout.declared]
    joins = " ".join(f"left join {cell}_values on cells.{cell} = {cell}_values.text" for cell in typed)
    db.execute(f"""
        create or replace temp view typed as
        select source_line, {_record_key(kind, key)} as record_key, * exclude (source_line)
        from (select source_line, {_stored_values(kind, layout)} from cells {joins})""")
    db.execute(sql.beside(__file__, "problem_tables"))
    _reject_ragged(db, sheet, key_is_first=len(kind.key) == 1 and layout.declared.get(kind.key[0]) == 0)
    needed_key = [c.name for c in kind.columns if c.name in key and c.required] or key
    _note_unreadable(db, kind, layout, needed_key)
    _note_repeated_keys(db, kind, layout)
    _keep_rejected_cells(db, needed_key, cells.column_names[1:])

    [(rejected, lost_keys)] = db.execute(
        "select count(*), count(*) > count(record_key) from incoming_rejected"
    ).fetchall()
    unused = [
        sheet.header[at].strip() or f"column {at + 1}"
        for at in layout.unused
        if sheet.header[at].strip() or pc.any(pc.not_equal(cells[f"c{at}"], "")).as_py()
    ]
    return Staged(cells.num_rows + len(sheet.ragged), rejected, list(layout.declared), unused, bool(key), lost_keys)


def _trimmed_cells(sheet: Sheet, layout: Layout, kind: Kind) -> pa.Table:
    """source_line, c0, c1, ...; without empty rows, a closing total, or the header that joined exports repeat."""
    limits.check_columns(len(sheet.columns))
    spaced = {layout.declared.get(column.name) for column in kind.columns if column.single_spaced}
    columns = [_single_spaced(column) if at in spaced else _clean(column) for at, column in enumerate(sheet.columns)]
    for column in columns:
        if (pc.max(pc.binary_length(column)).as_py() or 0) > limits.MAX_CELL_LENGTH:
            at = pc.index(pc.greater(pc.utf8_length(column), limits.MAX_CELL_LENGTH), True).as_py()
            if at >= 0:
                raise limits.cell_too_long(sheet.lines[at].as_py())
    table = pa.table({"source_line": sheet.lines} | {f"c{at}": column for at, column in enumerate(columns)})
    is_blank = reduce(pc.and_, (pc.equal(column, "") for column in columns))
    is_header = reduce(
        pc.and_, (pc.equal(columns[at], sheet.header[at].strip(_PADDING)) for at in layout.declared.values())
    )
    is_no_record = pc.or_(is_blank, is_header)
    table = table.filter(pc.invert(is_no_record)) if pc.any(is_no_record).as_py() else table
    last_row = " ".join(filter(None, (column[-1].as_py() for column in table.columns[1:] if len(column))))
    return table.slice(0, table.num_rows - 1) if _TOTAL.fullmatch(last_row) else table


def _single_spaced(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """Only whitespace changes, since such text may be hashed: a zero-width space stays."""
    return pc.utf8_trim(pc.replace_substring_regex(column.fill_null(""), _IRREGULAR_SPACE, " "), " ")


def _clean(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """No padding, no zero bytes, and plain spaces for the no-break ones that pasting leaves."""
    column = column.fill_null("")
    for odd, plain in (("\0", ""), ("\u00a0", " ")):
        # Searching the bytes is ten times quicker than replacing in every cell.
        if any(odd.encode() in bytes(chunk.buffers()[2] or b"") for chunk in column.chunks):
            column = pc.replace_substring(column, odd, plain)
    return pc.utf8_trim(column, _PADDING)


def _stored_values(kind: Kind, layout: Layout) -> str:
    found: dict[str, str] = {}
    for column in kind.columns:
        if (at := layout.declared.get(column.name)) is not None:
            text = f"nfc_normalize(nullif(cells.c{at}, ''))"
            typed = {column.name: f"c{at}_values.value", f"{column.name}_text": text}
            found |= typed if column.is_typed else {column.name: text}
    if kind.extra:
        number = "c{}_values.value" if kind.extra.data_type == "double" else "null"
        entries = ", ".join(
            f"{{'header': {literal(name)}, 'delivered': nfc_normalize(cells.c{at}), 'number': {number.format(at)}}}"
            for name, at in sorted(layout.extra.items())
        )
        found["extra"] = f"list_filter([{entries}], lambda entry: entry.delivered <> '')" if entries else "[]"
    return ", ".join(
        f"({found.get(name, 'null')})::{data_type} as {identifier(name)}"
        for name, data_type in kind.stored_columns.items()
    )


def _record_key(kind: Kind, key: list[str]) -> str:
    if key:
        parts = [f"{identifier(name)}::varchar" for name in kind.key]
        return parts[0] if len(parts) == 1 else f"to_json([{', '.join(parts)}])::varchar"
    # Only filled cells count, by name, so that a kind can gain a column without changing its keys.
    content = [
        f"{literal(c.name + '=')} || coalesce({identifier(c.name)}::varchar, {_text_of(c)})"
        for c in sorted(kind.columns, key=lambda column: column.name)
    ]
    return f"md5(concat_ws(chr(31), {', '.join(content + ['extra::varchar'] * bool(kind.extra))}))"


def _text_of(column: Column) -> str:
    return identifier(f"{column.name}_text" if column.is_typed else column.name)


def _reject_ragged(db: DuckDBPyConnection, sheet: Sheet, key_is_first: bool) -> None:
    if not sheet.ragged:
        return
    db.register("ragged", pa.table({"line": list(sheet.ragged), "cells": list(sheet.ragged.values())}))
    parameters = {"padding": _PADDING, "key_is_first": key_is_first}
    db.execute(
        # Any cell after the first may have slipped, so only there is a key still readable.
        """insert into incoming_rejected
        select line, if($key_is_first and len(cells) > 1, nullif(trim(cells[1], $padding), ''), null),
            list_transform(cells, lambda cell: trim(cell, $padding))
        from ragged""",
        parameters,
    )
    db.execute(
        """insert into incoming_problem
        select line, null, null, printf(
            'The header has %d cells, and the row %d. Quote any cell that holds the delimiter.',
            $width, len(cells)), 'rejected'
        from ragged""",
        {"width": len(sheet.header)},
    )


def _note_unreadable(db: DuckDBPyConnection, kind: Kind, layout: Layout, needed_key: list[str]) -> None:
    """A row without its key, or a value that it cannot do without, is rejected; any other bad value is nulled."""
    for column in kind.columns:
        is_needed = column.name in needed_key or column.not_empty
        if column.name in layout.declared and (is_needed or (column.is_typed and not column.or_text)):
            text = _text_of(column)
            db.execute(
                f"""insert into incoming_problem
                select source_line, $column, if($quoted, left({text}, 200), null),
                    if({text} is null, 'The cell is empty, and a row needs it.', $problem), $outcome
                from typed where {identifier(column.name)} is null and ($outcome = 'rejected' or {text} is not null)""",
                {
                    "column": column.name,
                    "quoted": not kind.is_protected,
                    "problem": f"This is not {expected(column)}.",
                    "outcome": "rejected" if is_needed else "nulled",
                },
            )


def _note_repeated_keys(db: DuckDBPyConnection, kind: Kind, layout: Layout) -> None:
    decisive = [column.name for column in kind.columns if column.decisive and column.name in layout.declared]
    db.execute(
        sql.beside(__file__, "repeated_keys").format(
            values=", ".join(map(identifier, kind.stored_columns)),
            decisive=", ".join(map(identifier, decisive)) or "null",
            decisive_names=literal(" or ".join(decisive)),
        )
    )


def _keep_rejected_cells(db: DuckDBPyConnection, needed_key: list[str], cells: list[str]) -> None:
    if sql.value(db, "select count(*) from incoming_problem where outcome = 'rejected'"):
        has_key = " and ".join([f"typed.{identifier(name)} is not null" for name in needed_key] or ["true"])
        db.execute(f"""
            insert into incoming_rejected
            select source_line, if({has_key}, record_key, null), [{", ".join(f"cells.{cell}" for cell in cells)}]
            from typed inner join cells using (source_line)
            where source_line in (select line from incoming_problem where outcome = 'rejected')""")
