"""A balloon's flame, its throttle, and its roar."""

from __future__ import annotations

from math import pi, sin

from components.airframes import Balloon
from components.flight import Body, Fuel
from components.states import OUT_OF_PLAY, Wreck
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, fill, gradient, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.specks import halo
from hovercab.art.style import GREEN, INK, WHITE, inked
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.airframes.drift import height_of, holding_setting
from systems.world import World

BURNER = 0.75  # how far down a balloon it is
THROTTLE_HEIGHT = 30.0


class DrawBurners(RenderSystem):
    """The flame under a balloon is as large as its throttle is open."""

    serves = Balloon

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, balloon, fuel) in world.query(Body, Balloon, Fuel, without=OUT_OF_PLAY):
            if fuel.level and balloon.throttle:
                x = canvas.middle(body)[0]
                y = canvas.place(body)[1] + body.height * BURNER
                waver = 0.12 * sin(canvas.seconds * 43) if canvas.settings.flashes else 0.0
                size = 0.25 + 0.85 * balloon.throttle
                canvas.sprite(halo("#ff9a3c", 15), x, y - 4, alpha=balloon.throttle)
                wide, tall = size + 0.2, size * (1 + waver)
                canvas.sprite(crafts.flame(), x, y, angle=pi, wide=wide, tall=tall)


class DrawThrottles(RenderSystem):
    """A gauge beside a balloon shows its throttle, and the setting that would hold its height."""

    serves = Balloon

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, balloon, fuel) in world.query(Body, Balloon, Fuel, without=OUT_OF_PLAY):
            left, top = canvas.place(body)
            if fuel.level:  # the flame shines through the cloth
                glow = left + body.width / 2, top + body.height * BURNER * 0.7
                canvas.sprite(halo("#ff8a2e", 15), *glow, alpha=0.8 * balloon.throttle**2)
            on_the_right = body.faces_left or left - 14 < canvas.view.edges[0]
            x = left + body.width + 8 if on_the_right else left - 8
            y = top + (body.height + THROTTLE_HEIGHT) / 2 - 6
            canvas.sprite(throttle_case(), x, y)
            canvas.sprite(throttle_heat(), x, y, tall=balloon.throttle)
            holding = holding_setting(height_of(world, body))
            canvas.sprite(throttle_mark(), x, y - holding * THROTTLE_HEIGHT)


class HumBurners(SoundSystem):
    """The player's burner roars, while it has fuel."""

    serves = Balloon
    with_several = "each"

    def sound(self, world: World, mixer: Mixer) -> None:
        for craft, (balloon, fuel) in world.query(Balloon, Fuel, without=Wreck):
            if craft == mixer.craft and fuel.level:
                mixer.hum(mixer.effects.parts["burner"], balloon.throttle**2)


@sprite
def throttle_case(paper: skia.Canvas) -> Edges:
    """It stands on its origin."""
    case = box(-2.6, -THROTTLE_HEIGHT - 1.2, 5.2, THROTTLE_HEIGHT + 2.4, 2)
    paper.drawPath(case, fill(INK, 0.85))
    paper.drawPath(case, stroke(WHITE, 0.4, 0.5))
    paper.translate(0, -THROTTLE_HEIGHT - 7)
    paper.drawCircle(0, 0, 5.4, fill(INK, 0.85))
    flame = (
        skia.Path().moveTo(0.4, -4.4).quadTo(0.6, -2, 2.4, -0.4).cubicTo(4.4, 4.6, -4.6, 5, -2.7, 0)
    )
    flame.lineTo(-1.9, -1.9).lineTo(-1.2, -0.8).quadTo(-1.4, -3, 0.4, -4.4)
    paper.drawPath(flame, fill("#ff7a1e"))
    paper.drawOval(skia.Rect(-1.2, 0, 1.2, 3.2), fill("#ffe36b"))
    return -6, -THROTTLE_HEIGHT - 13, 6, 2


@sprite
def throttle_heat(paper: skia.Canvas) -> Edges:
    heat = gradient((0, 0), (0, -THROTTLE_HEIGHT), (0, "#ff4a14", 1), (1, "#ffe36b", 1))
    paper.drawPath(box(-1.5, -THROTTLE_HEIGHT, 3, THROTTLE_HEIGHT), heat)
    return -2, -THROTTLE_HEIGHT, 2, 0


@sprite
def throttle_mark(paper: skia.Canvas) -> Edges:
    """Two notches that point at its origin."""
    paper.drawLine(-2.4, 0, 2.4, 0, stroke(WHITE, 0.6))
    for _ in range(2):
        paper.rotate(90)
        inked(paper, triangle(0, 5.2, 1.9, -2.8), GREEN, 0.35)
        paper.rotate(90)
    return -6, -3, 6, 3
