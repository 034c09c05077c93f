"""Imports and refs run one way, as docs/architecture.md has them."""

import ast
import re
from pathlib import Path

from corehub.home import PROJECT
from corehub.running.project import Project

PACKAGE = PROJECT / "python" / "corehub"
LAYERS = ["base", "transformation", "integration", "interface"]


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = [(prefix + alias.name).split(".") for alias in node.names]
            yield from (name[1] for name in names if name[0] == "corehub" and name[1:])


def test_a_part_of_the_package_imports_only_those_listed_before_it():
    table = (PROJECT / "docs" / "architecture.md").read_text().partition("## The package")[2].partition("\n## ")[0]
    order = [name for cell in re.findall(r"(?m)^\| (`.*?) \|", table) for name in re.findall(r"`(\w+)", cell)]
    parts = {path: path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")}
    parts = {path: part for path, part in parts.items() if not part.startswith("__")}
    assert set(parts.values()) == set(order)
    upward = [
        (path.name, imported)
        for path, part in parts.items()
        for imported in imported_parts(path)
        if order.index(imported) > order.index(part)
    ]
    assert upward == []


def test_a_model_reads_only_its_own_layer_and_earlier_ones(example_copy):
    nodes = Project.parse(example_copy.home).manifest.nodes
    layer = {
        key: LAYERS.index(Path(node.path).parts[0] if node.resource_type == "model" else "integration")
        for key, node in nodes.items()
        if node.resource_type in ("model", "snapshot")
    }
    assert set(layer.values()) == {0, 1, 2, 3}
    upward = [(key, read) for key in layer for read in nodes[key].depends_on.nodes if layer.get(read, 0) > layer[key]]
    assert upward == []
