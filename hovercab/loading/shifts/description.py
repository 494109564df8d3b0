"""A shift, as described: what stands where. Each thing knows its line, for messages."""

from math import inf
from typing import TypeAlias

from components.base import Value
from components.shapes import Box, Outline
from components.units import DECK_THICKNESS, SCREEN_HEIGHT, SCREEN_WIDTH


class Solid(Value):
    """A block, poly, oval or beam."""

    line: int
    outline: Outline
    material: str


class Sign(Value):
    line: int
    outline: Box
    colour: str
    text: str


class Deco(Value):
    """Only to look at. It stands on its point."""

    line: int
    kind: str
    x: float
    y: float


class Motion(Value):
    """There and back again."""

    dx: float
    dy: float
    seconds: float
    ahead: float = 0.0


class Pad(Value):
    """A pad, a lift or a fuel pad."""

    line: int
    number: int | None
    x: float
    y: float
    width: float
    stock: float | None = None  # of fuel: None without a pump, `inf` if it never runs dry
    motion: Motion | None = None

    @property
    def deck(self) -> Box:
        return Box(x=self.x, y=self.y, width=self.width, height=DECK_THICKNESS)


class Mover(Value):
    line: int
    look: str
    box: Box
    motion: Motion


class Trip(Value):
    """One rider's way, between numbered pads."""

    line: int
    origin: int
    destination: int | None  # None is up


Piece: TypeAlias = Solid | Sign | Deco
ENDLESS = inf


class Shift(Value):
    file: str
    name: str
    theme: str = "day"
    width: int = SCREEN_WIDTH
    height: int = SCREEN_HEIGHT
    gravity: float = 1.0
    air: float = 0.2
    wind: tuple[float, float, float] = (0.0, 0.0, 1.0)  # steady, gust, seconds
    sea: float | None = None
    gate: tuple[float, float] = (280.0, 360.0)
    start: int
    scenery: tuple[Piece, ...]  # in the order of drawing
    pads: tuple[Pad, ...]
    movers: tuple[Mover, ...]
    trips: tuple[Trip, ...]
    lines: dict[str, int]  # of the settings that the file gives, by keyword

    def pad(self, number: int) -> Pad:
        return next(pad for pad in self.pads if pad.number == number)
