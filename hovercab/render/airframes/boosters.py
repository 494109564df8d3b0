"""A booster's blue flame, and its roar."""

from __future__ import annotations

from math import atan2, cos, sin

from components.airframes import Booster
from components.flight import Body
from components.states import OUT_OF_PLAY
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import blurred, fill, gradient, polygon
from hovercab.art.sprite import sprite
from hovercab.art.style import CYAN, RED, WHITE, inked
from hovercab.render.canvas import Canvas, glow
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.airframes.boost import push_of
from systems.world import World


class DrawBoosters(RenderSystem):
    """Its bell stands out on the side that it pushes from, and does not lean with the craft."""

    serves = Booster

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, booster) in world.query(Body, Booster, without=OUT_OF_PLAY):
            (dx, dy), (x, y) = push_of(booster, body), canvas.middle(body)
            angle = atan2(-dy, -dx)
            x, y = x + cos(angle) * (body.width / 2 - 2), y + sin(angle) * (body.height / 2 - 3)
            if booster.firing:
                flicker = 1 + 0.12 * sin(canvas.seconds * 71) * canvas.settings.flashes
                lit = x + 12 * cos(angle), y + 12 * sin(angle)
                canvas.sprite(glow(CYAN, 18), *lit, alpha=0.5 * booster.firing)
                wide = (0.4 + 0.6 * booster.firing) * flicker
                canvas.sprite(torch(), x, y, angle=angle, wide=wide)
            canvas.sprite(bell(), x, y, angle=angle)


class HumBoosters(SoundSystem):
    """It roars while it fires."""

    serves = Booster

    def sound(self, world: World, mixer: Mixer) -> None:
        for _, (body, booster) in world.query(Body, Booster):
            if booster.firing:
                mixer.hum(mixer.effects.parts["booster"], booster.firing, at=body)


@sprite
def bell(paper: skia.Canvas) -> Edges:
    """It opens to the right of its origin."""
    inked(paper, polygon([(-2, -2), (2, -2), (6, -4), (6, 4), (2, 2), (-2, 2)]), "#c3cbda")
    inked(paper, polygon([(1, -2.3), (2.6, -2.5), (2.6, 2.5), (1, 2.3)]), RED, 0.3)
    return -3, -5, 7, 5


@sprite
def torch(paper: skia.Canvas) -> Edges:
    """It blows to the right of its origin."""
    for half, length, colour in ((4.2, 36, "#3f8cff"), (2.4, 24, WHITE)):
        tongue = skia.Path().moveTo(4, -half).quadTo(14, -half * 1.3, length, 0)
        tongue.quadTo(14, half * 1.3, 4, half).close()
        paper.drawPath(tongue, blurred(fill(CYAN, 0.5), 1.2))
        paper.drawPath(tongue, gradient((4, 0), (length, 0), (0, colour, 1), (1, colour, 0.4)))
    return 0, -9, 39, 9
