"""What grows: how far it will reach, and its creak."""

from itertools import pairwise

from components.flight import Body, Controls
from components.timed import Grow
from hovercab.art.style import AMBER
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.timed.gradual import changing
from systems.timed.swell import ANCHORS, size_at
from systems.world import World


class DrawGrowth(RenderSystem):
    """Dots mark the box that it will fill. It is drawn at its size by whatever draws it."""

    serves = Grow
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, grow) in world.query(Body, Grow, without=Controls):
            sizes = [size_at(world, thing, share) for share in ((0, 1) if grow.returns else (1,))]
            width, height = (max(size[side] for size in sizes) for side in (0, 1))
            if width > body.width or height > body.height:
                (x, y), (across, down) = canvas.place(body), ANCHORS[grow.anchor]
                x, y = x + (body.width - width) * across, y + (body.height - height) * down
                corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)
                for start, end in pairwise(corners):
                    canvas.dots(start, end, AMBER, 0.7)


class HumGrowth(SoundSystem):
    """It creaks while its size changes."""

    serves = Grow

    def sound(self, world: World, mixer: Mixer) -> None:
        for body in changing(world, Grow):
            mixer.hum(mixer.effects.parts["growing"], at=body)
