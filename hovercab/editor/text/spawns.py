"""A `spawn` line: what it may set, as its blueprint's components say, and how that is written."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from math import isfinite
from typing import Any, NamedTuple

from msgspec import inspect

from hovercab.editor.text.items import Item, item_of, numeral
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.diagnostics import ContentError, WordError
from hovercab.loading.library import Library
from hovercab.loading.parsing.fields import fields_of, is_running
from hovercab.loading.shifts.spawns import read_spawn
from hovercab.loading.shifts.words import cut

BETWEEN = ","  # the members of a list


class Property(NamedTuple):
    """One field of one component, as a line has it now."""

    component: str
    field: inspect.Field
    value: Any

    @property
    def name(self) -> str:
        return f"{self.component}.{self.field.name}"

    @property
    def types(self) -> list[inspect.Type]:
        """What it may be."""
        return [*_alternatives(self.field.type)]

    @property
    def description(self) -> str:
        kind = self.field.type
        schema = kind.extra_json_schema if isinstance(kind, inspect.Metadata) else None
        return str((schema or {}).get("description", ""))

    @property
    def links_to(self) -> str | None:
        """The component that a thing must have, for this to name it."""
        kind = self.field.type
        mark = (kind.extra or {}).get("mark") if isinstance(kind, inspect.Metadata) else None
        return mark.target if mark and mark.meaning == "link" else None

    @property
    def is_mutual(self) -> bool:
        """It names one of its own kind, which can name it back."""
        return self.links_to == self.component and not self.is_list

    @property
    def is_list(self) -> bool:
        return any(isinstance(kind, inspect.VarTupleType) for kind in self.types)

    @property
    def is_path(self) -> bool:
        """Of places, each from where the thing is put."""
        lists = (kind.item_type for kind in self.types if isinstance(kind, inspect.VarTupleType))
        return self.component != "Nozzles" and any(_is_tuple_of(2, kind) for kind in lists)

    @property
    def is_region(self) -> bool:
        """x, y, width and height in the field."""
        return any(_is_tuple_of(4, kind) for kind in self.types)


@lru_cache(1024)
def blueprint_of(line: str, library: Library) -> Blueprint | None:
    """With the line's overrides; or if one of them is a mistake, without."""
    name = item_of(line).look
    with suppress(ContentError):
        with suppress(WordError):
            return read_spawn(cut(line, 0, "spawn", None), library).blueprint
        return library.blueprint(name) if name in library.names("blueprints") else None
    return None


def properties_of(item: Item, library: Library) -> list[Property]:
    if (blueprint := blueprint_of(item.line, library)) is None:
        return []
    parts = {type(part).__name__: part for part in blueprint.parts}
    sized_by_shapes = any(shape.solid for shape in blueprint.shapes)
    return [
        Property(name, field, getattr(parts[name], field.name))
        for name in blueprint.tables
        for field in fields_of(type(parts[name]))
        if not is_running(field) and not (name == "Body" and sized_by_shapes)
    ]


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


def label_of(item: Item) -> str:
    words = item.words
    return words[4].lower() if len(words) > 4 and words[3].lower() == "as" else ""


def labelled(item: Item, label: str) -> str:
    rest = item.words[5 if label_of(item) else 3 :]
    return item.with_words((*item.words[:3], *(("as", label) if label else ()), *rest))


def links_of(item: Item, prop: Property) -> list[str]:
    return re.findall(r"[^\s,;()\[\]]+", (override_of(item, prop.name) or "").lower())


def links_by_field(item: Item, library: Library) -> dict[str, list[str]]:
    return {it.name: links_of(item, it) for it in properties_of(item, library) if it.links_to}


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
        case ((_, _), *_):
            return " ".join(map(word_for, value))
        case tuple():
            return BETWEEN.join(map(word_for, value))
    return "" if value is None else str(value)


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
