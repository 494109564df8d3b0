"""What blinks: an outline while it is away, which turns red before it is back."""

from __future__ import annotations

from math import inf, pi

from msgspec.structs import replace

from components.base import Entity
from components.flight import Body
from components.hazards import Deadly, Swing
from components.labels import Hidden
from components.looks import Look
from components.mask import Mask
from components.timed import Blink
from components.travellers import Mounted
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, clipped, gradient, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import AMBER, RED, WHITE, inked
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.outlines import draw_outline
from hovercab.render.things.things import LARGEST, look_of
from systems.part import Draft
from systems.shared.cycles import WARNING_STEPS, steps_until_on
from systems.timed.come_and_go import BLINKING
from systems.travellers.swing import place_at
from systems.world import World

FENCE_FRAMES = 4


class DrawBlinking(RenderSystem):
    """Its warnings are steady lights. With no shapes of its own, a deadly one is a live fence."""

    serves = Blink

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, _ in world.query(Blink, Deadly):
            appearance = canvas.appearance(thing)
            if not (look_of(world, thing).shapes or appearance.figure):
                appearance.figure = _draw_fence

    def draw(self, world: World, canvas: Canvas) -> None:
        step = world.clock.step
        for _, (blink, hidden) in world.query(Blink, Hidden):
            if hidden.reasons == {BLINKING}:
                thing = Draft(parts={type(part): part for part in hidden.parts})
                body, mask = _whereabouts(world, canvas, thing), thing.find(Mask)
                near = 1 - steps_until_on(step, blink) / WARNING_STEPS
                if near < 0:
                    draw_outline(canvas, body, mask, WHITE, 0.7, 0.5)
                else:
                    draw_outline(canvas, body, mask, RED, 1.6, 0.6 + 0.4 * near)
        for _, (body, mask, blink) in world.query(Body, Mask, Blink, without=Deadly):
            if steps_until_on(step + WARNING_STEPS, blink):  # one may be standing on it
                draw_outline(canvas, body, mask, AMBER, 1.6)


def _whereabouts(world: World, canvas: Canvas, thing: Draft) -> Body:
    """Where it would be if it came back now: its swing and its carrier go on without it."""
    body, swing, mounted = replace(thing.get(Body)), thing.find(Swing), thing.find(Mounted)
    if swing and swing.home_x != inf:
        place_at(world.clock.step, body, swing)
    if mounted and mounted.on is not None and (carrier := world.find(mounted.on, Body)):
        body.x += carrier.x - mounted.seen_at[0]
        body.y += carrier.y - mounted.seen_at[1]
    return body


def _draw_fence(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    (x, y), upright = canvas.place(body), body.height >= body.width
    across, along = sorted((body.width, body.height))
    width, length = min(across, LARGEST), min(along, LARGEST)
    picture = fence(width, length, int(canvas.seconds * 8) % FENCE_FRAMES)
    y, angle = (y, 0.0) if upright else (y + body.height, -pi / 2)
    canvas.sprite(picture, x, y, angle=angle, wide=across / width, tall=along / length)


@sprite
def fence(paper: skia.Canvas, width: float, length: float, frame: int) -> Edges:
    """An arc between two posts. It hangs from the corner that is its origin."""
    whole = box(0, 0, width, length)
    with clipped(paper, whole):
        hot = (0, RED, 0.9), (0.5, "#ffb199", 0.9), (1, RED, 0.9)
        paper.drawPaint(gradient((0, 0), (width, 0), *hot))
        arc = skia.Path().moveTo(width / 2, -16)
        for bend, y in enumerate(range(3 * frame - 12, int(length) + 6, 6)):
            arc.lineTo(width * (0.2 if bend % 2 else 0.8), y)
        paper.drawPath(arc, stroke(WHITE, 1.1))
    for top in (-1, length - 4):
        inked(paper, box(-2, top, width + 4, 5, 1.5), "#8d97ad")
    return -3, -2, width + 3, length + 2
