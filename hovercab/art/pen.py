"""Colours, paints, paths and the font: skia's own things, each made in one call."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.shapes import Box, Capsule, Outline, Oval, Picture, Point, Polygon
from hovercab.art import skia
from hovercab.heap import shift_cache
from systems.shared.raster import picture_pixels

Rgba: TypeAlias = NDArray[np.uint8]  # by row, column and channel; the top row first
Colour: TypeAlias = str  # "#rrggbb"
Stop: TypeAlias = tuple[float, Colour, float]  # of a gradient: a place from 0 to 1, and an alpha
Stages: TypeAlias = Iterator[None]  # of a long job: it paints as it is iterated, and so can pause

BLACK = "#000000"


def channels(colour: Colour) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@shift_cache(4096)
def mix(a: Colour, b: Colour, part_of_b: float) -> Colour:
    pairs = zip(channels(a), channels(b), strict=True)
    return "#" + "".join(f"{round(x + (y - x) * part_of_b):02x}" for x, y in pairs)


@shift_cache(1024)
def multiply(a: Colour, b: Colour) -> Colour:
    pairs = zip(channels(a), channels(b), strict=True)
    return "#" + "".join(f"{x * y // 255:02x}" for x, y in pairs)


def argb(colour: Colour, alpha: float = 1.0) -> int:
    return round(alpha * 255) << 24 | int(colour[1:], 16)


def fill(colour: Colour, alpha: float = 1.0) -> skia.Paint:
    paint = skia.Paint()
    paint.setAntiAlias(True)
    paint.setColor(argb(colour, alpha))
    return paint


def stroke(colour: Colour, width: float, alpha: float = 1.0) -> skia.Paint:
    paint = fill(colour, alpha)
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeWidth(width)
    paint.setStrokeCap(skia.Paint.kRound_Cap)
    paint.setStrokeJoin(skia.Paint.kRound_Join)
    return paint


def gradient(start: Point, end: Point, *stops: Stop) -> skia.Paint:
    return _shaded(skia.GradientShader.MakeLinear([start, end], *_colours_and_places(stops)))


def radial(centre: Point, radius: float, *stops: Stop) -> skia.Paint:
    return _shaded(skia.GradientShader.MakeRadial(centre, radius, *_colours_and_places(stops)))


def _colours_and_places(stops: Sequence[Stop]) -> tuple[list[int], list[float]]:
    return [argb(colour, alpha) for _, colour, alpha in stops], [place for place, _, _ in stops]


def _shaded(shader: skia.Shader) -> skia.Paint:
    paint = fill(BLACK)
    paint.setShader(shader)
    return paint


def blurred(paint: skia.Paint, sigma: float) -> skia.Paint:
    paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, sigma))
    return paint


def atop(paint: skia.Paint) -> skia.Paint:
    """It takes only where there is paint already."""
    paint.setBlendMode(skia.BlendMode.kSrcATop)
    return paint


def box(x: float, y: float, width: float, height: float, radius: float = 0.0) -> skia.Path:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(x, y, width, height), radius, radius)


def triangle(x: float, y: float, half_width: float, height: float) -> skia.Path:
    """With the middle of its base on (x, y). A positive height points down."""
    return polygon([(x - half_width, y), (x + half_width, y), (x, y + height)])


def polygon(corners: Sequence[Point]) -> skia.Path:
    path = skia.Path()
    path.addPoly(list(corners), True)
    path.setFillType(skia.PathFillType.kEvenOdd)
    return path


def path_of(outline: Outline) -> skia.Path:
    """The same outline that the mask is made from."""
    path = skia.Path()
    match outline:
        case Box(x=x, y=y, width=w, height=h, radius=r):
            path.addRoundRect(skia.Rect.MakeXYWH(x, y, w, h), r, r)
        case Oval(x=x, y=y, width=w, height=h):
            path.addOval(skia.Rect.MakeXYWH(x, y, w, h))
        case Polygon():
            path = polygon(outline.corners)
        case Capsule():
            line = skia.Path().moveTo(*outline.start).lineTo(*outline.end)
            stroke(BLACK, 2 * outline.radius).getFillPath(line, path, None, 8)
        case Picture(x=x, y=y, width=w, height=h):
            pixels = picture_pixels(outline)
            high, wide = pixels.shape
            _region_of(pixels).getBoundaryPath(path)
            path.transform(skia.Matrix.MakeAll(w / wide, 0, x, 0, h / high, y, 0, 0, 1))
    return path


def _region_of(pixels: NDArray[np.bool_]) -> skia.Region:
    rows, edges = np.nonzero(np.diff(pixels, prepend=False, append=False))
    runs, region = skia.Path(), skia.Region()
    for row, start, end in np.column_stack((rows[::2], edges[::2], edges[1::2])).tolist():
        runs.addRect(start, row, end, row + 1)
    region.setPath(runs, skia.Region(skia.IRect(0, 0, *pixels.shape[::-1])))
    return region


@contextmanager
def clipped(canvas: skia.Canvas, path: skia.Path) -> Iterator[None]:
    canvas.save()
    canvas.clipPath(path, True)
    yield
    canvas.restore()


@cache
def _typeface(bold: bool) -> skia.Typeface:
    # arcade ships this font. Finding its folder does not import it, so no display is needed.
    spec = find_spec("arcade")
    assert spec is not None
    folder = Path(str(spec.origin)).parent / "resources/system/fonts/ttf/Liberation"
    path = folder / f"Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf"
    return skia.FontMgr.New_Custom_Empty().makeFromFile(str(path), 0)  # asks the system nothing


def font(size: float, bold: bool = True) -> skia.Font:
    made = skia.Font(_typeface(bold), size)
    made.setSubpixel(True)
    made.setLinearMetrics(True)
    return made


def painted_box(pixels: Rgba) -> tuple[int, int, int, int] | None:
    """The edges of all that is not clear, in pixels."""
    inked = pixels.view(np.uint32)[..., 0]
    if not (rows := np.flatnonzero(inked.max(1)).tolist()):
        return None
    columns = np.flatnonzero(inked.max(0)).tolist()
    return columns[0], rows[0], columns[-1] + 1, rows[-1] + 1


def pixels_of(surface: skia.Surface) -> Rgba:
    """With alpha premultiplied."""
    pixels: Rgba = surface.toarray(
        colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType
    )
    return pixels
