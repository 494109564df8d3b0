"""Beams: the emitter, the line that it aims along, the ray, and its buzz."""

from __future__ import annotations

from math import dist

from components.flight import Body
from components.shapes import Point
from components.timed import Beam, Ray
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, fill
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, RED, WHITE, inked
from hovercab.render.canvas import Canvas, glow
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.things.things import draw_nothing, look_of
from systems.shared.boxes import centre
from systems.shared.cycles import WARNING_STEPS
from systems.timed.shine import heading, is_burning, length_of, line_of
from systems.world import World

SIZE = 16


class DrawBeams(RenderSystem):
    """Red dots show where it is about to burn. With no shapes of its own, it is a turret."""

    serves = Beam

    def prepare(self, world: World, canvas: Canvas) -> None:
        for ray, _ in world.query(Ray):
            canvas.appearance(ray).figure = draw_nothing
        for thing, _ in world.query(Beam):
            if not look_of(world, thing).shapes:
                canvas.appearance(thing).figure = draw_nothing

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, beam) in world.query(Body, Beam):
            if is_burning(world.clock.step, beam):
                start, end = line_of(body, beam, beam.length)
                for colour, width, alpha in ((RED, 5.0, 0.25), (RED, 2.4, 1.0), (WHITE, 0.8, 1.0)):
                    canvas.line((start, end), colour, width, alpha)
                canvas.sprite(glow(RED, 9), *start)
                canvas.sprite(glow("#ffd9a0", 8), *end)
            elif beam.aimed or not world.clock.step:
                start, end = line_of(body, beam, length_of(world, thing))
                canvas.line((start, end), RED, 0.5, 0.2 + 0.6 * beam.aimed / WARNING_STEPS)
                canvas.dots(start, end, RED)
            if not look_of(world, thing).shapes:
                size, (x, y) = min(body.width, body.height) / SIZE, canvas.middle(body)
                picture = turret(beam.aimed > 0)
                canvas.sprite(picture, x, y, angle=heading(beam), wide=size, tall=size)


class HumBeams(SoundSystem):
    """A ray buzzes from its nearest point; softly, while it only aims."""

    serves = Beam

    def sound(self, world: World, mixer: Mixer) -> None:
        for _, (body, beam) in world.query(Body, Beam):
            if beam.aimed:
                x, y = _nearest(*line_of(body, beam, beam.length), centre(mixer.listener))
                level = 1.0 if is_burning(world.clock.step, beam) else 0.3
                mixer.hum(mixer.effects.parts["beam"], level, at=Body(x=x, y=y))


def _nearest(start: Point, end: Point, to: Point) -> Point:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    share = ((to[0] - x) * dx + (to[1] - y) * dy) / (dist(start, end) ** 2 or 1)
    share = min(1.0, max(0.0, share))
    return x + dx * share, y + dy * share


@sprite
def turret(paper: skia.Canvas, lit: bool) -> Edges:
    """Around its origin, pointing right."""
    inked(paper, skia.Path().addCircle(0, 0, 7), "#667089", 0.7)
    inked(paper, box(-2, -3, 10, 6, 1), "#c3cbda")
    for x in (3, 5):
        paper.drawPath(box(x, -3, 0.7, 6), fill(INK, 0.6))
    inked(paper, box(6.8, -2.2, 1.8, 4.4, 0.6), RED, 0.3)
    inked(paper, skia.Path().addCircle(-1, 0, 2.6), RED if lit else "#5b2a30", 0.4)
    return -8, -8, 10, 8
