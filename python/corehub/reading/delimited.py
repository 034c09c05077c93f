"""CSV and TSV. Arrow parses the rows; nothing is sniffed, retyped or dropped."""

import csv
import io
import re
from collections import Counter
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from corehub import limits
from corehub.errors import Rejected
from corehub.reading.header import SEARCHED_ROWS, HeaderFinder
from corehub.reading.sheet import Sheet

_DELIMITERS = ",;\t|"
_HEAD_LENGTH = 1024**2

csv.field_size_limit(limits.MAX_BYTES - 1)  # cell length is checked once, for every format, in staging


def read_delimited(text: str, finder: HeaderFinder) -> Sheet:
    if "\r" in text:
        text = re.sub(r"\r+\n|\r", "\n", text)
    text = text.removesuffix("\x1a")  # the end-of-file mark of old Windows programs
    delimiter, header, header_end = _find_header(text[:_HEAD_LENGTH], finder)
    limits.check_columns(len(header))
    body = _unpad_quotes("".join(text.split("\n", header_end)[header_end:]), delimiter)
    del text
    named = len(_without_trailing_blanks(header))
    width = _usual_width(body[:_HEAD_LENGTH], delimiter, named) or len(header)
    header = (header + [""] * width)[:width]

    table, odd_rows = _parse(body, delimiter, width, header_end + 1)
    is_odd = np.zeros(table.num_rows + len(odd_rows), bool)
    is_odd[list(odd_rows)] = True
    spans = np.ones(len(is_odd), np.int64)
    if '"' in body:
        spans[~is_odd] += sum(pc.count_substring(column, "\n").to_numpy() for column in table.columns)
        spans[is_odd] += np.array([row.count("\n") for row in odd_rows.values()], np.int64)
        if spans.max(initial=1) > 1:
            _refuse_unclosed_quote(body, delimiter, header_end + 1)
    lines = header_end + 1 + np.cumsum(spans) - spans

    ragged, padded = {}, {}
    for line, row in zip(lines[is_odd].tolist(), odd_rows.values(), strict=True):
        cells = next(csv.reader([row], delimiter=delimiter), [])
        # Only blanks that the header or the other rows have too: one more may be a cell that slipped.
        if named <= len(cells) <= width:
            padded[line] = cells + [""] * (width - len(cells))
        elif _without_trailing_blanks(cells):
            ragged[line] = cells
    columns = [
        pa.chunked_array([*column.chunks, pa.array([cells[at] for cells in padded.values()], pa.string())])
        for at, column in enumerate(table.columns)
    ]
    all_lines = np.concatenate([lines[~is_odd], np.array(list(padded), np.int64)])
    return Sheet(header, columns, pa.array(all_lines), ragged, is_delimited=True)


def _find_header(head: str, finder: HeaderFinder) -> tuple[str, list[str], int]:
    """The delimiter under which some row best fits the kind, that row, and the line that it ends on."""
    candidates = []
    for delimiter in [mark for mark in _DELIMITERS if mark in head] or ",":
        reader = csv.reader(io.StringIO(head), delimiter=delimiter, skipinitialspace=True)
        rows = [(row, reader.line_num) for row in islice(reader, SEARCHED_ROWS)]
        row, end = rows[finder.best_row([row[: limits.MAX_COLUMNS] for row, _ in rows])]
        candidates.append((delimiter, row, end))
    return max(candidates, key=lambda candidate: (finder.fit(candidate[1][: limits.MAX_COLUMNS]), len(candidate[1])))


def _unpad_quotes(body: str, delimiter: str) -> str:
    """`a, "b, c"` is two cells to the person who typed it."""
    if '"' not in body or ' "' not in body:
        return body
    mark = re.escape(delimiter)
    return re.sub(rf'(?m)(^|{mark}) *+("(?:[^"]++|"")*+") *+(?={mark}|$)', r"\1\2", body)


def _usual_width(head: str, delimiter: str, named: int) -> int | None:
    """Some programs end every row, though not the header, with a delimiter; or the other way round."""
    rows = [row for row in islice(csv.reader(io.StringIO(head), delimiter=delimiter), SEARCHED_ROWS) if any(row)]
    widths = Counter(len(row) for row in rows)
    if len(widths) == 1 and all(len(_without_trailing_blanks(row)) <= named for row in rows):
        [width] = widths
        return width if named <= width <= limits.MAX_COLUMNS and (width == named or len(rows) > 1) else None
    return None


def _parse(body: str, delimiter: str, width: int, first_line: int) -> tuple[pa.Table, dict[int, str]]:
    """The rows that have `width` cells, and the text of the others by position."""
    names = [str(at) for at in range(width)]
    odd_rows: dict[int, str] = {}

    def set_aside(row: arrow_csv.InvalidRow) -> str:
        odd_rows[row.number - 1] = row.text
        return "skip"

    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(body.encode() or b"\n"),
            # Arrow numbers its rows only when it reads on one thread.
            arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=8 * limits.MAX_CELL_LENGTH),
            arrow_csv.ParseOptions(
                delimiter=delimiter, newlines_in_values=True, ignore_empty_lines=False, invalid_row_handler=set_aside
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:  # a row longer than a block
        _refuse_unclosed_quote(body, delimiter, first_line)
        lengths = [len(line) for line in body.split("\n")]
        raise limits.cell_too_long(first_line + lengths.index(max(lengths))) from None
    return table, odd_rows


def _refuse_unclosed_quote(body: str, delimiter: str, first_line: int) -> None:
    """A stray quote would swallow the rows after it into one cell, so cells that span lines must be well formed."""
    reader = csv.reader(io.StringIO(body), delimiter=delimiter, strict=True)
    while True:
        start = reader.line_num
        try:
            next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if reader.line_num > start + 1 or "end of data" in str(error):
                raise Rejected(
                    f"line {first_line + start}: a cell starts with a quote that is not closed. Close or remove it."
                ) from None


def _without_trailing_blanks(cells: list[str]) -> list[str]:
    filled = [at for at, cell in enumerate(cells) if cell.strip()]
    return cells[: filled[-1] + 1] if filled else []
