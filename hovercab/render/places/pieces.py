"""Blocks, signs and decorations that are entities of their own, so that rules can move them."""

from __future__ import annotations

from msgspec.structs import replace

from components.base import Value
from components.flight import Body
from components.looks import Painted
from components.shapes import Point
from hovercab.art import skia
from hovercab.art.edges import Edges, grown
from hovercab.art.materials import paint_material
from hovercab.art.pen import path_of
from hovercab.art.scenery.decos.kinds import paint_deco, paint_deco_glow
from hovercab.art.scenery.plan import DECO_REACH
from hovercab.art.scenery.signs import GLOW_REACH, paint_sign, paint_sign_glow
from hovercab.art.sprite import sprite
from hovercab.loading.diagnostics import printable
from hovercab.loading.looks.themes import Theme
from hovercab.loading.shifts.description import Deco, Sign, Solid
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.things import OVERHANG
from systems.shared.raster import extent
from systems.world import World


class DrawPieces(RenderSystem):
    """Each is painted as the scenery is, and drawn where its Body now is."""

    serves = Painted

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, painted) in world.query(Body, Painted):
            if canvas.view.shows(body.x, body.y, body.width, body.height, OVERHANG):
                what = painted.piece
                if isinstance(what, Sign) and what.text in canvas.language.signs:
                    what = replace(what, text=printable(canvas.language.signs[what.text]))
                picture = piece(what, painted.home, canvas.theme)
                canvas.sprite(picture, *canvas.place(body))


@sprite
def piece(paper: skia.Canvas, what: Value, home: Point, theme: Theme) -> Edges:
    """Its origin is its home."""
    paper.translate(-home[0], -home[1])
    if isinstance(what, Deco):
        paint_deco(paper, what, theme, on_a_wall=False)
        paint_deco_glow(paper, what, theme.light)
        edges = grown((what.x, what.y, what.x, what.y), DECO_REACH)
    elif isinstance(what, Sign):
        paint_sign(paper, what)
        paint_sign_glow(paper, what, theme.light)
        edges = grown(extent(what.outline), GLOW_REACH)
    else:
        assert isinstance(what, Solid)
        paint_material(paper, path_of(what.outline), what.material, theme)
        edges = extent(what.outline)
    return edges[0] - home[0], edges[1] - home[1], edges[2] - home[0], edges[3] - home[1]
