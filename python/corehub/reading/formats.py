"""Choosing a format by the file's name, and getting at its bytes and text."""

import gzip
import zlib
from pathlib import Path, PurePath

from corehub import limits
from corehub.errors import Rejected
from corehub.reading.delimited import read_delimited
from corehub.reading.header import HeaderFinder
from corehub.reading.records import read_json, read_json_lines, read_parquet
from corehub.reading.sheet import Sheet
from corehub.reading.workbook import read_workbook


def read_sheet(path: Path, finder: HeaderFinder) -> Sheet:
    encoding = finder.reading.encoding
    match PurePath(path.name.lower().removesuffix(".gz")).suffix:
        case ".csv" | ".tsv" | ".txt" | ".tab":
            return read_delimited(_text(path, encoding), finder)
        case ".xlsx" | ".xlsm":
            return read_workbook(_content(path), finder)
        case ".json":
            return read_json(_text(path, encoding), finder)
        case ".jsonl" | ".ndjson":
            return read_json_lines(_text(path, encoding), finder)
        case ".parquet":
            return read_parquet(_content(path))
    raise Rejected("this type of file is not read. Save it as .csv, .tsv, .xlsx, .json, .jsonl or .parquet.")


def _content(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size, "it")
        if path.suffix.lower() != ".gz":
            return path.read_bytes()
        with gzip.open(path) as file:
            limits.check_size(file.seek(limits.MAX_BYTES + 1), "once decompressed, it")  # counted, not kept
            file.seek(0)
            return file.read()
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Rejected("it is not a whole gzip file. Compress or copy it again.") from None
    except OSError as error:
        raise Rejected(f"it cannot be opened: {error.strerror}. Check the file and its permissions.") from None


def _text(path: Path, encoding: str) -> str:
    fix = "Save it as UTF-8, or give the feed its `encoding`, such as cp1252 for Windows or utf-16 for Unicode text."
    try:
        text = _content(path).decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Rejected(f"line {line}: this is not {encoding} text. {fix}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Rejected(f"line {line}: it holds zero bytes, so it is not {encoding} text. {fix}")
    return text.removeprefix("\ufeff")
