"""Chooses the pairs of profiles that are worth scoring."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.resolution.statements import read_sql

Key = list[tuple[str, ...]]  # a profile may hold several values of one key: so swapped names and second surnames meet

YEAR, FIRST_INITIAL, LAST_INITIAL = "birth_year", "first_start >> 7", "last_start >> 7"
DAY = "born // 100 % 100 * (born % 100) * 200 + born // 100 % 100 + born % 100"  # with its month, in either order
# In either order too.
BOTH_NAMES = "if((first_start & last_start) is null, null, (hash(first_head) >> 1) + (hash(last_head) >> 1))"

NARROW_KEYS: list[Key] = [
    [(BOTH_NAMES,)],
    [("first_head", "born"), ("last_head", "born"), ("last_tail", "born")],
    [(FIRST_INITIAL, LAST_INITIAL, YEAR, DAY)],
    [("last_name", YEAR, "program")],
    [("last_name", FIRST_INITIAL, "program")],
    [("first_name", LAST_INITIAL, YEAR, "program")],
    [("first_name", "last_name", "program")],
]
BROAD_KEYS: list[Key] = [
    [("born", "program")],
    [("born",)],
    [("last_name", "program")],
    [("first_name", "program")],
    [("last_name",)],
    [("last_name", YEAR)],
    [("last_name", DAY)],
    [("first_name", DAY)],
    [("first_name", YEAR)],
    [(FIRST_INITIAL, LAST_INITIAL, DAY, "program")],
    [("first_name", "last_name[:3]")],
    [("last_start", DAY)],
    [("first_start", "last_start", YEAR)],
    [("first_name[:3]", "last_name[:3]", "program")],
    [(FIRST_INITIAL, LAST_INITIAL, YEAR, "program")],
    [("last_name", FIRST_INITIAL)],
]
LARGEST_BLOCK = 30
BROAD_BUDGET = 1_500_000  # profiles times the largest block of a broad key


def block(db: DuckDBPyConnection) -> None:
    """Makes `candidate_pairs`, in which each pair holds a new profile. A repeated profile is paired with itself."""
    profiles, new = db.execute(
        "select count(*), (select count(*) from new_profiles) from state.person_profile"
    ).fetchall()[0]
    first_new = sql.value(db, "select coalesce(min(profile_id), 2147483647) from new_profiles")
    broad = min(LARGEST_BLOCK, BROAD_BUDGET // max(profiles, 1))
    keys = [(key, LARGEST_BLOCK) for key in NARROW_KEYS] + [(key, broad) for key in BROAD_KEYS if broad >= 4]
    db.execute("create or replace temp table blocked_pairs (left_id integer, right_id integer)")
    for key, largest in keys:
        blocks = _blocks(key, "state.person_profile")
        if new < profiles:
            blocks = f"from ({blocks}) semi join ({_blocks(key, 'new_profiles')}) using (block)"
        db.execute(read_sql("block").format(blocks=blocks, largest=largest, first_new=first_new))
    db.execute(read_sql("candidate_pairs"))


def _blocks(key: Key, table: str) -> str:
    return " union all ".join(
        f"select profile_id, hash({', '.join(parts)}) as block from {table} "
        f"where {' and '.join(f'({part}) is not null' for part in parts)}"
        for parts in key
    )
