"""A tide's high-water mark, and its wash. `DrawTide` draws the sea itself."""

from __future__ import annotations

from components.flight import Body
from components.places import Sea
from components.timed import Tide
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, fill, polygon
from hovercab.art.sprite import sprite
from hovercab.art.style import CYAN, INK, PAPER, inked
from hovercab.render.canvas import DOT_PITCH, Canvas
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.things.things import look_of
from systems.timed.gradual import changing
from systems.world import World

STAFF = 10, 40


class DrawTideMarks(RenderSystem):
    """Dots across the field show where the sea will come to. With no shapes, it is a staff."""

    serves = Tide
    replaces_box = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        left, _, right, _ = canvas.view.edges
        left, right = left // DOT_PITCH * DOT_PITCH, (right // DOT_PITCH + 1) * DOT_PITCH
        for thing, (body, _) in world.query(Body, Tide):
            x, y = canvas.place(body)
            canvas.dots((left, y), (right - 0.01, y), CYAN, 0.9)
            if not look_of(world, thing).shapes:
                wide, tall = body.width / STAFF[0], body.height / STAFF[1]
                canvas.sprite(staff(), x, y, wide=wide, tall=tall, alpha=0.8)


class HumTides(SoundSystem):
    """The sea washes while it moves, and is louder the nearer it is."""

    serves = Tide

    def sound(self, world: World, mixer: Mixer) -> None:
        for _, (sea,) in world.query(Sea) if changing(world, Tide) else ():
            mixer.hum(mixer.effects.parts["tide"], at=Body(x=mixer.listener.x, y=sea.surface))


@sprite
def staff(paper: skia.Canvas) -> Edges:
    """A gauge board, from its corner."""
    width, height = STAFF
    inked(paper, box(1, 0, width - 2, height, 1), PAPER, 0.4)
    for tick, y in enumerate(range(8, height - 1, 4)):
        paper.drawPath(box(1, y, 3 if tick % 2 else 5.5, 1.2), fill(INK, 0.8))
    inked(paper, polygon([(5, 0), (10, 6), (0, 6)]), CYAN, 0.4)
    return -1, -1, width + 1, height + 1
