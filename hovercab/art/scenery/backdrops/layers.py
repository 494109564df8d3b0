"""A theme's sky, and its layers from far to near."""

from collections.abc import Callable
from random import Random

import skia

from components.units import SCREEN_HEIGHT, TOP
from hovercab.art.pen import Stages
from hovercab.art.scenery.backdrops import city, harbour, indoors, industry, land, sky
from hovercab.art.scenery.backdrops.coat import Coat
from hovercab.art.scenery.brush import downward
from hovercab.loading.themes import Theme

PAINTERS: dict[str, Callable[[Coat], None]] = {
    painter.__name__: painter
    for painter in (
        *(sky.sun, sky.glow, sky.rays, sky.stars, sky.planet),
        *(sky.clouds, sky.streaks, sky.overcast),
        *(land.hills, land.woods, land.peaks, land.pines, land.mesas),
        *(land.strata, land.cavern, land.crystals),
        *(city.skyline, city.gables, city.lanterns),
        *(harbour.water, harbour.ships, harbour.cranes, harbour.rigs, harbour.lighthouse),
        *(industry.works, industry.girders, industry.pipes),
        *(indoors.arches, indoors.columns, indoors.panelling),
    )
}


def backdrop_stages(canvas: skia.Canvas, theme: Theme, seed: str) -> Stages:
    """The same seed gives the same view."""
    canvas.drawPaint(downward(TOP, SCREEN_HEIGHT, *theme.sky))
    for number, layer in enumerate(theme.layers):
        yield
        PAINTERS[layer.painter](Coat(canvas, layer, theme.light, Random(f"{seed} {number}")))
