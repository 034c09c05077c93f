import duckdb
from corehub.home import PROJECT
from corehub.resolution.programs import name_programs
from matching import groups

PROGRAMS = [
    [
        "Special Olympics Texas",
        "SO Texas",
        "texas",
        "SOTX",
        "S.O. TEXAS",
        "Speical Olympics Texas",
        "Texsa",
        "Texas Special Olympics, Inc.",
        "Texas|",
    ],
    ["Northern California", "SO Nothern California", "California - Northern", "NorCal"],
    ["Southern California", "Special Olympics Southern Califronia"],
    ["North Dakota", "Nort Dakota"],
    ["South Dakota"],
    ["Virginia", "Virgina"],
    ["West Virginia"],
    ["Georgia"],
    ["Georgia|Europe Eurasia", "SO Georgia|Europe/Eurasia", "georgia|Europe Eurasai"],
    ["Georgia|"],
    ["Niger|Africa"],
    ["Nigeria|Africa", "Nigerria|Africa"],
    ["Gambia|Africa"],
    ["Zambia|Africa"],
    ["Côte d'Ivoire|Africa", "Cote dIvoire|Africa"],
    ["Austria|"],
    ["Australia|"],
    ["Iceland|"],
    ["Ireland|"],
    ["Area 12"],
    ["Area 13"],
    ["Team Aa"],
    ["Team Ab"],
    ["Riverbend Club", "Riverbnd Club"],
    ["中国|", "Special Olympics 中国|"],
]


def test_spellings_are_joined_and_near_names_stay_apart():
    spellings = [spelling for program in PROGRAMS for spelling in program]
    with duckdb.connect() as db:
        db.execute(
            "create table program_spellings as from read_csv(?)",
            [str(PROJECT / "seeds/resolution/program_spelling.csv")],
        )
        db.execute("create table programs (organization_id int, name text, region text, is_listed bool, people int)")
        for at, spelling in enumerate(spellings):
            name, region, *_ = f"{spelling}|North America".split("|")
            db.execute("insert into programs values (?, ?, ?, false, 1)", [at, name, region or None])
        name_programs(db)
        found = db.execute("select organization_id, program_key from named_programs").fetchall()
    assert groups({spellings[at]: key for at, key in found}) == set(map(frozenset, PROGRAMS))
