"""Making a thing larger or smaller: its box, its pixels and its picture together."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from math import ceil
from typing import Any

import numpy as np
from msgspec.structs import replace

from components.base import Component
from components.flight import Body, Controls, Gear
from components.looks import Look, Nozzles, Painted
from components.mask import Bitmap, Mask, Poses
from components.rules import Unscaled
from components.shapes import Box, Capsule, Outline, Point, Polygon, Shape
from components.units import LARGEST_CRAFT, LARGEST_MASK
from systems.shared.pixels import soles
from systems.shared.raster import Pixels, pack, unpack

Parts = dict[type[Component], Any]


def largest_size(parts: Parts) -> Point:
    """That a thing can be given."""
    body = parts[Body]
    if Controls in parts:
        return LARGEST_CRAFT, LARGEST_CRAFT
    if Mask in parts and parts[Mask].pixels:
        return max(LARGEST_MASK[0], body.width), max(LARGEST_MASK[1], body.height)
    return float("inf"), float("inf")


def resize(parts: Parts, width: float, height: float) -> None:
    """Change a thing's parts. Its corner stays where it is; of a craft, its feet do."""
    if Unscaled not in parts:
        parts[Unscaled] = Unscaled(parts=tuple(map(copy, parts.values())))
    first, body = parts[Unscaled], parts[Body]
    old = _first(first, Body)
    if Mask in parts and parts[Mask].pixels:
        width, height = max(1, round(width)), max(1, round(height))
    if Controls in parts:
        dx, dy = (body.width - width) / 2, body.height - height
        body.x, body.previous_x = body.x + dx, body.previous_x + dx
        body.y, body.previous_y = body.y + dy, body.previous_y + dy
    body.width, body.height = width, height
    across, down = width / (old.width or 1), height / (old.height or 1)
    for part in first.parts:
        if type(part) in parts:
            for field in part.__struct_fields__:
                if _has_a_size(part, value := getattr(part, field)):
                    setattr(parts[type(part)], field, _scaled(value, across, down))
    if Painted in parts and hasattr(piece := _first(first, Painted).piece, "outline"):
        x, y = parts[Painted].home
        outline = _mapped(piece.outline, lambda a, b: (x + (a - x) * across, y + (b - y) * down))
        parts[Painted].piece = replace(piece, outline=outline)
    if Gear in parts and Poses in parts:
        feet = soles(parts[Poses].right_on_legs) or (0.0, width)
        parts[Gear].left_foot, parts[Gear].right_foot = feet


def _first(unscaled: Unscaled, kind: type) -> Any:
    return next(part for part in unscaled.parts if isinstance(part, kind))


def _has_a_size(part: Component, value: object) -> bool:
    if isinstance(value, tuple):
        return isinstance(part, Nozzles | Look) or any(isinstance(it, Poses) for it in value)
    return isinstance(value, Bitmap)


def _scaled(value: Any, across: float, down: float) -> Any:
    match value:
        case Bitmap():
            return _scaled_pixels(value, across, down)
        case Shape(outline=outline):
            return replace(value, outline=_mapped(outline, lambda x, y: (x * across, y * down)))
        case Poses():
            fields = value.__struct_fields__
            return Poses(**{it: _scaled_pixels(getattr(value, it), across, down) for it in fields})
        case (float() | int() as x, float() | int() as y):
            return x * across, y * down
        case tuple():
            return tuple(_scaled(item, across, down) for item in value)
    return value


def _mapped(outline: Outline, to: Callable[[float, float], Point]) -> Outline:
    if isinstance(outline, Polygon):
        return Polygon(corners=tuple(to(*corner) for corner in outline.corners))
    if isinstance(outline, Capsule):
        return replace(outline, start=to(*outline.start), end=to(*outline.end))
    x, y = to(outline.x, outline.y)
    right, bottom = to(outline.x + outline.width, outline.y + outline.height)
    mapped = replace(outline, x=x, y=y, width=right - x, height=bottom - y)
    if isinstance(mapped, Box):
        return replace(mapped, radius=min(mapped.radius, mapped.width / 2, mapped.height / 2))
    return mapped


@lru_cache(maxsize=256)
def _scaled_pixels(bitmap: Bitmap, across: float, down: float) -> Bitmap:
    """Each new pixel is the old one under its middle."""
    was, margin = bitmap.margin, ceil(bitmap.margin * max(across, down))

    def sources(old_size: int, factor: float) -> Any:
        size = max(1, round((old_size - 2 * was) * factor)) + 2 * margin
        places = np.floor((np.arange(size) + 0.5 - margin) / factor).astype(int) + was
        return places + 1

    rows, columns = sources(len(bitmap.rows), down), sources(bitmap.width, across)
    pixels = _padded(bitmap).take(rows, 0, mode="clip").take(columns, 1, mode="clip")
    return replace(pack(pixels), margin=margin)


@lru_cache(maxsize=8)  # what grows is scaled from the same pixels again and again
def _padded(bitmap: Bitmap) -> Pixels:
    return np.pad(unpack(bitmap), 1)
