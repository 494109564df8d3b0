"""Each kind of decoration, and the light that it is painted in."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from components.base import Value
from hovercab.art import skia
from hovercab.art.brush import LAMPLIGHT, Brush, by_name
from hovercab.art.pen import Colour, atop, mix, multiply
from hovercab.art.scenery.decos import fittings, machines, outdoors, street
from hovercab.loading.looks.themes import Lighting, Theme
from hovercab.loading.shifts.description import Deco

Painter: TypeAlias = Callable[[Brush, Random], None]

HAZE = 0.3  # with no rim and this much haze, a thing is seen to stand behind the cab's way
FITTING_BOUNDS = -24, -50, 24, 4


class Glow(Value):
    """The light that a kind of decoration gives: its colour, height and radius."""

    colour: Colour
    rise: float
    reach: float


STANDING: dict[str, Painter] = by_name(
    *(outdoors.tree, outdoors.bush, outdoors.grass, outdoors.pine, outdoors.cactus),
    *(outdoors.crystal, outdoors.snowman, outdoors.icicles),
    *(street.lamp, street.flag, street.windsock, street.tank, street.chimney, street.fence),
    *(street.parasol, street.washing, street.bunting, street.lanterns, street.buoy),
    *(machines.antenna, machines.dish, machines.crane, machines.pipe, machines.vent),
    *(machines.flare, machines.prop, machines.cart),
)
FITTINGS: dict[str, Painter] = by_name(
    *(fittings.door, fittings.shop, fittings.window, fittings.clock, fittings.porthole),
    *(fittings.lifebuoy, fittings.ivy, fittings.fan, fittings.furnace, fittings.ladder),
)
GLOWS = {
    "lamp": Glow(colour=LAMPLIGHT, rise=25, reach=52),
    "prop": Glow(colour=LAMPLIGHT, rise=44, reach=56),
    "shop": Glow(colour="#ffb066", rise=8, reach=32),
    "lanterns": Glow(colour="#ff7a55", rise=-8, reach=40),
    "crystal": Glow(colour="#6fc8ff", rise=8, reach=40),
    "flare": Glow(colour="#ff9445", rise=31, reach=50),
    "furnace": Glow(colour="#ff7a36", rise=8, reach=54),
    "antenna": Glow(colour=machines.BEACON, rise=34.5, reach=9),
}


def paint_deco(canvas: skia.Canvas, deco: Deco, theme: Theme, *, on_a_wall: bool = True) -> None:
    light = theme.light
    dice = Random(f"{deco.x:.0f} {deco.y:.0f}")
    haze = 0 if deco.kind in FITTINGS else HAZE
    brush = Brush(canvas, lambda colour: mix(multiply(colour, light.tint), light.haze, haze))
    with brush.moved(deco.x, deco.y):
        if on_a_wall and deco.kind in FITTINGS:
            canvas.saveLayer(skia.Rect(*FITTING_BOUNDS), atop(skia.Paint()))  # it keeps to the wall
        (STANDING | FITTINGS)[deco.kind](brush, dice)


def paint_deco_glow(canvas: skia.Canvas, deco: Deco, light: Lighting) -> None:
    if glow := GLOWS.get(deco.kind):
        x, y = deco.x, deco.y - glow.rise
        Brush(canvas).glow(glow.colour, x, y, glow.reach, glow.reach, 0.42 * light.lamps)
