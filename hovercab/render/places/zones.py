"""Zones, which rules watch and nobody sees."""

from components.flight import Momentum
from components.labels import Zone
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from systems.world import World


class HideZones(RenderSystem):
    """A zone has no box. Rules can watch any thing as one, and a load keeps its own."""

    serves = Zone

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, _ in world.query(Zone, without=Momentum):
            canvas.appearance(thing).boxed = False
