"""The `picture` of a blueprint, a passenger or a backdrop's layer."""

from math import ceil
from typing import Annotated, TypeAlias

import numpy as np
from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from components.shapes import Image, Picture, Shape
from hovercab.heap import shift_cache
from hovercab.loading.diagnostics import WordError, quoted, unknown
from hovercab.loading.mods.stack import Named
from hovercab.loading.parsing.fields import settings_of
from hovercab.loading.parsing.png import MOST_BYTES, solid_in
from hovercab.loading.parsing.text import bytes_of
from hovercab.loading.parsing.toml import TomlFile
from systems.shared.raster import pack, unpack

NO_PAINT = "#00000000"

Side: TypeAlias = Annotated[float, Meta(ge=1, le=640)]


class PictureFields(Value):
    """What a blueprint or a passenger says of its picture."""

    picture: Annotated[str, Meta(description="A PNG in `pictures/`, facing right")] = ""
    size: Annotated[
        tuple[Side, Side] | None, Meta(description="Width and height; else a pixel is a unit")
    ] = None
    frames: Annotated[int, Meta(ge=1, le=64, description="Side by side in the picture")] = 1
    frame_rate: Annotated[float, Meta(ge=0, le=60, description="Frames a second")] = 8.0


def take_picture(file: TomlFile, mods: Named) -> tuple[Shape, tuple[float, float] | None] | None:
    """Its picture as a shape, and the size that is given. They are taken out of its tables."""
    keys = [  # a table of such a name is a mod's own component
        key
        for key, value in file.tables.items()
        if key.lower() in settings_of(PictureFields) and not isinstance(value, dict)
    ]
    fields = file.convert({key: file.tables.pop(key) for key in keys}, PictureFields)
    if not (keys and fields):
        return None
    with file.mistakes.on_line(file.line_of("picture") or file.line_of(keys[0])):
        if not fields.picture:
            raise WordError(f'`{keys[0]}` needs a picture: write `picture = "NAME.png"`')
        image = image_named(fields.picture, mods, fields.frames, fields.frame_rate)
        if not any(image.solid.rows):
            why = "no pixel of it is even half opaque, so nothing would be there: paint some"
            raise WordError(f"{quoted(fields.picture)}: {why}")
        return Shape(outline=fitted(image), paint=NO_PAINT), fields.size
    return None


def image_named(name: str, mods: Named, frames: int = 1, rate: float = 0.0) -> Image:
    """Raises WordError. The name is only ever looked up, so it can lead nowhere else."""
    known = mods.names("pictures")
    if name.lower() not in known:
        if "/" in name or "\\" in name:
            fix = "put the file in the mod's `pictures/`, and give its name alone"
            raise WordError(f"{quoted(name)} is a path: {fix}")
        files = [path.name for path in known.values()]
        raise WordError(f"{unknown('picture', name, files)} (a picture is a PNG in `pictures/`)")
    try:
        return _image(bytes_of(known[name.lower()], MOST_BYTES), frames, rate)
    except WordError as error:
        raise WordError(f"{quoted(name)}: {error}") from None


@shift_cache(8)
def _image(png: bytes, frames: int, rate: float) -> Image:
    solid = solid_in(png)
    height, width = solid.shape
    if width % frames:
        raise WordError(f"its width of {width} is not that of {frames} equal frames, side by side")
    in_any = np.logical_or.reduce(solid.reshape(height, frames, -1), axis=1)
    return Image(png=png, solid=pack(in_any), frames=frames, rate=rate)


def fitted(image: Image, width: float = 0, height: float = 0, *, cut: bool = False) -> Picture:
    """In whole units, and perhaps `cut` to its solid pixels. A side of 0 goes by the other."""
    left, top, right, bottom = 0, 0, image.solid.width, len(image.solid.rows)
    if cut:
        solid = unpack(image.solid)
        left, right = map(int, np.flatnonzero(solid.any(axis=0))[[0, -1]] + (0, 1))
        top, bottom = map(int, np.flatnonzero(solid.any(axis=1))[[0, -1]] + (0, 1))
    wide, high = right - left, bottom - top
    scale = width / wide or height / high or 1
    return Picture(
        x=0,
        y=0,
        width=ceil(width) or max(1, round(wide * scale)),
        height=ceil(height) or max(1, round(high * scale)),
        image=image,
        window=(left, top, right, bottom),
    )


def with_picture_fitted(
    shapes: tuple[Shape, ...], width: float, height: float, *, cut: bool
) -> tuple[Shape, ...]:
    return tuple(
        replace(shape, outline=fitted(shape.outline.image, width, height, cut=cut))
        if isinstance(shape.outline, Picture)
        else shape
        for shape in shapes
    )
