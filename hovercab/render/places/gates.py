"""The gate, whose halves slide into the ceiling, and its padlock."""

from __future__ import annotations

from math import pi

from components.base import Effect
from components.places import Lock
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface import marks
from hovercab.art.pen import box, fill, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites import places
from hovercab.art.style import INK, YELLOW, inked
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.goal import goal_in
from hovercab.render.system import RenderSystem
from systems.shared.amounts import toward
from systems.shared.queries import GATES
from systems.world import World

OPENING_SECONDS = 0.45


class GateLeaves(Effect):
    """On a player: how far the gate is seen to be open, from 0 to 1."""

    opened: float = 0.0


class DrawGates(RenderSystem):
    """Light falls through an open gate, and an arrow points to it when it is the goal."""

    alike_in_panes = True
    is_slow = True

    def update(self, world: World, frame: FrameContext) -> None:
        leaves = frame.own(world, GateLeaves)
        for _, (_, gate) in world[GATES]:
            if leaves.opened != gate.open:
                leaves.opened = toward(
                    leaves.opened, float(gate.open), frame.elapsed / OPENING_SECONDS
                )

    def draw(self, world: World, canvas: Canvas) -> None:
        opened = canvas.own(world, GateLeaves).opened
        for _, (body, _) in world[GATES]:
            if opened:
                canvas.sprite(places.gate_light(body.width), body.x, body.y, alpha=opened)
            if shut := (1 - opened) ** 2:
                leaf = places.gate_leaf(body.width / 2, body.height)
                canvas.sprite(leaf, body.x, body.y, wide=shut)
                canvas.sprite(leaf, body.x + body.width, body.y, wide=-shut)
            if goal_in(world, canvas).up:
                y = body.y + body.height + 16 - 6 * canvas.hop
                canvas.sprite(marks.arrow(), body.x + body.width / 2, y, angle=pi)


class DrawPadlocks(RenderSystem):
    """The gate has a padlock while anything holds it shut."""

    serves = Lock
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (gate, _) in world[GATES]:
            canvas.sprite(padlock(), *canvas.middle(gate))


@sprite
def padlock(paper: skia.Canvas) -> Edges:
    """Around its origin."""
    shackle = box(-3, -6, 6, 9, 3)
    paper.drawPath(shackle, stroke(INK, 2.6))
    paper.drawPath(shackle, stroke("#e3e9f4", 1.4))
    inked(paper, box(-5, -2, 10, 8, 1.4), YELLOW)
    paper.drawCircle(0, 1.2, 1.2, fill(INK))
    paper.drawLine(0, 1.5, 0, 3.8, stroke(INK, 1))
    return -6, -8, 6, 7
