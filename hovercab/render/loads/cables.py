"""The cable that a load hangs from."""

from __future__ import annotations

from math import dist, sqrt

from components.flight import Body
from components.loads import Tow
from components.shapes import Point
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from systems.shared.cables import crew_of
from systems.world import World

PIECES = 10
BELLY = 4.0  # the cable goes on up, to the hull behind the legs


class DrawCables(RenderSystem):
    """A load has a ring on top. Its cable sags while it is slack."""

    serves = Tow

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, tow) in world.query(Body, Tow):
            eye = canvas.middle(body)[0], canvas.place(body)[1]
            for craft in filter(None, (world.find(it, Body) for it in crew_of(tow))):
                hook = canvas.middle(craft)[0], canvas.place(craft)[1] + craft.height
                points = [(hook[0], hook[1] - BELLY), *_hanging(hook, eye, tow.cable)]
                canvas.line(points, INK, 2)
                canvas.line(points, "#d9a05b", 0.8)
            canvas.sprite(ring(), *eye)


def _hanging(start: Point, end: Point, length: float) -> list[Point]:
    """A parabola that is about as long as the cable."""
    span = dist(start, end)
    sag = sqrt(3 / 8 * span * max(0.0, length - span))
    x, y = start
    dx = end[0] - start[0]
    dy = end[1] - start[1]
    aside = sag * 0.6 * abs(dy) / (span or 1)  # hanging straight down, it would sag into itself
    shares = (piece / PIECES for piece in range(PIECES + 1))
    bulges = ((t, 4 * t * (1 - t)) for t in shares)
    return [(x + dx * t + aside * out, y + dy * t + (sag - aside) * out / 2) for t, out in bulges]


@sprite
def ring(paper: skia.Canvas) -> Edges:
    """What a cable is hooked into. It stands on its origin."""
    paper.drawCircle(0, -1, 2, stroke(INK, 2))
    paper.drawCircle(0, -1, 2, stroke("#ffd45e", 1))
    return -4, -5, 4, 3
