"""The `Component.field=VALUE` words of a rule."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf, nextafter
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, ValidationError, convert, inspect, structs

from components.base import Component
from components.flight import Body, Controls, Fuel, Gear, Seat, Thrusters
from components.places import Deck
from components.registry import parts_for
from components.rules import Change
from hovercab.loading.blueprints.parts import Kinds, spelt, unknown_component
from hovercab.loading.diagnostics import WordError, quoted, unknown
from hovercab.loading.parsing.fields import (
    FieldInfo,
    bare,
    fields_of,
    is_link,
    is_running,
    marks_of,
)
from hovercab.loading.parsing.numbers import plain_minus, read_number
from hovercab.loading.parsing.toml_hints import in_plain_words
from hovercab.loading.parsing.values import is_list, items_in, read_value
from hovercab.loading.rules.lexicon import Lexicon, WithheldError
from hovercab.loading.rules.words import Words

FOR_THE_WORLD = parts_for("world")
BUILT_IN = (Body, Controls, Deck, Fuel, Gear, Seat, Thrusters)  # all else counts on these staying
_OPS = ("=", "+=", "-=")


class Bounds(NamedTuple):
    """What a number in a field may be."""

    least: float
    most: float
    whole: bool


def read_changes(words: Words, lexicon: Lexicon) -> tuple[Change, ...]:
    """Up to the end of the action."""
    kinds = {**FOR_THE_WORLD, **lexicon.kinds}
    changes: list[Change] = []
    while words.has_value and words.peek().lower() not in lexicon.code.actions:
        word = plain_minus(words.take())
        written, dot, field = word.removeprefix("-").partition(".")
        if (name := spelt(written, kinds)) is None:
            if lexicon.code.withheld:
                raise WithheldError
            raise WordError(_unknown(written, kinds))
        if dot:
            changes.append(_assignment(kinds[name], field, words, kinds))
        elif plain_minus(words.peek()) in _OPS:
            raise WordError(f"name a field of {name}: {', '.join(settable(kinds[name]))}")
        elif kinds[name] in BUILT_IN:
            raise WordError(f"a rule cannot add or drop {name}: show or hide another thing")
        else:
            changes.append(Change(kind=kinds[name], op="drop" if word[0] == "-" else "add"))
    if not changes:
        raise WordError(f"{quoted(words.peek())} is no change like `Thrusters.up=330`")
    return tuple(changes)


def _unknown(word: str, kinds: Kinds) -> str:
    for name, kind in kinds.items():
        if word.lower() in settable(kind) and not spelt(word, kinds):
            return f"{quoted(word)} is a field: did you mean `{name}.{word.lower()}`?"
    return unknown_component(word, kinds)


def settable(kind: type[Component]) -> dict[str, FieldInfo]:
    return {it.name: it for it in fields_of(kind) if not is_running(it) or "live" in marks_of(it)}


@lru_cache(maxsize=1024)
def bounds_of(kind: type[Component], key: str) -> Bounds | None:
    """Of a field that holds a number that a rule can set; else None."""
    field = settable(kind).get(key)
    if field is None or is_link(kind, key) or (kind, key) == (Deck, "number"):
        return None
    if live := marks_of(field).get("live"):
        return Bounds(live[0], live[1], whole=False)
    plain = bare(field.type)
    if not isinstance(plain, inspect.FloatType | inspect.IntType):
        return None
    whole = isinstance(plain, inspect.IntType)
    least = -inf if plain.ge is None else plain.ge
    most = inf if plain.le is None else plain.le
    if plain.gt is not None:
        least = plain.gt + (1 if whole else 1e-6)
    if plain.lt is not None:
        most = plain.lt - 1 if whole else nextafter(plain.lt, -inf)
    return Bounds(least, most, whole)


def _assignment(kind: type[Component], written: str, words: Words, kinds: Kinds) -> Change:
    fields = settable(kind)
    if (key := spelt(written, fields)) is None:
        if kind is Body and written.lower() in ("x", "y"):
            raise WordError(f"a rule does not set `Body.{written}`: write `move LABEL to X Y`")
        raise WordError(unknown(f"field of {kind.__name__}", written, fields))
    name, field = f"{kind.__name__}.{key}", fields[key]
    if (kind, key) == (Deck, "number"):
        raise WordError("a pad keeps its number: show or hide another pad")
    op: Any = plain_minus(words.take())
    if op not in _OPS or not words.has_value:
        raise WordError(f"`{name}` has no value: write `{name}=VALUE`")
    items, plain = [words.take()], bare(field.type)
    if is_list(plain):
        items = items_in([*items, *_more_items(words, kinds, is_link(kind, key))], name)
    change = Change(kind=kind, field=key, op=op, lasting=not is_running(field))
    hint = next(it.type for it in structs.fields(kind) if it.name == key)
    if bounds := marks_of(field).get("live"):
        hint = Annotated[float, Meta(ge=bounds[0], le=bounds[1])]
        plain = inspect.type_info(hint)
    if op != "=":
        return structs.replace(change, **_step(items[0], name, bounds_of(kind, key)))
    if is_link(kind, key):
        labels = tuple(item.lower() for item in items)
        return structs.replace(change, value=labels, link="many" if is_list(plain) else "one")
    try:
        return structs.replace(change, value=convert(read_value(items, name, plain), hint))
    except ValidationError as error:
        message = in_plain_words(str(error).partition(" - at `$")[0])
        raise WordError(f"`{name}` is wrong: {message}") from None


def _more_items(words: Words, kinds: Kinds, are_labels: bool) -> Iterator[str]:
    """A list goes on up to the next change. `door` may be a label, but `Door` is none."""
    while words.has_value and plain_minus(words.second()) not in _OPS:
        word = plain_minus(words.peek()).lstrip("-")
        if word in kinds or (spelt(word, kinds) and not are_labels):
            return
        yield words.take()


def _step(word: str, name: str, bounds: Bounds | None) -> dict[str, Any]:
    """The amount of a `+=` or a `-=`, and the field's bounds."""
    if bounds is None:
        raise WordError(f"`{name}` is no number: write `{name}=VALUE`")
    least, most, whole = bounds
    value: float = read_number(word, name, "2" if whole else "12.5")
    if whole and not value.is_integer():
        raise WordError(f"`{name}` is a whole number, so it cannot change by {value:g}")
    return {"value": int(value) if whole else value, "least": least, "most": most}
