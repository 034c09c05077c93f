"""A file as people really save it gives what the clean one gives."""

import csv
import gzip
import io
import json
from datetime import date, datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from corehub.errors import Rejected
from corehub.kinds import load_kinds
from hypothesis import given, settings
from hypothesis import strategies as st

HEADER = ["record_id", "first_name", "last_name", "birth_date", "event_name", "sport", "result"]
ROWS = [
    ["0870", "Zoë", "Quist, Jr", "1990-03-14", "Spring Games", "Bocce", "1234.5"],
    ["12345", "美咲", 'O"Hara', "1991-12-01", "Spring Games", "Golf", "7"],
]
TYPED = [
    ["0870", "Zoë", "Quist, Jr", datetime(1990, 3, 14), "Spring Games", "Bocce", 1234.5],
    [12345, "美咲", 'O"Hara', datetime(1991, 12, 1), "Spring Games", "Golf", 7],
]


def delimited(rows=ROWS, header=HEADER, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows([header, *rows])
    return text.getvalue()


def workbook(*sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Sheet {number}")
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def parquet(records):
    content = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(records), content)
    return content.getvalue()


def respelled(**columns):
    return [
        [columns[name][at] if name in columns else cell for name, cell in zip(HEADER, row, strict=False)]
        for at, row in enumerate(ROWS)
    ]


CLEAN = delimited()
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
FORMS = {
    "semicolons.csv": delimited(respelled(result=["1.234,5", "7"]), delimiter=";"),
    "tabs.tsv": delimited(delimiter="\t"),
    "quoted.csv": delimited(quoting=csv.QUOTE_ALL),
    "bom.csv": "\ufeff" + CLEAN,
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "cr.csv": CLEAN.replace("\n", "\r"),
    "no_last_newline.csv": CLEAN.rstrip(),
    "title.csv": "Entries, spring\nExported today\n\n" + CLEAN,
    "excel_separator_line.csv": "sep=;\n" + delimited(delimiter=";"),
    "empty_rows.csv": CLEAN.replace("\n", "\n\n,,,,,,\n"),
    "joined_exports.csv": delimited(ROWS[:1]) + delimited(ROWS[1:]),
    "total.csv": CLEAN + "Total,,,,,,1241.5\n",
    "trailing_delimiter.csv": CLEAN.replace("\n", ",\n"),
    "padded.csv": delimited([[f" {cell}\u00a0" for cell in row] for row in ROWS]),
    "no_break_spaces.csv": CLEAN.replace(" ", "\u00a0"),
    "decomposed_accents.csv": CLEAN.replace("ë", "e\u0308"),
    "headers.csv": delimited(header=["Record ID", "FirstName", "SURNAME", "D.O.B.", "Event-Name", " sport", "Result"]),
    "reordered.csv": delimited([row[::-1] for row in ROWS], HEADER[::-1]),
    "thousands.csv": delimited(respelled(result=["1,234.5", "７"])),
    "month_first.csv": delimited(respelled(birth_date=["3/14/1990", "12/1/91"])),
    "day_first.csv": delimited(respelled(birth_date=["14.03.1990", "01.12.1991"])),
    "month_names.csv": delimited(respelled(birth_date=["March 14th, 1990", "1-Dec-91"])),
    "compact.csv": delimited(respelled(birth_date=["19900314", "1991-12-01T00:00:00Z"])),
    "day_counts.csv": delimited(respelled(birth_date=["32946", "33573"])),
    "GZIPPED.CSV.GZ": gzip.compress(CLEAN.encode()),
    "book.xlsx": workbook([["Notes"]], [["Entries"], [], HEADER, *TYPED]),
    "list.json": json.dumps(RECORDS),
    "wrapped.json": json.dumps({"count": 2, "data": RECORDS}),
    "zero_padded.json": json.dumps([record | {"sport": record["sport"] + "\0\0"} for record in RECORDS]),
    "lines.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "lines.jsonl.gz": gzip.compress("\n".join(map(json.dumps, RECORDS)).encode()),
    "typed.parquet": parquet(
        [record | {"birth_date": row[3].date(), "result": row[6]} for record, row in zip(RECORDS, TYPED, strict=True)]
    ),
}


def test_the_clean_file_gives_the_right_values(read):
    clean = read(CLEAN, kind="gms_entries")
    assert clean["record_id"] == ["0870", "12345"]
    assert clean["last_name"] == ["Quist, Jr", 'O"Hara']
    assert clean["birth_date"] == [date(1990, 3, 14), date(1991, 12, 1)]
    assert clean["result"] == [1234.5, 7]


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_what_the_clean_file_gives(read, name):
    saved = read(FORMS[name], name, kind="gms_entries")
    assert (saved.values, saved.problems) == (read(CLEAN, kind="gms_entries").values, [])


@pytest.mark.parametrize("kind", load_kinds().values(), ids=lambda kind: kind.name)
def test_every_kind_reads_every_format_alike(read, kind):
    samples = {"varchar": "0870", "date": "2020-03-14", "timestamp": "2020-03-14 09:30:00", "boolean": "yes"}
    record = {c.name: c.values[0] if c.values else samples.get(c.data_type, "7") for c in kind.columns}
    header, row = list(record), list(record.values())
    clean = read(delimited([row], header), kind=kind.name).values
    assert len(clean) == 1 and None not in clean[0].values()
    for name, content in {
        "a.tsv": delimited([row], [name.replace("_", " ").title() for name in header], delimiter="\t"),
        "a.xlsx": workbook([header, row]),
        "a.json": json.dumps([record]),
        "a.jsonl": json.dumps(record),
        "a.parquet": parquet([record]),
    }.items():
        assert read(content, name, kind=kind.name).values == clean, name


cell = st.text(st.sampled_from("ab ,;\"\n\t|'é{"), min_size=1, max_size=8).map(lambda text: f"x{text}x")


@settings(max_examples=60)
@given(
    st.lists(st.tuples(cell, cell), min_size=1, max_size=5), st.sampled_from(",;\t"), st.sampled_from(["\n", "\r\n"])
)
def test_any_text_comes_back_unchanged_at_its_line(read, names, delimiter, line_end):
    rows = [[str(number), *name] for number, name in enumerate(names)]
    found = read(delimited(rows, HEADER[:3], delimiter=delimiter, lineterminator=line_end))
    assert list(zip(found["first_name"], found["last_name"], strict=True)) == names
    heights = [1 + "".join(row).count("\n") for row in rows]
    assert found["source_line"] == [2 + sum(heights[:at]) for at in range(len(rows))]


def test_day_and_month_order_comes_from_another_date_column(read):
    found = read(
        "record_id,first_name,last_name,birth_date,screening_date,discipline\n1,A,B,03/04/1990,25/03/2026,Fit Feet\n",
        kind="has_screenings",
    )
    assert found["birth_date"] == [date(1990, 4, 3)]


def test_a_lone_five_digit_number_is_no_date(read):
    found = read("first_name,last_name,birth_date\nA,B,1990-03-14\nC,D,19900\n")
    assert (found["birth_date"], found.problems) == ([date(1990, 3, 14), None], [(3, "birth_date", "nulled")])


def test_the_last_row_with_a_key_wins_and_a_difference_is_logged(read):
    found = read("record_id,first_name,last_name\n1,A,B\n2,C,D\n1,E,F\n2,C,D\n,G,H\n")
    assert (found["first_name"], found.problems) == (
        ["E", "C"],
        [(2, None, "superseded"), (6, "record_id", "rejected")],
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "it is empty"),
        ("a.json", " ", "it is empty"),
        ("a.csv", "first_name,famly name\nA,B\n", "lacks the required column last_name"),
        ("a.csv", 'first_name,last_name\nA,"B\nC,D\n', "line 2: a cell starts with a quote that is not closed"),
        (
            "a.csv",
            "first_name,last_name,dob\nA,B,13/1/1990\nC,D,1/13/1990\n",
            "line 3.*month first.*line 2.*date_order",
        ),
        ("a.csv", "first_name,last_name,first name\nA,B,C\n", "columns 1 and 3 are both headed"),
        ("a.csv", "first_name,last_name\nA,B\n".encode("utf-16"), "`encoding`"),
        ("a.csv.gz", gzip.compress(CLEAN.encode())[:-12], "not a whole gzip file"),
        ("a.json", '[{"first_name": "A",\n}]', "line 2: not valid JSON"),
        ("a.xlsx", b"first_name,last_name", "not a readable workbook"),
        ("a.xlsx", workbook([HEADER, *TYPED], [HEADER, *TYPED]), "both hold records"),
        ("a.parquet", b"PAR1", "not a readable Parquet file"),
        ("a.pdf", b"%PDF", "this type of file is not read"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_an_unreadable_or_ambiguous_file_is_rejected_with_its_cause(read, name, content, cause):
    with pytest.raises(Rejected, match=cause):
        read(content, name)


def test_a_comma_that_could_be_decimal_or_thousands_needs_the_option(read):
    content = delimited(respelled(result=["1,234", "7"]))
    with pytest.raises(Rejected, match=r'line 2: result "1,234".*decimal_mark'):
        read(content, kind="gms_entries")
    assert read(content, kind="gms_entries", decimal_mark=",")["result"] == [1.234, 7]


def test_yes_and_no_as_people_and_data_frames_write_them(read):
    cells = ["Yes.", "1.0", "x", "0.0", "NO", "10"]
    rows = [[at, "Ana", "Silva", "Games", "Golf", cell] for at, cell in enumerate(cells)]
    header = ["record_id", "first_name", "last_name", "event_name", "sport", "is_scratched"]
    assert read(delimited(rows, header), kind="gms_entries")["is_scratched"] == [True, True, True, False, False, None]
