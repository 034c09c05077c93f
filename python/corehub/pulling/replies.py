"""Telling data from a login page or an error that came with status 200, and naming its format."""

import re
from pathlib import Path
from threading import Lock

import duckdb

from corehub.pulling.web import PullFailed

_NAMED = re.compile(r"(?i)\.(csv|tsv|txt|tab|xlsx|xlsm|json|jsonl|ndjson|parquet)(\.gz)?$")
_SIGNATURES = {b"PK\x03\x04": ".xlsx", b"PAR1": ".parquet", b"{": ".json", b"[": ".json"}
_ONE_AT_A_TIME = Lock()  # a parsed reply takes several times its size


def suffix(reply: Path, name: str, is_slate: bool) -> str:
    """The suffix under which landing can read the reply."""
    with reply.open("rb") as file:
        head = file.read(4096).removeprefix(b"\xef\xbb\xbf").lstrip()
    if not head:
        raise PullFailed("The reply is empty.")
    if head.startswith(b"<"):
        raise PullFailed("The reply is a web page, probably a login page. Check the address and the credentials.")
    named = _NAMED.search(name)
    if is_slate and not named:
        _check_slate(reply)
        return ".json"
    if named and (not named[2] or head.startswith(b"\x1f\x8b")):
        return named[0].lower()
    if named:  # unpacked on the way
        return f".{named[1].lower()}"
    return next((found for start, found in _SIGNATURES.items() if head.startswith(start)), ".csv")


def _check_slate(reply: Path) -> None:
    """{"row": [...]}, {"row": {...}}, or {} when the query found nothing."""
    query = """select try(json_type(text, ['$', '$.row'])), if(length(text) < 100, try(json(text)), null)
        from (select ltrim(decode(content), chr(65279)) as text from read_blob(?))"""
    try:
        with _ONE_AT_A_TIME, duckdb.connect() as db:
            [(types, short)] = db.execute(query, [re.sub(r"[*?\[]", r"[\g<0>]", str(reply))]).fetchall()
    except duckdb.ConversionException:
        types = None
    if not types:
        raise PullFailed("The reply is not whole JSON. The address needs `cmd=service&output=json`.")
    if short in ("{}", '{"row":null}'):
        reply.write_text("{}")
    elif types[1] not in ("ARRAY", "OBJECT"):
        raise PullFailed('The reply has no "row", so it is an error rather than a result. Run the query in Slate.')
