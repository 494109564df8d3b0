"""The way that a ferry will take, and its engine."""

from itertools import pairwise

from components.flight import Body
from components.places import Scenery
from components.shapes import Point
from components.travellers import Ferry, Offsets
from hovercab.art.sprites.shapes import dot
from hovercab.art.style import WHITE
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer, engine_level
from hovercab.render.system import RenderSystem, SoundSystem
from systems.shared.boxes import centre
from systems.world import World


class DrawFerryPaths(RenderSystem):
    """Its path is dotted, with a larger dot at each stop. Scenery and foes keep theirs hidden."""

    serves = Ferry
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        ways: dict[tuple[Point, Offsets, bool], None] = {}  # the cars of one wheel share theirs
        for thing, (body, ferry) in world.query(Body, Ferry, without=Scenery):
            if canvas.appearance(thing).shows_way:
                x, y = centre(body)
                home = round(x - ferry.offset[0], 2), round(y - ferry.offset[1], 2)
                ways[home, ferry.path, ferry.loop] = None
        for (x, y), path, loop in ways:
            stops = [(x + dx, y + dy) for dx, dy in ((0, 0), *path, *([(0, 0)] if loop else []))]
            for start, end in pairwise(stops):
                canvas.dots(start, end, WHITE, 0.4)
            for stop in stops:
                canvas.sprite(dot(WHITE), *stop, wide=2, tall=2, alpha=0.6)


class HumFerries(SoundSystem):
    """It chugs, and the more so the faster it goes."""

    serves = Ferry

    def sound(self, world: World, mixer: Mixer) -> None:
        for _, (body, _) in world.query(Body, Ferry):
            mixer.hum(mixer.effects.parts["ferry"], engine_level(body), at=body)
