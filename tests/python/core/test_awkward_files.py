"""The shared awkward files, each as a feed of its own, through a whole run."""

from datetime import date

import pytest
from hub import SHARED

FILES = SHARED / "data" / "awkward"
pytestmark = pytest.mark.skipif(not FILES.is_dir(), reason="needs the shared data sets")


@pytest.fixture(scope="module")
def hub(new_hub):
    feeds = {path.stem: (path, {}) for path in FILES.iterdir() if path.suffix != ".md"}
    feeds["day_first"] = (FILES / "ambiguous_dates.csv", {"date_order": "dmy"})
    feeds["cp1252"] = (FILES / "windows_1252.csv", {"encoding": "cp1252"})
    hub = new_hub(feeds={name: {"kind": "people"} | options for name, (_, options) in feeds.items()})
    for name, (path, _) in feeds.items():
        hub.drop(name, path.name, path.read_bytes())
    hub.run("--select", "+core_person", "+core_source", "row_problem", "diffusion_crt", expect=3)
    return hub


@pytest.mark.parametrize(
    ("feed", "columns", "expected"),
    [
        ("german_excel", "LastName, BirthDate", [("Weiß", date(1990, 12, 31)), ("Groß", date(1985, 2, 1))]),
        ("leading_zeros", "SourceRecordId, PostalCode", [("0870", "02155"), ("870", "00501"), ("1E5", None)]),
        ("ragged", "SourceRecordId", [("1",), ("2",), ("5",)]),
        ("mixed_dates", "BirthDate", [(date(1990, 3, 14),)] * 7 + [(None,)]),
        ("ambiguous_dates", "PersonId", []),
        ("day_first", "BirthDate", [(date(1990, 4, 3),), (date(1991, 6, 5),)]),
        ("windows_1252", "PersonId", []),
        ("cp1252", "FirstName, LastName", [("José", "Muñoz"), ("Zoë", "D’Arcy")]),
        ("names_like_nulls", "FirstName, LastName, CountryCode", [("Nan", "Null", "NA"), ("True", "Na", "NA")]),
        ("quotes", "FirstName, SourceLine", [('Robert "Bobby"', 2), ("Ben", 3), ("{{ 1/0 }}", 5)]),
        ("title_and_padding", "FirstName, LastName, SourceLine", [("Ada", "Quist", 5), ("Ben", "Rook", 7)]),
        (
            "mixed_cells",
            "SourceRecordId, year(BirthDate), SourceLine",
            [("12345", 1990, 4), ("00077", 1991, 5), ("12346", 1992, 6)],
        ),
    ],
)
def test_what_reaches_core(hub, feed, columns, expected):
    query = f"""select {columns} from Core.Person join Core.Source using (SourceId)
        left join Core.Location using (LocationId) where FeedName = ? order by SourceLine"""
    assert hub.rows(query, feed) == expected


def test_what_the_ledger_says(hub):
    assert hub.rows("""
        select file_name, line, outcome, rows_read
        from Datahub.row_problem join Datahub.diffusion_crt using (diffusion_id_seq) order by all""") == [
        ("mixed_dates.csv", 9, "nulled", 8),
        ("ragged.csv", 4, "rejected", 5),
        ("ragged.csv", 5, "rejected", 5),
    ]
    dates, text = hub.column("select message from Datahub.diffusion_crt where status = 'rejected' order by file_name")
    assert "`date_order" in dates
    assert "`encoding`" in text
