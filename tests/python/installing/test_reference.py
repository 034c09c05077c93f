"""docs/extending.md against the declarations that it describes."""

import re
from typing import get_args

import pytest
from corehub import kinds
from corehub.home import PROJECT

PAGE = (PROJECT / "docs" / "extending.md").read_text(encoding="utf-8")


def table(heading):
    """The rows of the heading's table, by their first cell."""
    section = re.search(rf"(?ms)^#+ {heading}$(.*?)^#", PAGE)[1]
    return {first: rest.split(" | ") for first, rest in re.findall(r"(?m)^\| `([^|]+)` \| ?(.*) \|$", section)}


@pytest.mark.parametrize(
    ("heading", "declaration"),
    [
        ("a kind", kinds.Kind),
        ("a column", kinds.Column),
        ("an option", kinds.Option),
        ("`extra`", kinds.Extra),
        ("a lookalike", kinds.Lookalike),
    ],
)
def test_every_key_is_listed_with_its_default_and_choices(heading, declaration):
    rows = table(f"Keys of {heading}")
    assert set(rows) == declaration.allowed_keys() - {"model", "columns"}  # those two are the dbt model's own
    for key, cells in rows.items():
        field = declaration.model_fields[key]
        if cells[0].startswith("`") or field.default is False:
            assert cells[0] == f"`{str(field.default).lower()}`"
        choices = [choice for choice in get_args(field.annotation) if isinstance(choice, str)]
        assert [choice for choice in choices if f"`{choice}`" not in " ".join(cells)] == []


def test_every_listed_macro_exists_with_those_arguments():
    source = "".join(path.read_text(encoding="utf-8") for path in (PROJECT / "macros").rglob("*.sql"))
    signatures = {re.sub(r"(, )?\w+=\w+", "", found) for found in re.findall(r"{% macro (.*?) -?%}", source)}
    listed = {call.removeprefix("corehub.") for call in table("Macros")}
    assert listed and listed <= signatures
