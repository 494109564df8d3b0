"""A craft that leans, its spirit level, and the whine of its leaning."""

from __future__ import annotations

from functools import partial
from math import radians

from components.airframes import Tilt
from components.flight import Body, Thrusters
from components.states import NOT_FLYING, Wreck
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, box, fill, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import GREEN, INK, RED, WHITE, lit
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.airframes.leaning_masks import leant
from systems.airframes.topple import is_level
from systems.world import World

LEVEL_REACH = 9.0
SETTLED = 0.5  # degrees from the lean that is wanted


class DrawTilt(RenderSystem):
    """It is drawn leaning. A spirit level over it is green while it may land."""

    serves = Tilt

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, (body, tilt) in world.query(Body, Tilt):
            appearance = canvas.appearance(thing)
            appearance.angle, appearance.topples = radians(tilt.angle), not is_level(tilt)
            appearance.lean = partial(leant, body=body, tilt=tilt)

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, tilt) in world.query(Body, Tilt, without=NOT_FLYING):
            x, y = canvas.middle(body)[0], canvas.place(body)[1] - 9
            canvas.sprite(spirit_level(min(1.0, tilt.level / tilt.degrees)), x, y)
            off = LEVEL_REACH * tilt.angle / tilt.degrees
            canvas.sprite(bubble(GREEN if is_level(tilt) else RED), x + off, y)


class HumTilt(SoundSystem):
    """The player's craft whines until it has the lean that its jets ask for."""

    serves = Tilt
    with_several = "each"

    def sound(self, world: World, mixer: Mixer) -> None:
        for craft, (tilt, jets) in world.query(Tilt, Thrusters, without=Wreck):
            if craft == mixer.craft and abs(jets.firing_x * tilt.degrees - tilt.angle) > SETTLED:
                mixer.hum(mixer.effects.parts["leaning"])


@sprite
def spirit_level(paper: skia.Canvas, leeway: float) -> Edges:
    """Around its origin. The lines are as far out as the bubble may be, as a share of its reach."""
    glass = box(-LEVEL_REACH - 2.5, -2.5, 2 * LEVEL_REACH + 5, 5, 2.5)
    paper.drawPath(glass, fill(INK, 0.85))
    paper.drawPath(glass, stroke(WHITE, 0.4, 0.5))
    for x in (-1, 1):
        out = x * (leeway * LEVEL_REACH + 1.8)
        paper.drawLine(out, -2.2, out, 2.2, stroke(WHITE, 0.5))
    return -LEVEL_REACH - 4, -4, LEVEL_REACH + 4, 4


@sprite
def bubble(paper: skia.Canvas, colour: Colour) -> Edges:
    drop = skia.Path().addCircle(0, 0, 1.7)
    paper.drawPath(drop, lit(drop, colour))
    return -2, -2, 2, 2
