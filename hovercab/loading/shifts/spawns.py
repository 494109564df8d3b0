"""The `spawn` lines."""

import re

from components.declarations import has_role, marked
from components.flight import Body
from components.places import Deck, Pump
from components.units import NARROWEST_PAD
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import WordError, unknown
from hovercab.loading.parsing.numbers import read_number
from hovercab.loading.shifts.description import Motion, Pad, Spawn
from hovercab.loading.shifts.overrides import USAGE, overridden
from hovercab.loading.shifts.words import Line


def read_spawn(line: Line, library: Definitions) -> Spawn:
    words = re.sub(r" ?= ?", "=", " ".join(line.words)).split()
    if len(words) < 3:
        raise WordError(f"too few values: write {USAGE}")
    if words[0].lower() not in (known := library.names("blueprints")):
        raise WordError(unknown("blueprint", words[0], known))
    x = read_number(words[1], "X")
    y = read_number(words[2], "Y")
    blueprint, links = overridden(library.blueprint(words[0].lower()), words[3:], library)
    _check_what_it_names(blueprint, library)
    return Spawn(line=line.number, blueprint=blueprint, x=x, y=y, links=links)


def as_pad(spawn: Spawn) -> Pad | None:
    """Whatever has a Deck is a pad, to riders and to the rest of the shift."""
    find = spawn.blueprint.find
    deck, pump = find(Deck), find(Pump)
    if deck is None:
        return None
    if (width := spawn.blueprint.get(Body).width) < NARROWEST_PAD:
        raise WordError(f"its Deck is {width:g} wide: make it at least {NARROWEST_PAD}")
    ways = [Motion(dx=dx, dy=dy) for *_, (dx, dy) in marked(spawn.blueprint.parts, "offset")]
    return Pad(
        line=spawn.line,
        label=spawn.label,
        hidden=spawn.hidden,
        number=deck.number,
        x=spawn.x,
        y=spawn.y,
        width=width,
        stock=pump.stock if pump else None,
        motion=ways[0] if ways else None,
        spawn=spawn,
    )


def _check_what_it_names(blueprint: Blueprint, library: Definitions) -> None:
    for part, field, written in marked(blueprint.parts, "blueprint"):
        kind, name = type(part).__name__, written.lower()
        if name not in (known := library.names("blueprints")):
            raise WordError(unknown(f"blueprint for `{kind}.{field}`", written, known))
        barred = library.blueprint(name).named_with("not_sent")
        if barred and has_role([type(part)], "sends"):
            raise WordError(
                f"a {kind} cannot send `{name}`, as it has {' and '.join(barred)}: "
                "send a blueprint that extends it `without` that"
            )
