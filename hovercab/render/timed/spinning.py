"""A picture that turns, such as a wheel."""

from math import radians

from components.looks import Spin
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from systems.world import World


class DrawSpin(RenderSystem):
    """It is drawn as far round as it has come."""

    serves = Spin

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, (spin,) in world.query(Spin):
            canvas.appearance(thing).angle = radians(spin.angle)
