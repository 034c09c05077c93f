"""Excel workbooks, through calamine, which gives real dates as ISO text and whole numbers without `.0`."""

import io
import re
import zipfile
import zlib
from contextlib import suppress

import fastexcel
import numpy as np
import pyarrow as pa

from corehub import limits
from corehub.errors import Rejected, unknown
from corehub.reading.header import SEARCHED_ROWS, HeaderFinder, plain
from corehub.reading.sheet import Sheet


def read_workbook(content: bytes, finder: HeaderFinder) -> Sheet:
    try:
        _check_limits(content)
        book = fastexcel.read_excel(content)
        sheets = {}
        for name in _candidates(book.sheet_names, finder):
            loaded = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if loaded.visible == "visible" or finder.reading.sheet:
                with suppress(Rejected):  # an empty sheet
                    sheets[name] = _below_header(loaded.to_arrow(), finder)
    except (fastexcel.FastExcelError, zipfile.BadZipFile, zlib.error):
        raise Rejected("it is not a readable workbook. Save it again as .xlsx, without a password.") from None
    if not sheets:
        raise Rejected("it is empty. A workbook with no records still needs its header row.")
    fitting = [name for name, sheet in sheets.items() if finder.fit(sheet.header)[0] and len(sheet.lines)]
    if len(fitting) > 1:
        raise Rejected(
            f'the sheets "{fitting[0]}" and "{fitting[1]}" both hold records. '
            "Name one with the feed's `sheet`, or save each as its own file."
        )
    return sheets[fitting[0]] if fitting else max(sheets.values(), key=lambda sheet: finder.fit(sheet.header))


def _candidates(names: list[str], finder: HeaderFinder) -> list[str]:
    wanted = finder.reading.sheet or finder.kind.sheet
    named = [name for name in names if wanted and plain(name) == plain(wanted)]
    if finder.reading.sheet and not named:
        raise Rejected(f"the feed's `sheet` is an {unknown('sheet', finder.reading.sheet, names)}")
    return named or names


def _below_header(cells: pa.RecordBatch, finder: HeaderFinder) -> Sheet:
    head = [list(row.values()) for row in cells.slice(0, SEARCHED_ROWS).to_pylist()]
    at = finder.best_row(head)
    return Sheet(
        header=[cell or "" for cell in head[at]],
        columns=[pa.chunked_array([column.slice(at + 1).cast(pa.string())]) for column in cells.columns],
        lines=pa.array(np.arange(at + 2, cells.num_rows + 1)),
    )


def _check_limits(content: bytes) -> None:
    """From the archive's index and each sheet's stated extent, before anything large is unpacked."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        limits.check_size(sum(part.file_size for part in archive.infolist()), "once decompressed, it")
        for name in archive.namelist():
            with archive.open(name) as part:
                extent = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', part.read(4096))
            if extent:
                columns = sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(extent[1])))
                if columns * int(extent[2]) > limits.MAX_WORKBOOK_CELLS:
                    raise Rejected(
                        f"a sheet reaches cell {extent[1].decode()}{extent[2].decode()}, over the limit of "
                        f"{limits.MAX_WORKBOOK_CELLS:,} cells. Delete the rows and columns beyond the data."
                    )
