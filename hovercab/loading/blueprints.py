"""A blueprint: the components of a thing, and the shapes that give its picture and its mask."""

import re
from math import ceil
from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta

from components.base import Component, Value
from components.flight import Body, Controls, Drag, Fuel, Gear, Momentum, Seat, Thrusters, Weight
from components.hazards import Deadly, Swing
from components.looks import Look, Nozzles
from components.mask import Mask, Poses
from components.places import Deck, Pump
from components.shapes import Box, Outline, Oval, Part, Point, Polygon, Shape
from hovercab.loading.mistakes import unknown
from hovercab.loading.raster import extent, pack, rasterize
from hovercab.loading.shifts.vocabulary import MATERIALS
from hovercab.loading.toml import TomlFile

C = TypeVar("C", bound=Component)

LARGEST_SIDE = 128
LOADABLE: dict[str, type[Component]] = {
    kind.__name__: kind
    for kind in (
        *(Body, Controls, Momentum, Weight, Drag, Thrusters, Fuel, Gear, Seat, Nozzles),
        *(Deck, Pump, Swing, Deadly),
    )
}


class Blueprint(Value):
    parts: tuple[Component, ...]  # only ever copied

    def get(self, kind: type[C]) -> C:
        return next(part for part in self.parts if isinstance(part, kind))


class _ShapeTable(Value):
    box: tuple[float, float, float, float] | None = None
    oval: tuple[float, float, float, float] | None = None
    poly: Annotated[tuple[Point, ...], Meta(min_length=3)] | None = None
    paint: str
    solid: bool = True
    part: Part = "body"

    def __post_init__(self) -> None:
        if [self.box, self.oval, self.poly].count(None) != 2:
            raise ValueError("a shape needs exactly one of `box`, `oval` and `poly`")
        if self.paint not in MATERIALS and not re.fullmatch("#[0-9a-fA-F]{6}", self.paint):
            raise ValueError(unknown("paint", self.paint, (*MATERIALS, "#rrggbb")))
        left, top, right, bottom = extent(self.outline())
        if self.solid and not (
            0 <= left < right <= LARGEST_SIDE and 0 <= top < bottom <= LARGEST_SIDE
        ):
            raise ValueError(f"a solid shape needs a size, and must lie from 0 to {LARGEST_SIDE}")

    def outline(self) -> Outline:
        if self.poly:
            return Polygon(corners=self.poly)
        x, y, width, height = self.box or self.oval or (0, 0, 0, 0)
        return (Box if self.box else Oval)(x=x, y=y, width=width, height=height)


def load_blueprint(path: Path) -> Blueprint:
    """The blueprint in a TOML file, or a ContentError."""
    file = TomlFile(path)
    shapes = read_shapes(file)
    parts: dict[type[Component], Component] = {}
    for name, table in file.tables.items():
        if name not in (*LOADABLE, "shapes"):
            file.mistakes.add(file.line_of(name), unknown("component", name, LOADABLE))
        elif name in LOADABLE and (part := file.convert(table, LOADABLE[name], file.line_of(name))):
            parts[type(part)] = part
    file.mistakes.raise_any()

    blueprint = Blueprint(parts=tuple(({Body: Body()} | parts).values()))
    body, solid = blueprint.get(Body), [shape for shape in shapes if shape.solid]
    body.width = max([body.width, *(extent(shape.outline)[2] for shape in solid)])
    body.height = max([body.height, *(extent(shape.outline)[3] for shape in solid)])
    if Gear in parts:
        _measure_feet(blueprint.get(Gear), body, solid)
    poses = _poses(body, solid)
    made = (Mask(pixels=poses.right_on_legs), poses, Look(name=path.stem, shapes=shapes))
    return Blueprint(parts=(*blueprint.parts, *made))


def read_shapes(file: TomlFile) -> tuple[Shape, ...]:
    tables, shapes, line = file.tables.get("shapes", []), [], None
    for table in tables if isinstance(tables, list) else [tables]:
        line = file.line_of("shapes", line)
        if read := file.convert(table, _ShapeTable, line):
            shapes.append(
                Shape(outline=read.outline(), paint=read.paint, solid=read.solid, part=read.part)
            )
    return tuple(shapes)


def _measure_feet(gear: Gear, body: Body, solid: list[Shape]) -> None:
    legs = [extent(shape.outline) for shape in solid if shape.part == "legs"]
    gear.left_foot = min((left for left, _, _, _ in legs), default=0.0)
    gear.right_foot = max((right for _, _, right, _ in legs), default=body.width)


def _poses(body: Body, solid: list[Shape]) -> Poses:
    window = 0, 0, ceil(body.width), ceil(body.height)
    hull = rasterize((shape.outline for shape in solid if shape.part != "legs"), *window)
    whole = rasterize((shape.outline for shape in solid), *window)
    return Poses(
        right=pack(hull),
        left=pack(hull[:, ::-1]),
        right_on_legs=pack(whole),
        left_on_legs=pack(whole[:, ::-1]),
    )
