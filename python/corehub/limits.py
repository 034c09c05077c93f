"""The stated limits on a file, set well above what people bring."""

from corehub.errors import Rejected

MAX_BYTES = 2 * 1024**3  # as stored, and once decompressed
MAX_COLUMNS = 2_000
MAX_CELL_LENGTH = 1_000_000
MAX_WORKBOOK_CELLS = 200_000_000  # a sheet is held as one full rectangle


def check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise Rejected(f"{what} is over the limit of {MAX_BYTES // 1024**3} GB. Split it into several files.")


def check_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise Rejected(f"it has {count:,} columns, over the limit of {MAX_COLUMNS:,}. Export only those needed.")


def cell_too_long(line: int) -> Rejected:
    return Rejected(
        f"line {line}: a cell is over the limit of {MAX_CELL_LENGTH:,} characters. "
        "Shorten it, or close the quote that it starts with."
    )
