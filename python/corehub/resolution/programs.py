"""Decides which organizations are one program, from their names and regions."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

import pyarrow as pa
import pycountry
from anyascii import anyascii
from duckdb import DuckDBPyConnection
from rapidfuzz import process
from rapidfuzz.distance import OSA

Words = tuple[str, ...]
_COMPASS = [
    f"{north}{east}{ern}" for north in ("north", "south", "") for east in ("east", "west", "") for ern in ("", "ern")
]


@dataclass(frozen=True)
class Vocabulary:
    affixes: list[Words]
    short_forms: dict[str, str]
    known_words: frozenset[str]  # of countries, their states and the short forms' meanings

    @classmethod
    def read(cls, db: DuckDBPyConnection) -> "Vocabulary":
        entries = db.execute("select spelling, meaning from program_spellings").fetchall()
        affixes = [_words(spelling) for spelling, meaning in entries if not meaning]
        short_forms = {"".join(_words(spelling)): meaning for spelling, meaning in entries if meaning}
        return cls(
            sorted(affixes, key=lambda affix: (-len(affix), affix)),
            short_forms,
            _place_words() | set(_words(" ".join(short_forms.values()))),
        )

    def bare(self, name: str) -> Words:
        """The name without the federation's own, and with a short form written out."""
        words = self._without_affixes(_words(name))
        meaning = self.short_forms.get("".join(_words(name))) or self.short_forms.get("".join(words))
        return self._without_affixes(_words(meaning)) if meaning else words

    def _without_affixes(self, words: Words) -> Words:
        for affix in self.affixes * 2:  # one may hide another
            text = "".join(affix)
            for size in range(1, min(len(affix) + 1, len(words))):
                if OSA.distance("".join(words[:size]), text) <= len(text) // 7:
                    words = words[size:]
                    break
                if len(text) > 2 and OSA.distance("".join(words[-size:]), text) <= len(text) // 7:
                    words = words[:-size]
                    break
        return words


def name_programs(db: DuckDBPyConnection) -> None:
    """Reads `programs` and `program_spellings`, and makes `named_programs`, in which one program has one key."""
    vocabulary = Vocabulary.read(db)
    rows = db.execute("""
        select organization_id, coalesce(name, ''), coalesce(region, ''), people from programs
        order by is_listed desc, people desc, name, region""").fetchall()
    names = _respell(vocabulary, [(name, people) for _, name, _, people in rows])
    regions = _respell(vocabulary, [(region, people) for _, _, region, people in rows])
    regions_of: dict[str, set[str]] = defaultdict(set)
    for _, name, region, _ in rows:
        regions_of[names[name][0]] |= {regions[region][0]} - {""}

    members = defaultdict(list)
    for organization_id, name, region, _ in rows:
        (name_key, name_score), (region_key, region_score) = names[name], regions[region]
        if not region_key and len(regions_of[name_key]) == 1:
            [region_key] = regions_of[name_key]
        # The region is part of the key only where it is needed, so that a region learnt later changes no key.
        key = f"{name_key}/{region_key}" if len(regions_of[name_key]) > 1 else name_key
        members[key].append((organization_id, name, region, name_score * region_score))

    named = []
    for key, group in members.items():
        _, title, _, _ = min(
            group, key=lambda member: (-member[3], "".join(_words(member[1])) in vocabulary.short_forms)
        )
        area = next((region for _, _, region, _ in sorted(group, key=lambda member: -member[3]) if region), None)
        named += [(member, key, title, area, score if len(group) > 1 else 1.0) for member, _, _, score in group]
    schema = pa.schema(
        {"organization_id": "int64", "program_key": "str", "program_name": "str", "region": "str", "score": "double"}
    )
    db.register(
        "named_programs", pa.Table.from_pylist([dict(zip(schema.names, row, strict=True)) for row in named], schema)
    )


def _respell(vocabulary: Vocabulary, uses: Iterable[tuple[str, int]]) -> dict[str, tuple[str, float]]:
    """Each spelling's key, and how closely it is spelt like it."""
    bare: dict[str, Words] = {}
    people: Counter[Words] = Counter()
    for spelling, count in uses:
        bare[spelling] = bare.get(spelling) or vocabulary.bare(spelling)
        people[bare[spelling]] += count
    keys = _keys(people, vocabulary.known_words)
    return {spelling: keys[words] for spelling, words in bare.items()}


def _keys(people: Mapping[Words, int], known: frozenset[str]) -> dict[Words, tuple[str, float]]:
    """Names are taken from the most to the least trusted, and each may be a misspelling of an earlier one."""
    keys: dict[Words, tuple[str, float]] = {}
    accepted: dict[str, Words] = {}
    by_words: dict[Words, str] = {}
    for words in sorted(
        people, key=lambda words: (not known.issuperset(words), -people[words], -len("".join(words)), words)
    ):
        text = by_words.setdefault(tuple(sorted(words)), "".join(words))
        near = (
            []
            if text in accepted
            else process.extract(text, accepted.keys(), scorer=OSA.distance, score_cutoff=2, limit=None)
        )
        meant = [(edits, key) for key, edits, _ in near if _is_typo(words, accepted[key], people, known)]
        if meant and (len(meant) == 1 or meant[0][0] < meant[1][0]):
            keys[words] = (meant[0][1], round(OSA.normalized_similarity(text, meant[0][1]), 4))
        else:
            accepted.setdefault(text, words)
            keys[words] = (text, 1.0)
    return keys


def _is_typo(words: Words, meant: Words, people: Mapping[Words, int], known: frozenset[str]) -> bool:
    """A word that is a place's own, such as Niger, is never a typo; nor is a number, nor a short code."""
    if len(words) != len(meant):
        return False
    for word, right in zip(words, meant, strict=True):
        if word == right:
            continue
        if word in known or not (word + right).isalpha():
            return False
        if right in known:
            allowed = 2 if len(right) >= 9 else 1 if len(right) >= 4 else 0
        else:
            is_rare = people[words] * 10 <= people[meant]
            allowed = 1 if len(right) >= (5 if is_rare else 8) else 0
        if OSA.distance(word, right) > allowed:
            return False
    return True


@cache
def _place_words() -> frozenset[str]:
    places = [*pycountry.countries, *pycountry.subdivisions]
    names = [getattr(place, "common_name", "") + " " + place.name for place in places]
    return frozenset([*_words(" ".join(names)), *_COMPASS])


def _words(name: str) -> Words:
    plain = re.sub(r"[.'`]", "", anyascii(name).lower())
    return tuple(word for word in re.findall(r"[a-z0-9]+", plain) if word not in ("and", "of", "the"))
