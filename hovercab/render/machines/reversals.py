"""Mixed-up controls: where they are, and a badge under a craft that has them."""

from __future__ import annotations

from components.flight import Body, Controls
from components.machines import Miswired, Reversed, Stopped
from components.states import OUT_OF_PLAY
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import fill, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.shapes import WASH, wash
from hovercab.art.style import WHITE, inked
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.outlines import draw_outline
from systems.world import World

VIOLET = "#c56bff"
PITCH = 56  # between the badges of a region


class DrawReversals(RenderSystem):
    """A region is violet, and wears the badge that a craft gets in it."""

    serves = Reversed
    replaces_box = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, it) in world.query(Body, Reversed, without=Controls):
            (x, y), alpha = canvas.place(body), 0.2 if world.find(thing, Stopped) else 1.0
            wide, tall = body.width / WASH, body.height / WASH
            canvas.sprite(wash(VIOLET, False), x, y, wide=wide, tall=tall, alpha=0.2 * alpha)
            draw_outline(canvas, body, None, VIOLET, 0.8, 0.8 * alpha)
            left, top, right, bottom = canvas.view.edges
            for across in _spread(x, body.width, left, right):
                for down in _spread(y, body.height, top, bottom):
                    picture = badge(it.x, it.y, it.swap)
                    canvas.sprite(picture, across, down - 2 * canvas.hop, alpha=0.55 * alpha)
        for _, (body, miswired) in world.query(Body, Miswired, without=OUT_OF_PLAY):
            x, y = canvas.place(body)
            canvas.sprite(badge(*miswired.how), x - 7, y - 4, wide=0.8, tall=0.8)


def _spread(start: float, length: float, least: float, most: float) -> list[float]:
    count = max(1, int(length / PITCH))
    places = (start + length * (number + 0.5) / count for number in range(count))
    return [place for place in places if least - PITCH < place < most + PITCH]


@sprite
def badge(paper: skia.Canvas, x: bool, y: bool, swap: bool) -> Edges:
    """A two-headed arrow for each axis that is reversed, and a slanting one if they are swapped."""
    inked(paper, skia.Path().addCircle(0, 0, 8), "#7a2fc0", 0.6)
    for shown, degrees in ((x, 0), (y, 90), (swap, -45)):
        for end in (0, 180) if shown else ():
            paper.save()
            paper.rotate(degrees + end)
            paper.drawLine(0, 0, 4, 0, stroke(WHITE, 1.3))
            paper.drawPath(polygon([(6.8, 0), (3.4, -2.4), (3.4, 2.4)]), fill(WHITE))
            paper.restore()
    return -9, -9, 9, 9
