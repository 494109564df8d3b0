"""A shift, as described: what stands where. Each thing knows its line, for messages."""

from collections.abc import Callable, Mapping
from math import inf
from typing import TypeAlias

from components.base import Component, Value
from components.matches import Way
from components.rules import Rule
from components.shapes import Box, Outline
from components.units import DECK_THICKNESS, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.diagnostics import Diagnostic
from hovercab.loading.looks.themes import Theme
from hovercab.loading.mods.code import Code
from hovercab.loading.passengers import Passenger


class Thing(Value):
    """Whatever one line puts in the field."""

    line: int
    label: str | None = None
    hidden: bool = False  # at the start


class Solid(Thing):
    """A block, poly, oval or beam."""

    outline: Outline
    material: str


class Sign(Thing):
    """A neon sign."""

    outline: Box
    colour: str
    text: str


class Deco(Thing):
    """Only to look at. It stands on its point."""

    kind: str
    x: float
    y: float


class Motion(Value):
    """A way there and back."""

    dx: float
    dy: float
    seconds: float = inf  # of a `lift` or a `mover`; a blueprint keeps its own time
    ahead: float = 0.0


class Link(Value):
    """A field that is to name the entity with this label."""

    kind: type[Component]
    field: str
    label: str


class Spawn(Thing):
    """A blueprint, with its top left corner here."""

    blueprint: Blueprint
    x: float
    y: float
    links: tuple[Link, ...] = ()


class Pad(Thing):
    """A pad, a lift or a fuel pad."""

    number: int | None
    x: float
    y: float
    width: float
    stock: float | None = None  # of fuel: None without a pump, `inf` if it never runs dry
    motion: Motion | None = None
    spawn: Spawn | None = None  # what it is made of, if it came from a blueprint

    @property
    def deck(self) -> Box:
        return Box(x=self.x, y=self.y, width=self.width, height=DECK_THICKNESS)


class Mover(Thing):
    """A deadly box that goes there and back."""

    look: str
    box: Box
    motion: Motion


class Trip(Value):
    """One rider's way, between numbered pads."""

    line: int
    origin: int
    destination: int | None  # None is up
    who: str | None = None


Piece: TypeAlias = Solid | Sign | Deco


class Shift(Value):
    """One level of the game, as its file describes it."""

    file: str
    text: str  # that it was read from
    name: str
    theme: Theme
    craft: Blueprint
    fittings: tuple[str, ...] = ()  # the names of those that have been put on its craft
    code: Code
    blueprints: Mapping[str, tuple[Component, ...]]  # the parts of all that it could spawn
    width: int = SCREEN_WIDTH
    height: int = SCREEN_HEIGHT
    check_voice: Callable[[str], None] | None = None
    gravity: float = 1.0
    air: float = 0.2
    wind: tuple[float, float, float] = (0.0, 0.0, 1.0)  # steady, gust, seconds
    sea: float | None = None
    dark: float | None = None  # with none, as its theme is
    gate: tuple[float, float] = (280.0, 360.0)
    start: int
    starts: tuple[int, ...] = ()  # a pad for each seat, if the line names several
    cabs: int = 1  # that it is made for
    way: Way = "together"  # in which several play it, unless they choose
    waiting: int | None = None  # with none, each rider comes when the one before has gone
    rush: float | None = None  # the seconds on the clock, if it is flown against one
    scenery: tuple[Piece, ...]  # in the order of drawing
    props: tuple[Piece, ...] = ()  # scenery with a label, each piece of which is an entity
    pads: tuple[Pad, ...]
    movers: tuple[Mover, ...]
    spawns: tuple[Spawn, ...]  # those that are no pads
    trips: tuple[Trip, ...]
    cast: tuple[Passenger, ...]  # for each trip
    rules: tuple[Rule, ...] = ()  # its own `when` lines
    all_rules: tuple[Rule, ...] = ()  # with those of every blueprint that it can bring in
    warnings: tuple[Diagnostic, ...] = ()  # that reading it gave
    lines: dict[str, int]  # of the settings that the file gives, by keyword

    @property
    def things(self) -> tuple[Pad | Spawn | Mover | Piece, ...]:
        """All that becomes an entity of its own, in that order."""
        return (*self.pads, *self.spawns, *self.movers, *self.props)

    @property
    def screens(self) -> float:
        """The area of its field."""
        return self.width * self.height / (SCREEN_WIDTH * SCREEN_HEIGHT)

    @property
    def darkness(self) -> float:
        """At the start, from 0 to 1."""
        return self.theme.light.dark if self.dark is None else self.dark

    @property
    def scrolls(self) -> bool:
        return self.width > SCREEN_WIDTH or self.height > SCREEN_HEIGHT

    def pad(self, number: int) -> Pad:
        return next(pad for pad in self.pads if pad.number == number)
