"""The import rules that `lint-imports` cannot state: who may know a part, and no circles."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from components.declarations import has_role
from components.registry import parts_for
from tests.helpers import ROOT

SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("components", "systems", "hovercab", "tools")
    for path in (ROOT / folder).rglob("*.py")
}
TREES = {name: ast.parse(text) for name, text in SOURCES.items()}
PARTS = {**parts_for("blueprints"), **parts_for("passengers")}
OPTIONAL = [name for name, kind in PARTS.items() if not has_role([kind], "reserved")]
MAY_IMPORT_PARTS = "components/", "systems/", "hovercab/render/", "hovercab/api.py"
MOST_FILES = 10


def imports_of(tree):
    """Each module and name; those in functions and for type checking too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)


IMPORTS = {name: set(imports_of(tree)) for name, tree in TREES.items()}


@pytest.mark.parametrize("part", OPTIONAL)
def test_an_optional_part_is_named_in_few_files_and_imported_by_its_own(part):
    naming = [name for name, text in SOURCES.items() if re.search(rf"\b{part}\b", text)]
    assert len(naming) <= MOST_FILES, naming
    home = PARTS[part].__module__
    ways_in = {(home, part), (home, ""), tuple(home.split(".")), ("hovercab.api", part)}
    importing = [name for name in naming if IMPORTS[name] & ways_in]
    assert [name for name in importing if not name.startswith(MAY_IMPORT_PARTS)] == []


def test_there_is_no_import_circle():
    def files(module, name):
        stem = module.replace(".", "/")
        found = f"{stem}/{name}.py", f"{stem}.py", f"{stem}/__init__.py"
        return [path for path in found if path in SOURCES][:1]

    graph = {name: {f for it in IMPORTS[name] for f in files(*it)} for name in SOURCES}
    assert len([*TopologicalSorter(graph).static_order()]) == len(SOURCES)


def test_every_class_says_what_it_is():
    classes = [
        (name, it) for name in TREES for it in TREES[name].body if isinstance(it, ast.ClassDef)
    ]
    assert [f"{name}: {it.name}" for name, it in classes if not ast.get_docstring(it)] == []
