"""A theme's sky, and its layers from far to near."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, floor
from random import Random

from msgspec.structs import replace

from components.shapes import Picture, Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art import skia
from hovercab.art.brush import by_name, downward
from hovercab.art.images import paint_picture
from hovercab.art.pen import Stages
from hovercab.art.scenery.backdrops import city, harbour, indoors, industry, land, sky
from hovercab.art.scenery.backdrops.layer_brush import LayerBrush
from hovercab.loading.looks.themes import Theme

VEIL = "#04050c", 0.84  # over the backdrop, in high contrast
PAINTERS: dict[str, Callable[[LayerBrush], None]] = by_name(
    *(sky.sun, sky.glow, sky.rays, sky.stars, sky.planet),
    *(sky.clouds, sky.streaks, sky.overcast),
    *(land.hills, land.woods, land.peaks, land.pines, land.mesas),
    *(land.strata, land.cavern, land.crystals),
    *(city.skyline, city.gables, city.lanterns),
    *(harbour.water, harbour.ships, harbour.cranes, harbour.rigs, harbour.lighthouse),
    *(industry.works, industry.girders, industry.pipes),
    *(indoors.arches, indoors.columns, indoors.panelling),
)


def backdrop_stages(canvas: skia.Canvas, theme: Theme, seed: str) -> Stages:
    """The same seed gives the same view."""
    paint_sky(canvas, theme)
    for number in range(len(theme.layers)):
        yield
        paint_layer(canvas, theme, number, seed)


def paint_sky(canvas: skia.Canvas, theme: Theme) -> None:
    canvas.drawPaint(downward(TOP, SCREEN_HEIGHT, *theme.sky))


def paint_layer(
    canvas: skia.Canvas, theme: Theme, number: int, seed: str, beyond: Point = (0, 0)
) -> None:
    layer = theme.layers[number]
    brush = LayerBrush(canvas, layer, theme.light, Random(f"{seed} {number}"), beyond)
    if layer.picture:
        _paint_own(canvas, brush, layer.picture)
    else:
        PAINTERS[layer.painter](brush)


def _paint_own(canvas: skia.Canvas, brush: LayerBrush, picture: Picture) -> None:
    """One that fills the screen's width is tiled, so that a wide field does not run out of it."""
    layer, width = brush.layer, picture.width
    picture = replace(picture, x=layer.x - width / 2, y=layer.y - picture.height)
    if width < SCREEN_WIDTH:
        for _ in brush.repeats():
            paint_picture(canvas, picture, layer.strength)
        return
    for n in range(
        floor((brush.left - picture.x) / width), ceil((brush.right - picture.x) / width)
    ):
        paint_picture(canvas, replace(picture, x=picture.x + n * width), layer.strength)
