"""What bounces: a green rubber rim, which swells when it is hit."""

from __future__ import annotations

from components.base import Entity
from components.flight import Body
from components.looks import Look, Painted
from components.machines import Bouncy
from components.mask import Mask
from components.units import steps
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, clipped, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import GREEN, WHITE, inked
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.outlines import draw_outline
from hovercab.render.things.things import look_of, painted_size
from systems.world import World

QUIVER_STEPS = steps(0.35)
QUILTING = 9


class DrawBumpers(RenderSystem):
    """With no shapes of its own, it is a quilted cushion."""

    serves = Bouncy
    is_slow = True

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, _ in world.query(Bouncy, without=Painted):
            appearance = canvas.appearance(thing)
            appearance.lit = False
            if not (look_of(world, thing).shapes or appearance.figure):
                appearance.figure = _draw_cushion

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, mask, bouncy) in world.query(Body, Mask, Bouncy):
            if bouncy.hit_at is not None:
                left = 1 - (world.clock.step - bouncy.hit_at) / QUIVER_STEPS
                if left > 0:
                    draw_outline(canvas, body, mask, "#c8ffdc", 7, 0.7 * left)
            draw_outline(canvas, body, mask, GREEN, 2.4)


def _draw_cushion(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    width, height = painted_size(body)
    picture = cushion(width, height)
    canvas.sprite(picture, *canvas.place(body), wide=body.width / width, tall=body.height / height)


@sprite
def cushion(paper: skia.Canvas, width: float, height: float) -> Edges:
    """It fills the box whose corner is its origin."""
    whole = box(0, 0, width, height)
    inked(paper, whole, "#1f9e63")
    with clipped(paper, whole):
        for x in range(-int(height) // QUILTING * QUILTING, int(width), QUILTING):
            paper.drawLine(x, 0, x + height, height, stroke(WHITE, 0.6, 0.45))
            paper.drawLine(x, height, x + height, 0, stroke(WHITE, 0.6, 0.45))
    return -1, -1, width + 1, height + 1
