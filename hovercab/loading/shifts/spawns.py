"""The `spawn` lines."""

import re
from typing import TYPE_CHECKING, Any

from msgspec import ValidationError, convert, inspect

from components.flight import Body
from components.hazards import Swing
from components.places import Deck, Pump
from hovercab.loading.blueprints.assembly import Blueprint, assemble, fault_of_swing
from hovercab.loading.blueprints.parts import lacking, spelt
from hovercab.loading.mistakes import quoted, unknown
from hovercab.loading.numbers import WordError, looks_like_number, read_number
from hovercab.loading.shifts.description import Link, Motion, Pad, Spawn
from hovercab.loading.shifts.grammar import NARROWEST_PAD
from hovercab.loading.shifts.things import check_deck
from hovercab.loading.shifts.words import Line
from hovercab.loading.toml import fields_of, in_plain_words, is_marked

if TYPE_CHECKING:
    from hovercab.loading.library import Library

USAGE = "`spawn NAME X Y [as LABEL] [Component.field=value …]`"
_OVERRIDE = re.compile(r"(\w+)\.(\w+)=(\S+)")


def label_of(line: Line) -> str | None:
    """Of a broken line too, so that those who name it get no message of their own."""
    words = line.words
    return words[4].lower() if len(words) > 4 and words[3].lower() == "as" else None


def read_spawn(line: Line, library: "Library") -> Spawn:
    words = re.sub(r" ?= ?", "=", " ".join(line.words)).split()
    if len(words) < 3:
        raise WordError(f"too few values: write {USAGE}")
    if words[0].lower() not in (known := library.names("blueprints")):
        raise WordError(unknown("blueprint", words[0], known))
    x, y, label = read_number(words[1], "X"), read_number(words[2], "Y"), label_of(line)
    blueprint, links = _overridden(
        library.blueprint(words[0].lower()), words[5 if label else 3 :], library
    )
    return Spawn(line=line.number, blueprint=blueprint, x=x, y=y, label=label, links=links)


def as_pad(spawn: Spawn) -> Pad | None:
    """Whatever has a Deck is a pad, to riders and to the rest of the shift."""
    deck, swing, pump = (
        spawn.blueprint.find(Deck),
        spawn.blueprint.find(Swing),
        spawn.blueprint.find(Pump),
    )
    if deck is None:
        return None
    if (width := spawn.blueprint.get(Body).width) < NARROWEST_PAD:
        raise WordError(f"its Deck is {width:g} wide: make it at least {NARROWEST_PAD}")
    check_deck(spawn.x, width, spawn.y)
    motion = None
    if swing:
        check_deck(spawn.x + swing.dx, width, spawn.y + swing.dy)
        motion = Motion(dx=swing.dx, dy=swing.dy, seconds=swing.seconds, ahead=swing.ahead)
    return Pad(
        line=spawn.line,
        number=deck.number,
        x=spawn.x,
        y=spawn.y,
        width=width,
        stock=pump.stock if pump else None,
        motion=motion,
        spawn=spawn,
    )


def _overridden(
    blueprint: Blueprint, words: list[str], library: "Library"
) -> tuple[Blueprint, tuple[Link, ...]]:
    kinds, links = library.kinds, []
    tables = {name: dict(table) for name, table in blueprint.tables.items()}
    for word in words:
        if not (found := _OVERRIDE.fullmatch(word)):
            raise WordError(f"{quoted(word)} is no override like `Swing.dx=80`: write {USAGE}")
        if (name := spelt(found[1], kinds)) is None:
            if library.code.withheld:
                continue
            raise WordError(unknown("component", found[1], kinds))
        fields = {f.name: f for f in fields_of(kinds[name]) if not is_marked(f, "running")}
        if (key := spelt(found[2], fields)) is None:
            raise WordError(unknown(f"field of {name}", found[2], fields))
        table = tables.setdefault(name, {})
        if is_marked(fields[key], "link"):
            links.append(Link(kind=kinds[name], field=key, label=found[3].lower()))
        else:
            table[key] = _value(found[3], f"{name}.{key}", fields[key])
    if tables == blueprint.tables:
        return blueprint, tuple(links)
    for name, table in tables.items():
        try:
            convert(table, kinds[name])
        except ValidationError as error:
            message, _, key = str(error).partition(" - at `$")
            raise WordError(f"`{name}{key or '`'} is wrong: {in_plain_words(message)}") from None
    for _, message in lacking(tables, kinds):
        raise WordError(f"{message} to the blueprint")
    blueprint = assemble(blueprint.look, tables, blueprint.shapes, kinds)
    if fault := fault_of_swing(blueprint):
        raise WordError(f"the Swing is {fault}")
    return blueprint, tuple(links)


def _value(word: str, name: str, field: inspect.Field) -> Any:
    kind = field.type.type if isinstance(field.type, inspect.Metadata) else field.type
    if isinstance(kind, inspect.StrType):
        return word
    if looks_like_number(word) or isinstance(kind, inspect.FloatType):
        number = read_number(word, name)
        return int(number) if number.is_integer() else number
    return {"true": True, "false": False}.get(word.lower(), word)
