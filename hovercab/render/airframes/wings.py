"""Wings, and the air that rushes over them."""

from __future__ import annotations

from math import atan2, hypot, radians

from components.airframes import Wings
from components.flight import Body
from components.states import NOT_FLYING, Wreck
from components.units import NORMAL_GRAVITY
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, clipped, fill, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.specks import speck
from hovercab.art.style import GREEN, RED, inked
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.airframes.glide import is_stalled, lift_of
from systems.world import World

WING_TIPS = (0.0, -0.2), (-0.08, 0.9)  # as shares of the body, facing right
FULL_LIFT = 2 * NORMAL_GRAVITY  # at which they are loudest
AIRSPEED = 50.0  # below which no one counts on them, and a stall is no news


class DrawWings(RenderSystem):
    """A wing lies over the craft, and trails stream from its tips while it lifts."""

    serves = Wings

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, (body, _) in world.query(Body, Wings):
            canvas.appearance(thing).fittings += (wing(body.width, body.height),)

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, wings) in world.query(Body, Wings, without=NOT_FLYING):
            lift = lift_of(wings, body) / NORMAL_GRAVITY
            if lift > 0.2:
                (left, top), streak = canvas.place(body), speck("streak")
                speed, length = hypot(body.vx, body.vy), 40 * min(lift, 1.5)
                for across, down in WING_TIPS:
                    x = left + body.width * (1 - across if body.faces_left else across)
                    x -= body.vx / speed * length / 2
                    y = top + body.height * down - body.vy / speed * length / 2
                    angle, wide = atan2(body.vy, body.vx), length / streak.width
                    canvas.sprite(streak, x, y, angle=angle, wide=wide, alpha=min(lift, 0.8))


class DrawAttack(RenderSystem):
    """A wing's section over the craft shows its angle of attack, and is red in a stall."""

    serves = Wings

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, wings) in world.query(Body, Wings, without=NOT_FLYING):
            if wings.slope and abs(body.vx) > AIRSPEED:
                x, y, way = canvas.middle(body)[0], canvas.place(body)[1] - 17, body.vx > 0
                picture, wide = section(RED if is_stalled(wings) else GREEN), 1 if way else -1
                canvas.dots((x - 13, y), (x + 13, y), "#ffffff", 0.7)
                canvas.sprite(picture, x, y, angle=-wide * radians(wings.attack), wide=wide)


class HumWings(SoundSystem):
    """The air is as loud as the player's wings lift."""

    serves = Wings
    with_several = "each"

    def sound(self, world: World, mixer: Mixer) -> None:
        for craft, (body, wings) in world.query(Body, Wings, without=Wreck):
            if craft == mixer.craft:
                mixer.hum(mixer.effects.parts["wings"], abs(lift_of(wings, body)) / FULL_LIFT)
                if is_stalled(wings) and abs(body.vx) > AIRSPEED:
                    mixer.hum(mixer.effects.parts["stall"])


@sprite
def section(paper: skia.Canvas, colour: Colour) -> Edges:
    """Around its origin, with its nose to the right."""
    foil = skia.Path().moveTo(-9, 0).quadTo(5, -4.5, 8, -0.6).quadTo(9, 2, -9, 0).close()
    inked(paper, foil, colour, 0.4)
    return -10, -4, 10, 3


@sprite
def wing(paper: skia.Canvas, width: float, height: float) -> Edges:
    """Swept back over a craft's box, whose corner is its origin."""
    paper.scale(width / 32, height / 16)
    far = polygon([(9, 2.4), (2, -3.4), (-1.6, -3.4), (2.4, 4.8), (6, 4)])
    inked(paper, far, "#e2452f", 0.4)
    near = skia.Path().moveTo(23, 9.4).quadTo(20, 7.6, 11, 8.8).lineTo(-3, 14.6).lineTo(4, 15)
    near.quadTo(19, 12.6, 23, 9.4).close()
    inked(paper, near, "#f4f7ff", 0.4)
    with clipped(paper, near):
        paper.drawPath(polygon([(-4, 10), (3, 10), (8, 16), (-4, 16)]), fill("#e2452f"))
        paper.drawLine(20, 9.6, 6, 12.6, stroke("#8d97ad", 0.4))
    return -width / 7, -height / 3.5, width, height
