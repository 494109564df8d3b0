"""What patrols: its walking legs, the watchman, and its hum."""

from __future__ import annotations

from math import sin, tau

from components.base import Entity
from components.flight import Body
from components.looks import Look
from components.travellers import Patrol
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, fill, gradient, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import VEHICLES
from hovercab.art.style import INK, YELLOW, inked
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer, engine_level
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.things.things import look_of
from systems.shared.raster import extent
from systems.world import World

WATCHMAN_SIZE = 10, 20
HIP = 13.5
LEG_SWING = 0.55


class DrawWalkers(RenderSystem):
    """Its legs swing as it goes. One that walks and has no shapes is a watchman."""

    serves = Patrol

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, (patrol,) in world.query(Patrol):
            appearance, look = canvas.appearance(thing), look_of(world, thing)
            appearance.legs = _draw_legs
            if patrol.walks and not (look.shapes or look.name in VEHICLES or appearance.figure):
                appearance.figure = _draw_watchman


class HumPatrols(SoundSystem):
    """It hums, and the more so the faster it goes."""

    serves = Patrol

    def sound(self, world: World, mixer: Mixer) -> None:
        for _, (body, _) in world.query(Body, Patrol):
            mixer.hum(mixer.effects.parts["patrol"], engine_level(body), at=body)


def _draw_legs(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    """Each swings from its top, against the one before."""
    (x, y), side = canvas.place(body), -1 if body.faces_left else 1
    for number, shape in enumerate(shape for shape in look.shapes if shape.part == "legs"):
        left, top, right, _ = extent(shape.outline)
        hip = x + body.width / 2 + side * (left + right - body.width) / 2
        swing = _leg_swing(world, thing, body) * (-1) ** number
        canvas.sprite(crafts.limb(shape, canvas.theme), hip, y + top, angle=swing, wide=side)


def _draw_watchman(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    x = canvas.middle(body)[0]
    y = canvas.place(body)[1]
    side = -1 if body.faces_left else 1
    wide = side * body.width / WATCHMAN_SIZE[0]
    tall = body.height / WATCHMAN_SIZE[1]
    swing = _leg_swing(world, thing, body)
    for leg in (-1, 1):
        hip = x + leg * wide, y + HIP * tall
        canvas.sprite(boot(), *hip, angle=leg * swing * side, wide=wide, tall=tall)
    canvas.sprite(watchman(), x, y + abs(swing) * tall, wide=wide, tall=tall)


def _leg_swing(world: World, thing: Entity, body: Body) -> float:
    """By the distance walked: two paces take most of its height."""
    return LEG_SWING * sin(tau * world.get(thing, Patrol).walked / (0.7 * body.height))


@sprite
def watchman(paper: skia.Canvas) -> Edges:
    """All but his legs, from the top of his middle."""
    beam = gradient((5, 0), (24, 0), (0, "#fff6c8", 0.5), (1, "#fff6c8", 0))
    paper.drawPath(polygon([(5, 10.2), (24, 7), (24, 19), (5, 11.6)]), beam)
    coat = skia.Path().moveTo(-2.6, 6.6).lineTo(2.4, 6.6).quadTo(4.8, 10, 3.8, 15)
    inked(paper, coat.lineTo(-4.2, 15).quadTo(-4.4, 9, -2.6, 6.6), "#c42f36")
    paper.drawPath(box(-4.1, 12, 8.2, 1.2), fill(INK))
    paper.drawPath(box(1.6, 11.8, 1.5, 1.6), fill(YELLOW))
    inked(paper, skia.Path().addOval(skia.Rect(-2.4, 1.8, 3, 7.2)), "#f0b48c", 0.4)
    paper.drawCircle(3.1, 4.7, 0.8, fill("#e58f70"))
    paper.drawCircle(1.6, 4, 0.42, fill(INK))
    paper.drawLine(1, 5.8, 3.2, 5.7, stroke("#4a3328", 1))
    inked(paper, polygon([(-2.6, 3), (-3.2, 0.6), (3.4, 0), (2.9, 3)]), "#22304f", 0.4)
    paper.drawLine(0.6, 2.9, 4.6, 3.1, stroke(INK, 0.9))
    paper.drawCircle(1.7, 1.4, 0.65, fill(YELLOW))
    arm = skia.Path().moveTo(-0.6, 8.2).lineTo(0.4, 10.8).lineTo(2.8, 10.9)
    paper.drawPath(arm, stroke(INK, 2.6))
    paper.drawPath(arm, stroke("#e04a4a", 1.7))
    inked(paper, box(3, 9.9, 2.4, 2, 0.4), "#fff6c8", 0.3)
    return -6, -1, 24, 19


@sprite
def boot(paper: skia.Canvas) -> Edges:
    """A watchman's leg. It hangs from its origin."""
    length = WATCHMAN_SIZE[1] - HIP
    inked(paper, box(-1.2, 0, 2.4, length - 1, 0.6), "#2f4170", 0.4)
    inked(paper, box(-1.3, length - 1.9, 3.8, 1.5, 0.7), "#4b4452", 0.4)
    return -2, -1, 4, length + 1
