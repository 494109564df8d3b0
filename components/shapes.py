"""Outlines. The picture and the mask of a thing are both made from the same ones."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from components.base import Value
from components.mask import Bitmap

Point: TypeAlias = tuple[float, float]
Distance: TypeAlias = Annotated[float, Meta(ge=-10_000, le=10_000)]
Way: TypeAlias = Literal["left", "right", "up", "down"]

WAYS: dict[Way, tuple[int, int]] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Box(Value):
    """A rectangle, by its top left corner."""

    x: float
    y: float
    width: float
    height: float
    radius: float = 0.0  # of the corners; at most half of the shorter side


class Oval(Value):
    """The ellipse that fills a box."""

    x: float
    y: float
    width: float
    height: float


class Polygon(Value):
    """A closed outline, filled by the even-odd rule."""

    corners: tuple[Point, ...]


class Capsule(Value):
    """A thick line with round ends."""

    start: Point
    end: Point
    radius: float


class Image(Value, cache_hash=True):
    """A PNG of a mod's, which may be a row of frames."""

    png: bytes  # the rules never read it
    solid: Bitmap  # of one frame's size: the pixels that are at least half opaque in any frame
    frames: int = 1
    rate: float = 0.0  # frames a second

    def __repr__(self) -> str:
        return f"Image({self.solid.width} × {len(self.solid.rows)}, {self.frames} frames)"


class Picture(Value):
    """The solid pixels of an image, stretched over a box."""

    x: float
    y: float
    width: float
    height: float
    image: Image
    window: tuple[int, int, int, int]  # the left, top, right and bottom of what fills the box
    frame: int = 0  # that is shown


Outline: TypeAlias = Box | Oval | Polygon | Capsule | Picture

Part: TypeAlias = Literal["body", "legs", "window"]


class Shape(Value, cache_hash=True):  # pictures are looked up by their shapes in every frame
    """A painted outline."""

    outline: Outline
    paint: str  # a material, or a colour such as "#ffcc00"
    solid: bool = True
    part: Part = "body"  # legs fold with the Gear; a window shows the rider
