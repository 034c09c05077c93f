from pathlib import Path

import pytest
import yaml
from matching import generate, groups, match, record

CASES = yaml.safe_load(Path(__file__).with_name("hard_cases.yml").read_text(encoding="utf-8"))
# The last record of each could be either of the first two, who conflict.
BRIDGES = {
    "no birthday": ["Kofi,Ashdown,1975-03-14,M,Ohio", "Kofi,Ashdown,2003-08-19,M,Ohio", "Kofi,Ashdown,,M,Ohio"],
    "a guess": [
        "Ivo,Marchetti,1989-03-14,M,Ohio",
        "Ivo,Marchetti,1991-11-27,M,Ohio",
        "Ivo,Marchetti,1990-01-01,M,Ohio",
    ],
    "an initial": [
        "Jade,Delacroix,1993-12-13,F,Ohio",
        "Julia,Delacroix,1993-12-13,F,Ohio",
        "J,Delacroix,1993-12-13,F,Ohio",
    ],
    "no first name": ["Ada,Valdez,2007-05-16,F,Ohio", "Rosa,Valdez,2007-05-16,F,Ohio", ",Valdez,2007-05-16,F,Ohio"],
}
STRANGERS = [
    record(f"{name},19{70 + 3 * at}-0{at + 1}-2{at},{'FM'[at % 2]},{('Texas', 'Ohio')[at // 2 % 2]}", record_id=name)
    for at, name in enumerate(
        [
            "Priya,Abbott",
            "Hassan,Iwata",
            "Olga,Mbeki",
            "Mateo,Bakare",
            "Elena,Eriksen",
            "Ivan,Jaramillo",
            "Amara,Quigley",
            "Nikhil,Navarro",
        ]
    )
]


def rows(name):
    people = CASES.get(name) or [[text] for text in BRIDGES[name]]
    return [
        record(text, record_id=f"{name}.{person}.{at}", entity_id=f"{name}.{person}")
        for person, texts in enumerate(people)
        for at, text in enumerate(texts)
    ]


@pytest.fixture(scope="module")
def in_a_large_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("large")
    crowd = generate(folder, 30_000, seed=21)
    places = {"Program Aa": "Texas", "Program Ab": "Ohio", "Program Ac": "China"}
    crowd = [each | {"program": places.get(each["program"], each["program"])} for each in crowd]
    return match(folder, crowd + [each for name in [*CASES, *BRIDGES] for each in rows(name)])


@pytest.fixture(params=["ten rows", "large"])
def resolved(request, tmp_path):
    def clusters(name):
        if request.param == "large":
            return request.getfixturevalue("in_a_large_file")
        return match(tmp_path, (rows(name) + STRANGERS)[:10])

    return clusters


@pytest.mark.parametrize("name", CASES)
def test_hard_case(name, resolved):
    assert groups({each["record_id"]: each["entity_id"] for each in rows(name)}) <= groups(resolved(name))


@pytest.mark.parametrize("name", BRIDGES)
def test_a_vague_record_does_not_bridge(name, resolved):
    clusters = resolved(name)
    assert clusters[f"{name}.0.0"] != clusters[f"{name}.1.0"]
