"""What can be landed on, and is deadly to any other touch."""

from __future__ import annotations

from components.flight import Body
from components.machines import Stompable
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import CYAN, INK
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.rims import draw_thorns
from systems.world import World

WIDEST_CUSHION = 200


class DrawStompables(RenderSystem):
    """It has a cushion on top, and thorns below that."""

    serves = Stompable
    is_slow = True

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, _ in world.query(Stompable):
            canvas.appearance(thing).safe_on_top = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, _) in world.query(Body, Stompable):
            draw_thorns(world, canvas, thing, body)
            x, y = canvas.middle(body)[0], canvas.place(body)[1] - 2
            canvas.sprite(cushion(min(body.width, WIDEST_CUSHION)), x, y)


@sprite
def cushion(paper: skia.Canvas, width: float) -> Edges:
    """A line to land on, around its origin, under two chevrons."""
    half, sign = width / 2, skia.Path()
    sign.moveTo(-half, 0).lineTo(half, 0)
    for y in (-3, -6.2):
        sign.moveTo(-3.2, y - 2.4).lineTo(0, y).lineTo(3.2, y - 2.4)
    paper.drawPath(sign, stroke(INK, 2.6, 0.8))
    paper.drawPath(sign, stroke(CYAN, 1.3))
    return -half - 5, -11, half + 5, 2
