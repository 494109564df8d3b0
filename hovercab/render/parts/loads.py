"""The cable, which sags while it is slack."""

from math import dist, sqrt

from components.flight import Body
from components.loads import Tow
from components.shapes import Point
from hovercab.art.sprites.parts import machines
from hovercab.art.style import INK
from hovercab.render.context import FrameContext
from hovercab.render.parts.lines import draw_line
from hovercab.render.target import SpriteTarget

PIECES = 10
BELLY = 4.0  # the cable goes on up, to the hull behind the legs


def draw_cables(screen: SpriteTarget, now: FrameContext) -> None:
    for _, (body, tow) in now.world.query(Body, Tow):
        ring = now.middle(body)[0], now.place(body)[1]
        if tow.craft is not None and (craft := now.world.find(tow.craft, Body)):
            hook = now.middle(craft)[0], now.place(craft)[1] + craft.height
            points = [(hook[0], hook[1] - BELLY), *_hanging(hook, ring, tow.cable)]
            draw_line(screen, points, INK, 2)
            draw_line(screen, points, "#d9a05b", 0.8)
        screen.put(machines.ring(), *ring)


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
