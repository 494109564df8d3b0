"""A pusher's brush, and its whirr."""

from __future__ import annotations

from math import cos, pi, sin, tau

from components.base import Entity
from components.flight import Body
from components.looks import Look
from components.machines import Pusher, Stopped
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, fill, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, inked
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer, engine_level
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.things.things import look_of, painted_size
from systems.world import World

BRUSH_FRAMES = 4


class DrawPushers(RenderSystem):
    """With no shapes of its own, it is a spinning brush."""

    serves = Pusher

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, _ in world.query(Pusher):
            appearance = canvas.appearance(thing)
            if not (look_of(world, thing).shapes or appearance.figure):
                appearance.figure = _draw_brush


class HumPushers(SoundSystem):
    """It whirrs, and the more so the faster it goes."""

    serves = Pusher

    def sound(self, world: World, mixer: Mixer) -> None:
        for _, (body, _) in world.query(Body, Pusher, without=Stopped):
            mixer.hum(mixer.effects.parts["pusher"], engine_level(body), at=body)


def _draw_brush(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    width, height = painted_size(body)
    spun = 0 if world.find(thing, Stopped) else int(canvas.seconds * 20)
    turn = spun % BRUSH_FRAMES / BRUSH_FRAMES
    picture = brush(width, height, turn)
    canvas.sprite(picture, *canvas.place(body), wide=body.width / width, tall=body.height / height)


@sprite
def brush(paper: skia.Canvas, width: float, height: float, turn: float) -> Edges:
    """A roller of soft bristles, which fills the box whose corner is its origin."""
    roller = box(0, 0, width, height, min(width, height) / 4)
    paper.drawPath(roller, fill("#17367d"))
    tufts = [(row, tuft) for row in range(int(height / 2.5)) for tuft in range(6)]
    angles = [(row, tau * (tuft + turn + row * 0.37) / 6) for row, tuft in tufts]
    for row, angle in sorted(angles, key=lambda one: cos(one[1])):
        if cos(angle) > -0.35:
            colour = ("#2f8cff", "#f4f7ff", "#ff5fa8", "#f4f7ff")[int(row / 3 + angle / pi) % 4]
            y, out = 1.5 + row * 2.5, sin(angle) * (width / 2 - 0.5)
            ends = width / 2 + out * 0.45, y, width / 2 + out, y + 1
            paper.drawLine(*ends, stroke(INK, 3, 0.35))
            paper.drawLine(*ends, stroke(colour, 2.1, 0.7 + 0.3 * max(0, cos(angle))))
    for y in (0, height - 3):
        inked(paper, box(width / 4, y, width / 2, 3, 1), "#c3cbda", 0.4)
    return -2, -1, width + 2, height + 2
