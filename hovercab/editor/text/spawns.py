"""A `spawn` line: what it may set, as its blueprint's components say, and how that is written."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from math import inf, isfinite
from typing import Any, NamedTuple

from msgspec import inspect

from components.base import Component
from components.declarations import Mark, Meaning, marks
from components.looks import Nozzles
from hovercab.editor.text.items import Item, item_of, numeral
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.diagnostics import ContentError, WordError
from hovercab.loading.library import Library
from hovercab.loading.parsing.fields import FieldInfo, bare, field_named, fields_of, is_running
from hovercab.loading.shifts.spawns import read_spawn
from hovercab.loading.shifts.words import cut

BETWEEN = ","  # the members of a list


class Property(NamedTuple):
    """One field of one component, with the value that a line gives it."""

    part: Component
    field: FieldInfo

    @property
    def component(self) -> str:
        return type(self.part).__name__

    @property
    def name(self) -> str:
        return f"{self.component}.{self.field.name}"

    @property
    def value(self) -> Any:
        return getattr(self.part, self.field.name)

    @property
    def types(self) -> list[inspect.Type]:
        """What it may be."""
        return [*_alternatives(self.field.type)]

    @property
    def description(self) -> str:
        return str(
            (getattr(self.field.type, "extra_json_schema", None) or {}).get("description", "")
        )

    @property
    def mark(self) -> Mark | None:
        """What it stands for. A mod need not say so of a path or an area: its type does."""
        if (mark := marks(type(self.part)).get(self.field.name)) or type(self.part) is Nozzles:
            return mark
        kind = bare(self.field.type)
        if isinstance(kind, inspect.VarTupleType) and _is_tuple_of(2, bare(kind.item_type)):
            return Mark(meaning="path")
        return Mark(meaning="area") if _is_tuple_of(4, kind) else None

    @property
    def is_list(self) -> bool:
        return isinstance(bare(self.field.type), inspect.VarTupleType)

    @property
    def pair(self) -> tuple["Property", "Property"]:
        """It and its y, if it is the x of an offset, a speed or a push."""
        assert self.mark
        return self, Property(self.part, field_named(type(self.part), self.mark.y))

    def means(self, *meanings: Meaning) -> bool:
        return self.mark is not None and self.mark.meaning in meanings


@lru_cache(1024)
def blueprint_of(line: str, library: Library) -> Blueprint | None:
    """With the line's overrides; or if one of them is a mistake, without."""
    item = item_of(line)
    name = item.look
    with suppress(ContentError):
        with suppress(WordError):
            return read_spawn(cut(item.bare, 0, "spawn", None), library).blueprint
        return library.blueprint(name) if name in library.names("blueprints") else None
    return None


def properties_of(item: Item, library: Library, *meanings: Meaning) -> list[Property]:
    """All that a `spawn` line may set; or only the fields with these meanings."""
    blueprint = blueprint_of(item.line, library) if item.keyword == "spawn" else None
    if blueprint is None:
        return []
    parts = {type(part).__name__: part for part in blueprint.parts}
    sized_by_shapes = any(shape.solid for shape in blueprint.shapes)
    every = [
        Property(parts[name], field)
        for name in blueprint.tables
        for field in fields_of(type(parts[name]))
        if not is_running(field) and not (name == "Body" and sized_by_shapes)
    ]
    return [it for it in every if it.means(*meanings)] if meanings else every


def override_of(item: Item, name: str) -> str | None:
    index = _index_of(item, name)
    return None if index is None else item.words[index].partition("=")[2]


def overridden(item: Item, **words: str) -> str:
    """Each is named `Component.field`. An empty word leaves that field to the blueprint."""
    new = list(item.words)
    for name, word in words.items():
        if (index := _index_of(item, name)) is None:
            new.append(f"{name}={word}" if word else "")
        else:
            new[index] = f"{new[index].partition('=')[0]}={word}" if word else ""
    return item.with_words([*filter(None, new)])


def links_of(item: Item, prop: Property) -> list[str]:
    return re.findall(r"[^\s,;()\[\]]+", (override_of(item, prop.name) or "").lower())


def links_by_field(item: Item, library: Library) -> dict[str, list[str]]:
    return {it.name: links_of(item, it) for it in properties_of(item, library, "link")}


def relinked(item: Item, renamed: Mapping[str, str], library: Library) -> str:
    """Its links to these labels go to their new ones; or where that is empty, they end."""
    changed = {
        name: BETWEEN.join(filter(None, (renamed.get(label, label) for label in labels)))
        for name, labels in links_by_field(item, library).items()
        if renamed.keys() & labels
    }
    return overridden(item, **changed)


def word_for(value: Any) -> str:
    """A field's value, as an override has it."""
    match value:
        case bool():
            return str(value).lower()
        case int() | float():
            return numeral(value) if isfinite(value) else ""
        case (tuple(), *_):
            return " ".join(map(word_for, value))
        case tuple():
            return BETWEEN.join(map(word_for, value))
    return "" if value is None else str(value)


def within_bounds(value: float, kind: inspect.Type) -> float:
    """The nearest number that a field of this type can have."""
    least, most = getattr(kind, "ge", None), getattr(kind, "le", None)
    return min(max(value, value if least is None else least), inf if most is None else most)


def _index_of(item: Item, name: str) -> int | None:
    found = [i for i, word in enumerate(item.words) if word.lower().startswith(f"{name.lower()}=")]
    return found[-1] if found else None


def _alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        yield from _alternatives(kind.type)
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from _alternatives(member)
    else:
        yield kind


def _is_tuple_of(count: int, kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.TupleType) and len(kind.item_types) == count
