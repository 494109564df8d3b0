"""What moves in the scenery, only to be looked at: a theme's `[[life]]`, and what all share."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta

from components.base import Value
from hovercab.loading.diagnostics import unknown
from hovercab.loading.parsing.fields import Share
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.shifts.vocabulary import DECO_KINDS

MOST_LIFE = 24  # tables in one file
PICTURES = (
    *("cloud", "wisp", "puff", "glow", "dot", "streak", "glint", "sparkle", "wave", "bolt"),
    *("bird", "flame", "wheel", "blades", "dish", "satellite", "beam"),
    *("pennant", "sock", "bunting", "shutter"),
)
ANCHORS = ("field", "sea", "sign", "lighthouse", "overhang", *DECO_KINDS)

Ink: TypeAlias = Annotated[
    str, Meta(pattern=r"^(#[0-9a-fA-F]{6}|light|haze|shade|tint|foam|water)\Z")
]
Place: TypeAlias = Annotated[float, Meta(ge=-2000, le=2000)]
Extent: TypeAlias = Annotated[float, Meta(ge=0, le=4000)]


class Life(Value):
    """Moving scenery, such as clouds: copies of one picture, spread over an area."""

    picture: str
    colour: Ink = "tint"  # "#rrggbb", or one of the theme's own by name
    accent: Ink | None = None
    strength: Share = 1.0
    size: Annotated[float, Meta(ge=0.1, le=10)] = 1.0
    front: bool = False  # of the scenery; else it passes behind

    on: str = "field"  # x and y count from each such place
    x: Place = 0.0
    y: Place = 0.0
    width: Extent = 0.0
    height: Extent = 0.0
    count: Annotated[int, Meta(ge=0, le=300)] = 1
    depth: Annotated[float, Meta(ge=0.5, le=1000)] | None = None  # on `field`; as a layer's
    variety: Share = 0.0  # in place, size and pace

    speed: tuple[Place, Place] = (0.0, 0.0)  # it goes round and round in its area
    carried: Place = 0.0  # more speed, for each unit of the wind's push
    points: bool = False  # the way that it goes
    tied: bool = False  # it only points, and stays
    gusty: bool = False  # it shows as strongly as the wind blows

    seconds: Annotated[float, Meta(ge=0.05, le=3600)] = 1.0  # of a cycle, for all that follows
    phase: Share | None = None  # how far into its cycle it starts; by default, anywhere
    lasts: Annotated[float, Meta(gt=0, le=1)] | None = None  # it sets out anew, and fades
    train: Annotated[int, Meta(ge=1, le=12)] = 1  # so many set out, one after another
    wanders: bool = False  # from another place each time
    grow: Annotated[float, Meta(ge=-1, le=10)] = 0.0  # while it lasts
    sway: tuple[Place, Place] = (0.0, 0.0)
    spin: Place = 0.0  # turns
    rock: Place = 0.0  # degrees
    swivel: Share = 0.0  # it narrows; at 1, until it faces the other way
    flap: Share = 0.0  # the same, in height
    pulse: Share = 0.0  # it dims
    flashes: bool = False  # players can switch it off

    @property
    def is_fixed(self) -> bool:
        """To things in the field. The rest is laid out on the screen."""
        return self.on not in ("field", "sea")


def load_life(path: Path) -> tuple[Life, ...]:
    """Of a file that holds nothing else; or a ContentError."""
    file = TomlFile(path)
    life = take_life(file)
    for key in file.tables:
        file.mistakes.add(file.line_of(key), unknown("table", key, ["life"]))
    file.mistakes.raise_any()
    return life


def take_life(file: TomlFile) -> tuple[Life, ...]:
    return tuple(
        life
        for table, line in file.take_each("life", MOST_LIFE)
        if (life := file.convert(table, Life, line, picture=PICTURES, on=ANCHORS))
    )
