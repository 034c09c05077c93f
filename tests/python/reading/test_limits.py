import gzip
import io

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from corehub import limits
from corehub.errors import Rejected

HEADER = "first_name,last_name"


def test_a_file_over_the_size_limit_is_refused_unread(hub):
    hub.configure(feeds={"roster": {"kind": "people"}})
    with hub.drop("roster", "huge.csv", HEADER).open("r+b") as file:
        file.truncate(limits.MAX_BYTES + 1)  # sparse, so it takes no disk
    [(sha256, message)] = hub.land().rows("select sha256, message from ledger.delivery")
    assert message == "huge.csv: it is over the limit of 2 GB. Split it into several files."
    assert sha256.startswith("unread")


def packed_workbook():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for _ in range(3000):
        book.active.append(["A", "B"])
    book.save(content)
    return content.getvalue()


def packed_parquet():
    content = io.BytesIO()
    pq.write_table(pa.table({"first_name": ["A" * 100] * 3000, "last_name": ["B"] * 3000}), content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv.gz", gzip.compress(b"A,B\n" * 50_000)), ("a.xlsx", packed_workbook()), ("a.parquet", packed_parquet())],
    ids=["gzip", "xlsx", "parquet"],
)
def test_a_small_file_that_unpacks_past_the_limit_is_refused(read, monkeypatch, name, content):
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    with pytest.raises(Rejected, match="once decompressed, it is over the limit"):
        read(content, name)


def test_too_many_columns_are_refused(read):
    with pytest.raises(Rejected, match="2,001 columns, over the limit of 2,000"):
        read(HEADER + "".join(f",c{number}" for number in range(1999)))


@pytest.mark.parametrize("length", [limits.MAX_CELL_LENGTH + 1, 20 * limits.MAX_CELL_LENGTH])
def test_an_overlong_cell_is_refused_with_its_line(read, length):
    with pytest.raises(Rejected, match="line 3: a cell is over the limit"):
        read(f"{HEADER}\nA,B\nC,{'x' * length}\n")


def test_a_cell_at_the_limit_loads(read):
    assert read(f"{HEADER}\nC,{'é' * limits.MAX_CELL_LENGTH}\n")["last_name"] == ["é" * limits.MAX_CELL_LENGTH]


def test_a_stray_cell_far_out_in_a_workbook_is_refused_before_the_sheet_is_built(read):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(HEADER.split(","))
    book.active["XFD1048576"] = "x"
    book.save(content)
    with pytest.raises(Rejected, match="reaches cell XFD1048576"):
        read(content.getvalue(), "a.xlsx")
