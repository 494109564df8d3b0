"""A piece of scenery as a sprite, for one that rules can hide and move."""

from __future__ import annotations

from components.base import Value
from components.shapes import Point
from components.units import DECK_THICKNESS
from hovercab.art import skia
from hovercab.art.edges import Edges, grown
from hovercab.art.materials import paint_material
from hovercab.art.pen import path_of
from hovercab.art.scenery.decos.kinds import paint_deco, paint_deco_glow
from hovercab.art.scenery.heap import paint_rim
from hovercab.art.scenery.plan import DECO_REACH, SPILL
from hovercab.art.scenery.signs import GLOW_REACH, paint_sign, paint_sign_glow
from hovercab.art.scenery.tracks import GAUGE, paint_track
from hovercab.art.sprite import sprite
from hovercab.loading.looks.themes import Lighting, Theme
from hovercab.loading.shifts.description import Deco, Sign, Solid
from systems.shared.raster import extent


@sprite
def piece(
    canvas: skia.Canvas, what: Value, home: Point, theme: Theme, rimmed: bool = False
) -> Edges:
    """Its origin is its home. It is `rimmed` for high contrast."""
    canvas.translate(-home[0], -home[1])
    if isinstance(what, Deco):
        paint_deco(canvas, what, theme, on_a_wall=False)
        paint_deco_glow(canvas, what, theme.light)
        edges = grown((what.x, what.y, what.x, what.y), DECO_REACH)
    elif isinstance(what, Sign):
        paint_sign(canvas, what)
        paint_sign_glow(canvas, what, theme.light)
        edges = grown(extent(what.outline), GLOW_REACH)
    else:
        assert isinstance(what, Solid)
        paint_material(canvas, path_of(what.outline), what.material, theme)
        edges = extent(what.outline)
    if rimmed and not isinstance(what, Deco):
        paint_rim(canvas, path_of(what.outline))
    return edges[0] - home[0], edges[1] - home[1], edges[2] - home[0], edges[3] - home[1]


@sprite
def track(canvas: skia.Canvas, height: float, light: Lighting) -> Edges:
    """A lift's rails. Its origin is the middle of their top."""
    paint_track(canvas, 0, 0, height, light)
    return grown((-GAUGE / 2, 0, GAUGE / 2, height + DECK_THICKNESS), SPILL)
