"""The `[[shapes]]` of a blueprint or a passenger."""

import re
from collections.abc import Collection
from typing import Annotated

from msgspec import Meta

from components.base import Value
from components.shapes import Box, Outline, Oval, Part, Point, Polygon, Shape
from hovercab.loading.diagnostics import unknown
from hovercab.loading.parsing.toml import TomlFile
from systems.shared.raster import extent

LARGEST_SIDE = 400
MOST_SHAPES = 200
MOST_CORNERS = 2000  # of all its polygons


class ShapeTable(Value):
    """One of `box`, `oval` and `poly`, from the thing's top left corner."""

    box: Annotated[tuple[float, float, float, float] | None, Meta(description="x, y, w, h")] = None
    oval: Annotated[tuple[float, float, float, float] | None, Meta(description="Its box")] = None
    poly: Annotated[
        Annotated[tuple[Point, ...], Meta(min_length=3, max_length=200)] | None,
        Meta(description="Corners, each `[x, y]`"),
    ] = None
    paint: Annotated[
        str, Meta(description="A material, or a colour: `#ffcc00`, or see-through, `#ffcc0080`")
    ] = "steel"
    solid: Annotated[bool, Meta(description="Else it is only to look at")] = True
    part: Annotated[Part, Meta(description="Legs fold away; a window shows the rider")] = "body"

    def __post_init__(self) -> None:
        if [self.box, self.oval, self.poly].count(None) != 2:
            raise ValueError("a shape needs exactly one of `box`, `oval` and `poly`")
        left, top, right, bottom = extent(self.outline())
        least = 0 if self.solid else -LARGEST_SIDE
        if not (least <= left < right <= LARGEST_SIDE and least <= top < bottom <= LARGEST_SIDE):
            raise ValueError(
                f"this shape needs a size, and must lie from {least} to {LARGEST_SIDE}"
            )

    def outline(self) -> Outline:
        if self.poly:
            return Polygon(corners=self.poly)
        x, y, width, height = self.box or self.oval or (0, 0, 0, 0)
        return (Box if self.box else Oval)(x=x, y=y, width=width, height=height)


def take_shapes(file: TomlFile, materials: Collection[str]) -> tuple[Shape, ...]:
    """Read them, and take them out of the file's tables."""
    shapes = []
    for table, line in file.take_each("shapes", MOST_SHAPES):
        if read := file.convert(table, ShapeTable, line):
            paint = read.paint.lower()
            if paint not in materials and not re.fullmatch("#[0-9a-f]{6}([0-9a-f]{2})?", paint):
                message = unknown("paint", read.paint, (*materials, "#rrggbb"))
                file.mistakes.add(file.line_of("paint", line), message)
            shapes.append(
                Shape(outline=read.outline(), paint=paint, solid=read.solid, part=read.part)
            )
    outlines = (shape.outline for shape in shapes)
    if sum(len(it.corners) for it in outlines if isinstance(it, Polygon)) > MOST_CORNERS:
        message = f"too many corners: the limit is {MOST_CORNERS:,} in all of its shapes"
        raise file.mistakes.refusal(file.line_of("shapes"), message)
    return tuple(shapes)
