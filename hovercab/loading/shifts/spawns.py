"""The `spawn` lines."""

import re
from typing import TYPE_CHECKING

from msgspec.structs import replace

from components.flight import Body
from components.hazards import Swing
from components.places import Deck, Pump
from components.spawners import Spawner
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.diagnostics import WordError, unknown
from hovercab.loading.parsing.numbers import read_number
from hovercab.loading.shifts.description import Motion, Pad, Spawn
from hovercab.loading.shifts.grammar import NARROWEST_PAD
from hovercab.loading.shifts.overrides import USAGE, overridden
from hovercab.loading.shifts.words import Line

if TYPE_CHECKING:
    from hovercab.loading.library import Library

NEVER_SENT = ("Spawner", "Deck", "Controls", "Tow", "Boss", "Phase", "Lock")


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
    x = read_number(words[1], "X")
    y = read_number(words[2], "Y")
    label = label_of(line)
    blueprint, links = overridden(
        library.blueprint(words[0].lower()), words[5 if label else 3 :], library
    )
    blueprint = _with_what_it_sends(blueprint, library)
    return Spawn(line=line.number, blueprint=blueprint, x=x, y=y, label=label, links=links)


def as_pad(spawn: Spawn) -> Pad | None:
    """Whatever has a Deck is a pad, to riders and to the rest of the shift."""
    find = spawn.blueprint.find
    deck, swing, pump = find(Deck), find(Swing), find(Pump)
    if deck is None:
        return None
    if (width := spawn.blueprint.get(Body).width) < NARROWEST_PAD:
        raise WordError(f"its Deck is {width:g} wide: make it at least {NARROWEST_PAD}")
    motion = None
    if swing:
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


def _with_what_it_sends(blueprint: Blueprint, library: "Library") -> Blueprint:
    if (spawner := blueprint.find(Spawner)) is None:
        return blueprint
    if (name := spawner.sends.lower()) not in (known := library.names("blueprints")):
        raise WordError(unknown("blueprint for `Spawner.sends`", spawner.sends, known))
    sent = library.blueprint(name)
    if barred := [kind for kind in NEVER_SENT if kind in sent.tables]:
        raise WordError(
            f"a Spawner cannot send `{name}`, as it has {' and '.join(barred)}: "
            "send a blueprint that extends it `without` that"
        )
    loaded = replace(spawner, parts=sent.parts)
    return replace(blueprint, parts=tuple(loaded if p is spawner else p for p in blueprint.parts))
