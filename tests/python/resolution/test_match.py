import random

import pytest
from hub import BIN, call
from matching import FIELDS, Resolver, generate, groups, match, precision_and_f1, read, record


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("crowd"), 10_000, seed=22)


def test_the_order_of_rows_does_not_matter(crowd, tmp_path):
    shuffled = random.Random(1).sample(crowd, len(crowd))
    assert groups(match(tmp_path, crowd)) == groups(match(tmp_path, shuffled))


@pytest.mark.parametrize("field", FIELDS)
def test_a_whole_column_may_be_empty(field, crowd, tmp_path):
    records = [each | {field: ""} for each in crowd]
    assert precision_and_f1(records, match(tmp_path, records))[1] > 0.9


def twin(at, gender):
    return {"first_name": {"M": ("Gregory", "Walter"), "F": ("Dorothy", "Angela")}[gender][at % 2], "gender": gender}


def parent(person, at):
    return {"birth_date": f"{int(person['birth_date'][:4]) - 20 - at % 20}-0{1 + at % 9}-{10 + at % 17}"}


@pytest.mark.parametrize(
    "relative",
    [lambda person, at: twin(at, "MF"[at // 2 % 2]), lambda person, at: twin(at, person["gender"]), parent],
    ids=["twins", "twins of one gender", "parents of the same name"],
)
def test_many_relatives_do_not_teach_the_model_that_they_are_slips(relative, crowd, tmp_path):
    people = list({each["entity_id"]: each for each in crowd if each["gender"] and each["birth_date"]}.values())[::8]
    added = [
        each | relative(each, at) | {"record_id": f"{each['record_id']}+{copy}"}
        for at, each in enumerate(people)
        for copy in range(1 + at % 3)
    ]
    clusters = match(tmp_path, crowd + added)
    joined = [each for each in people if clusters[each["record_id"]] == clusters[each["record_id"] + "+0"]]
    assert len(joined) < len(people) / 25


def test_placeholders_are_never_compared():
    people = {at: record(f"Unknown,TBD,1900-01-01,{'MF'[at % 2]},Program {at % 50}") for at in range(100_000)}
    resolver = Resolver()
    assert len(set(resolver.run(people).values())) == 100_000
    assert resolver.work.pairs_scored < 1_000
    assert not resolver.doubts()


def test_an_increment_scores_little_and_ends_like_a_bulk_run(crowd):
    people, resolver = dict(enumerate(crowd)), Resolver()

    def f1(uuids):
        return precision_and_f1(crowd, {people[at]["record_id"]: uuid for at, uuid in uuids.items()})[1]

    resolver.run(dict(enumerate(crowd[:-100])))
    first = resolver.work
    stepwise = resolver.run(people)
    assert (resolver.work.records_changed, resolver.work.was_trained) == (100, False)
    assert 0 < resolver.work.pairs_scored < first.pairs_scored / 20
    assert resolver.run(people) == stepwise
    assert resolver.work.pairs_scored == 0
    assert abs(f1(stepwise) - f1(resolver.run(people, bulk=True))) < 0.002


def test_a_model_from_far_fewer_records_is_retrained(crowd):
    resolver = Resolver()
    resolver.run(dict(enumerate(crowd[:300])))
    resolver.run(dict(enumerate(crowd[:1000])))
    assert resolver.work.was_trained


def test_the_command_matches_two_rows_and_names_a_row_that_it_leaves_out(tmp_path):
    rows = ["record_id,first_name,last_name,birth_date", "a,Ann,Lee,1990-02-13", "b,Anne,Lee,1990-02-13", ",Bo,Ek,"]
    (tmp_path / "people.csv").write_text("\n".join(rows))
    printed = call([BIN / "corehub", "match", "people.csv", "clusters.csv"], cwd=tmp_path, env={"PYTHONVERBOSE": 1})
    assert "2 records are 1 person" in printed
    assert "1 rejected, first on line 4" in printed
    assert "import 'dbt'" not in printed
    [first, second] = read(tmp_path / "clusters.csv")
    assert (first["record_id"], second["record_id"], first["cluster_id"]) == ("a", "b", second["cluster_id"])


@pytest.mark.parametrize(
    ("content", "target", "status", "message"),
    [
        ("first_name,last_name\n", "clusters.csv", 0, "0 records"),
        ("colour,size\nred,9\n", "clusters.csv", 1, "people.csv cannot be read"),
        ("first_name,last_name\nAnn,Lee\n", "people.csv", 2, "Name another file"),
        ("first_name,last_name\nAnn,Lee\n", "nowhere/clusters.csv", 2, "no folder nowhere"),
    ],
)
def test_the_command_is_plain_about_odd_input(content, target, status, message, tmp_path):
    (tmp_path / "people.csv").write_text(content)
    printed = call([BIN / "corehub", "match", "people.csv", target], expect=status, cwd=tmp_path)
    assert message in printed
    assert "Traceback" not in printed
