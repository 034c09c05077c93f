import random
from collections import Counter

import pytest
from matching import Resolver, groups, record

ANN, BEA, CAL = map(record, ["Ann,Lee,1990-02-13,F,Ohio", "Bea,Ekdahl,1984-07-25,F,Ohio", "Cal,Roy,2001-11-30,M,Iowa"])
CAST = [
    record(text)
    for text in (
        *("Ann,Lee,1990-02-13,F,Ohio", "Anne,Lee,1990-02-13,F,Ohio", "Ann,Lee,,F,Ohio", "Ann,Lee,1961-08-30,F,Ohio"),
        *("Robert,Roy,2001-11-30,M,Iowa", "Bob,Roy,2001-11-30,M,Iowa", "Carl,Roy,2001-11-30,M,Iowa", ",Roy,,,"),
        *("Bea,Ekdahl,1984-07-25,F,Ohio", "Bea,Novak,1984-07-25,F,Ohio", "TBD,TBD,,,"),
    )
]


def test_in_a_merge_the_larger_keeps_its_uuid_and_in_a_split_the_larger_part():
    resolver, people = Resolver(), {1: ANN, 2: BEA, 3: BEA}
    before = resolver.run(people)
    assert set(resolver.run(people | {1: BEA}).values()) == {before[2]}
    assert resolver.redirects() == {before[1]: before[2]}
    after = resolver.run(people)
    assert after[2] == after[3] == before[2] != after[1]
    assert resolver.redirects() == {before[1]: after[1]}


def test_of_two_equals_the_older_keeps_its_uuid():
    resolver = Resolver()
    older = resolver.run({9: ANN})[9]
    resolver.run({9: ANN, 1: BEA})
    assert resolver.run({9: ANN, 1: BEA}, [(1, 9, True)]) == {9: older, 1: older}


def test_a_record_that_returns_has_its_uuid_again():
    resolver = Resolver()
    before = resolver.run({1: ANN, 2: BEA})
    assert resolver.run({}) == {}
    assert resolver.run({1: ANN, 2: BEA}) == before


def test_a_uuid_does_not_follow_from_the_data():
    assert Resolver().run({1: ANN}) != Resolver().run({1: ANN})


def test_decisions_outrank_the_model_and_bring_identical_records_along():
    people = {1: ANN, 2: ANN, 3: CAL, 4: CAL, 5: BEA, 6: BEA}
    found = Resolver().run(people, [(1, 3, True), (5, 6, False)])
    assert groups(found) == {frozenset({1, 2, 3, 4}), frozenset({5}), frozenset({6})}


def test_the_oldest_of_contradictory_decisions_gives_way():
    found = Resolver().run({1: ANN, 2: BEA, 3: CAL}, [(1, 2, True), (2, 3, True), (1, 3, False)])
    assert groups(found) == {frozenset({1}), frozenset({2, 3})}


def test_a_record_that_fits_two_people_is_a_possible_match_of_both():
    resolver = Resolver()
    found = resolver.run({1: CAST[0], 2: CAST[3], 3: CAST[2], 4: BEA})
    assert len(set(found.values())) == 4
    assert all(0.3 < resolver.doubts()[frozenset({3, other})] < 0.5 for other in (1, 2))


@pytest.mark.parametrize("seed", range(3))
def test_uuids_through_any_history(seed):
    rng, resolver = random.Random(seed), Resolver()
    people, decisions, before, retired = {at: rng.choice(CAST) for at in range(14)}, {}, {}, set()
    for _ in range(12):
        now = resolver.run(people, [(*pair, same) for pair, same in decisions.items()], bulk=rng.random() < 0.2)
        assert now.keys() == people.keys()
        parts = Counter((before[at], now[at]) for at in now.keys() & before.keys())
        redirects, live = resolver.redirects(), set(now.values())
        for old in {old for old, _ in parts}:
            largest = max(size for (was, _), size in parts.items() if was == old)
            if old in live:
                assert parts[old, old] == largest
            else:  # its largest part has joined a person who brought as many records
                assert any(parts[new, new] >= largest or new not in before.values() for was, new in parts if was == old)
                assert old in redirects
                retired.add(old)
        assert set(redirects.values()) <= live
        assert not live & (retired | redirects.keys())
        assert all(pair <= people.keys() for pair in resolver.doubts())
        if decisions and set(latest := list(decisions)[-1]) <= people.keys():
            assert (now[latest[0]] == now[latest[1]]) == decisions[latest]

        before = now
        for _ in range(rng.randrange(4)):
            action = rng.random()
            if action < 0.5:  # an addition, a correction or a return
                people[rng.randrange(20)] = rng.choice(CAST)
            elif action < 0.7:
                del people[rng.choice(list(people))]
            else:
                pair = tuple(sorted(rng.sample(list(people), 2)))
                decisions.pop(pair, None)
                decisions[pair] = rng.random() < 0.5
