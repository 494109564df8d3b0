"""The way that a lift or a mover will take."""

from components.flight import Body
from components.hazards import Swing
from components.shapes import Point
from hovercab.art.edges import Edges
from hovercab.render.context import Course, FrameContext
from hovercab.render.system import RenderSystem
from systems.travellers.swing import place_at
from systems.world import World


class ForetellSwings(RenderSystem):
    """Tells the warnings, and the numbers on lifts, where a Swing will take its Body."""

    serves = Swing

    def update(self, world: World, frame: FrameContext) -> None:
        frame.courses[Swing] = COURSE


def _corner_at(swing: Swing, step: int) -> Point:
    place_at(step, body := Body(), swing)
    return body.x, body.y


def _reach(swing: Swing) -> Edges:
    x, y, dx, dy = swing.home_x, swing.home_y, swing.dx, swing.dy
    return x + min(dx, 0), y + min(dy, 0), x + max(dx, 0), y + max(dy, 0)


COURSE = Course(_corner_at, _reach)
