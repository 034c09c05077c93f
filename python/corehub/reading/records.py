"""JSON, JSON Lines and Parquet, where a row's line is its position."""

import json
from typing import Any

import numpy as np
import pyarrow as pa

from corehub import limits
from corehub.errors import Rejected
from corehub.reading.header import HeaderFinder
from corehub.reading.sheet import Sheet

_EMPTY = "it is empty. For a delivery with no records, send a .json file that holds []."
# Numbers keep their digits, except that a whole one loses its `.0`.
_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=lambda text: text.removesuffix(".0"), parse_constant=lambda _: None
)


def read_json(text: str, finder: HeaderFinder) -> Sheet:
    """A list of records, one record, or either under a key, as in {"row": [...]}."""
    if not text.strip():
        raise Rejected(_EMPTY)
    found = _decode(text, first_line=1)
    if isinstance(found, dict) and not finder.fit(found)[0]:
        lists: list[Any] = [item for item in found.values() if isinstance(item, list)]
        wrapped = lists or [item for item in found.values() if isinstance(item, dict)]
        if len(wrapped) == 1 or not found:
            found = wrapped[0] if wrapped else []
    return _from_records(found if isinstance(found, list) else [found], finder)


def read_json_lines(text: str, finder: HeaderFinder) -> Sheet:
    lines = enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1)
    records = [_decode(line, number) for number, line in lines if line.strip()]
    if not records:  # as a failed export leaves it
        raise Rejected(_EMPTY)
    return _from_records(records, finder)


def read_parquet(content: bytes) -> Sheet:
    import pyarrow.parquet as pq  # slow to import, and seldom needed

    try:
        file = pq.ParquetFile(pa.BufferReader(content))
        limits.check_columns(len(file.schema_arrow))
        batches, size = [], 0
        for batch in file.iter_batches(batch_size=2048):  # repeated values unpack to more than the file states
            limits.check_size(size := size + batch.nbytes, "once decompressed, it")
            batches.append(batch)
        table = pa.Table.from_batches(batches, file.schema_arrow).combine_chunks()
        columns = [_parquet_text(column) for column in table.columns]
    except (pa.ArrowException, OSError):
        raise Rejected("it is not a readable Parquet file. Export or copy it again.") from None
    return Sheet(table.column_names, columns, pa.array(np.arange(1, table.num_rows + 1)))


def _parquet_text(column: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_nested(column.type) or pa.types.is_floating(column.type):
        # Arrow cannot cast the first to text, and would write a long id held as a float with an exponent.
        return pa.chunked_array([[_text(item) for item in column.to_pylist()]], pa.string())
    return column.cast(pa.string())


def _decode(text: str, first_line: int) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        hint = "Name a file with one record per line .jsonl." if error.msg == "Extra data" else "Export it again."
        raise Rejected(f"line {first_line + error.lineno - 1}: not valid JSON: {error.msg}. {hint}") from None
    except RecursionError:
        raise Rejected(f"line {first_line}: the JSON is nested too deeply. Send a list of flat records.") from None


def _from_records(records: list[Any], finder: HeaderFinder) -> Sheet:
    keys: dict[str, Any] = {}
    for position, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise Rejected(f"record {position} is not an object. Send a list of {{column: value}} records.")
        keys |= record  # null values may be left out, so a key can first appear in the last record
    limits.check_columns(len(keys))
    header = list(keys) if records else [finder.reading.columns.get(name, name) for name in finder.kind.column_names]
    try:
        pa.array(header, pa.string())
        columns = [pa.chunked_array([[_text(record.get(key)) for record in records]], pa.string()) for key in header]
    except UnicodeEncodeError:
        raise Rejected("it holds half of a \\u escape pair, which is no character. Export it again.") from None
    return Sheet(header, columns, pa.array(np.arange(1, len(records) + 1)))


def _text(item: Any) -> str | None:
    if item is None or isinstance(item, str):
        return item
    if isinstance(item, float):
        return None if np.isnan(item) else np.format_float_positional(item, trim="-")
    return json.dumps(item, ensure_ascii=False, default=str)
