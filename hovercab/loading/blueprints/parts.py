"""Tables that are named after components."""

from collections.abc import Collection, Mapping
from typing import Any, TypeAlias

from components.base import Component
from components.registry import parts_for
from hovercab.loading.diagnostics import closest, quoted, unknown
from hovercab.loading.parsing.toml import TomlFile

Kinds: TypeAlias = Mapping[str, type[Component]]
Tables: TypeAlias = Mapping[str, Mapping[str, Any]]  # the fields as written, by component

FOR_THINGS: Kinds = parts_for("blueprints")
FOR_PASSENGERS: Kinds = parts_for("passengers")
NEVER_DROPPED = {"Body", "Rider"}


def spelt(name: str, known: Collection[str]) -> str | None:
    """The known name that this is, whatever its letter case."""
    alike = [other for other in known if other.lower() == name.lower()]
    return alike[-1] if alike else None  # a mod's come after the game's


def take_tables(
    file: TomlFile, inherited: Tables, kinds: Kinds, lenient: bool, fields: Collection[str] = ()
) -> Tables:
    """What is left of a file's tables, over those that it inherits and keeps.

    If it is `lenient`, unknown components are passed over: they may be in code that has not run.
    """
    tables = _take_without(file, inherited, lenient)
    for written, table in file.tables.items():
        name, line = spelt(written, kinds), file.line_of(written)
        if not isinstance(table, dict):
            file.mistakes.add(line, _misplaced(written, kinds, fields))
        elif name and "picture" in table and "picture" not in kinds[name].__struct_fields__:
            message = f"`picture` stands under `[{name}]`: move it up, above all tables"
            file.mistakes.add(file.line_of("picture", line), message)
        elif name and (stray := _component_among(table, kinds[name], kinds)):
            file.mistakes.add(file.line_of(stray, line), _misplaced(stray, kinds, fields))
        elif name:
            tables[name] = {**tables.get(name, {}), **{k.lower(): v for k, v in table.items()}}
            file.convert(dict(tables[name]), kinds[name], line)
        elif not lenient:
            file.mistakes.add(line, unknown_component(written, (*kinds, "shapes", *fields)))
    if not file.mistakes.found:
        for name, message in lacking(tables, kinds):
            file.mistakes.add(file.line_of(name) or file.line_of("without"), message)
    return tables


def lacking(tables: Tables, kinds: Kinds) -> list[tuple[str, str]]:
    """Each component that lacks another or clashes with one, and what to say about it."""
    there = {*with_what_they_bring(tables, kinds), "Mask"}
    return [
        (name, f"{name} needs {needed}, which is missing: add `[{needed}]`")
        for name in tables
        for needed in kinds[name].needs
        if needed not in there
    ] + [
        (name, f"{name} cannot be together with {other}: drop one of them")
        for name in tables
        for other in kinds[name].excludes
        if other in there
    ]


def with_what_they_bring(tables: Tables, kinds: Kinds) -> Tables:
    return {brought: {} for name in tables for brought in kinds[name].brings} | dict(tables)


def cannot_be_dropped(word: str, tables: Tables) -> str:
    known = ", ".join(sorted(tables.keys() - NEVER_DROPPED)) or "nothing"
    return f"{quoted(word)} is not among what can be dropped here: that is {known}"


def unknown_component(word: str, known: Collection[str]) -> str:
    if closest(word, known):
        return unknown("component", word, known)
    fix = "take one from docs/components.md, or add your own with `mod.add_component`"
    return f"unknown component {quoted(word)}: {fix}"


def _take_without(file: TomlFile, inherited: Tables, lenient: bool) -> dict[str, Mapping[str, Any]]:
    kept = dict(inherited)
    droppable = inherited.keys() - NEVER_DROPPED
    without = file.take("without", [])
    for word in map(str, without if isinstance(without, list) else [without]):
        if dropped := spelt(word, droppable):
            kept.pop(dropped, None)
        elif not lenient:
            file.mistakes.add(file.line_of("without"), cannot_be_dropped(word, inherited))
    return kept


def _component_among(keys: Collection[str], owner: type[Component], kinds: Kinds) -> str | None:
    return next((k for k in keys if k in kinds and k.lower() not in owner.__struct_fields__), None)


def _misplaced(key: str, kinds: Kinds, fields: Collection[str]) -> str:
    if key in kinds:
        return f"{quoted(key)} is a component: write `[{key}]` on a line of its own"
    if owners := [f"`[{n}]`" for n, kind in kinds.items() if key.lower() in kind.__struct_fields__]:
        return f"{quoted(key)} is a field of a component: put it under a line {' or '.join(owners)}"
    headings = (f"[{name}]" for name in kinds)
    return unknown("field", key, ("extends", "without", "shapes", *fields, *headings))
