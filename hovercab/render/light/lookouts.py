"""What a lookout thinks of a craft."""

from components.flight import Body
from components.light import Lookout
from components.units import steps
from hovercab.art.style import RED, YELLOW
from hovercab.render.canvas import Canvas, glow
from hovercab.render.system import RenderSystem
from systems.world import World

ABOVE = 14.0


class DrawDoubts(RenderSystem):
    """A question mark grows over a craft that is about to be spotted."""

    serves = Lookout

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (lookout,) in world.query(Lookout):
            for craft, doubt in lookout.doubts:
                if body := world.find(craft, Body):
                    share = doubt / max(1, steps(lookout.seconds))
                    x, y = canvas.middle(body)[0], canvas.place(body)[1] - ABOVE
                    canvas.sprite(glow(RED, 18), x, y, alpha=share)
                    canvas.text("?", x, y, 12 + round(8 * share), YELLOW)
