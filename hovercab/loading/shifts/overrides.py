"""What a `spawn` line changes in its blueprint."""

import re
from collections import deque
from collections.abc import Sequence
from typing import Any

from msgspec import ValidationError, convert

from hovercab.loading.blueprints.assembly import Blueprint, MisfitError, assemble
from hovercab.loading.blueprints.parts import (
    NEVER_DROPPED,
    Kinds,
    cannot_be_dropped,
    lacking,
    spelt,
    unknown_component,
)
from hovercab.loading.blueprints.rules import with_rules
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import WordError, quoted, unknown
from hovercab.loading.parsing.fields import bare, fields_of, is_link, is_running
from hovercab.loading.parsing.numbers import plain_minus
from hovercab.loading.parsing.toml_hints import in_plain_words
from hovercab.loading.parsing.values import is_list, items_in, read_value
from hovercab.loading.shifts.description import Link

USAGE = "`spawn NAME X Y [as LABEL [hidden]] [Component.field=value …]`"
_OVERRIDE = re.compile(r"(\w+)\.(\w+)=(\S+)")
_BARE_NAME = re.compile(r"(-?)([^\W\d]\w*)")


def overridden(
    blueprint: Blueprint, words: Sequence[str], library: Definitions
) -> tuple[Blueprint, tuple[Link, ...]]:
    """Each word is `Component.field=value`, `Component` to add one, or `-Component` to drop one."""
    kinds = {**library.kinds, **blueprint.kinds}
    links = list[Link]()
    rest = deque(words)
    tables = {name: dict(table) for name, table in blueprint.tables.items()}
    while rest:
        word = rest.popleft()
        if not (found := _OVERRIDE.fullmatch(word)):
            _add_or_drop(word, tables, library)
            continue
        if (name := spelt(found[1], kinds)) is None:
            if library.code.withheld:
                _take_items(rest, kinds)
                continue
            raise WordError(unknown_component(found[1], kinds))
        fields = {f.name: f for f in fields_of(kinds[name]) if not is_running(f)}
        if (key := spelt(found[2], fields)) is None:
            raise WordError(unknown(f"field of {name}", found[2], fields))
        table = tables.setdefault(name, {})
        kind = bare(fields[key].type)
        items = [found[3]]
        if is_list(kind):
            items = items_in([found[3], *_take_items(rest, kinds)], f"{name}.{key}")
        if is_link(kinds[name], key):
            links += [Link(kind=kinds[name], field=key, label=item.lower()) for item in items]
        else:
            table[key] = read_value(items, f"{name}.{key}", kind)
    links = [link for link in links if link.kind.__name__ in tables]
    if tables != blueprint.tables:
        blueprint = with_rules(_checked(blueprint, tables, kinds, library.systems), blueprint.rules)
    return blueprint, tuple(links)


def _add_or_drop(word: str, tables: dict[str, dict[str, Any]], library: Definitions) -> None:
    found = _BARE_NAME.fullmatch(plain_minus(word))
    name = spelt(found[2], library.kinds) if found else None
    if not (found and name):
        if found and library.code.withheld:
            return
        if found and (found[1] or found[2][0].isupper()):
            raise WordError(unknown_component(found[2], library.kinds))
        raise WordError(f"{quoted(word)} is no override like `Body.width=80`: write {USAGE}")
    if not found[1]:
        tables.setdefault(name, {})
    elif name in NEVER_DROPPED or tables.pop(name, None) is None:
        raise WordError(cannot_be_dropped(name, tables))


def _take_items(words: deque[str], kinds: Kinds) -> list[str]:
    """A list goes on up to the next override."""
    items = []
    while words and "=" not in words[0] and plain_minus(words[0]).lstrip("-") not in kinds:
        items.append(words.popleft())
    return items


def _checked(
    blueprint: Blueprint, tables: dict[str, dict[str, Any]], kinds: Kinds, systems: Sequence[object]
) -> Blueprint:
    for name, table in tables.items():
        try:
            convert(table, kinds[name])
        except ValidationError as error:
            message, _, key = str(error).partition(" - at `$")
            raise WordError(f"`{name}{key or '`'} is wrong: {in_plain_words(message)}") from None
    if faults := lacking(tables, kinds):
        _, message = faults[0]
        raise WordError(f"{message} to the blueprint" if message.endswith("]`") else message)
    try:
        return assemble(blueprint.look, tables, blueprint.shapes, kinds, systems)
    except MisfitError as misfit:
        raise WordError(str(misfit)) from None
