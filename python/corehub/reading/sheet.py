"""What every format is read into: a header, and columns of text."""

from dataclasses import dataclass, field

import pyarrow as pa


@dataclass(frozen=True)
class Sheet:
    header: list[str]
    columns: list[pa.ChunkedArray]
    lines: pa.Array  # where each row starts
    ragged: dict[int, list[str]] = field(default_factory=dict)  # rows with the wrong number of cells, by line
    is_delimited: bool = False  # in other formats a real number always has a decimal point
