from components.base import Entity
from components.events import Respawned
from components.flight import Body
from components.places import Sea
from components.resources import Bounds
from components.timed import Tide
from systems.part import Idle, PartSystem
from systems.shared.cycles import progress
from systems.shared.seas import SEAS, is_in_the_sea, sea_level
from systems.timed.gradual import OwnClock, advanced
from systems.world import World

BELOW = 20.0  # the field's bottom, where a sea that was not there begins


class Flood(OwnClock, PartSystem):
    """A tide moves the sea. If a new cab would start under water, it begins again."""

    serves = Tide

    def process(self, world: World) -> None:
        for _, (mark, tide) in advanced(world, self, Tide, SEAS, Respawned):
            if not world[SEAS]:
                world.spawn(Sea(surface=_surface(world)))
            if tide.origin is None:
                tide.origin, tide.risen = (0.0, _surface(world)), 0.0
            _rise(world, tide, (tide.origin[1] - mark.y) * progress(tide))
        for event in world.events(Respawned):
            if is_in_the_sea(world, world.get(event.craft, Body)):
                for _, (tide,) in world.query(Tide):
                    tide.elapsed = 0
                    _rise(world, tide, 0.0)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if world.get(thing, Body).y != _surface(world) or world.has_role(thing, "travels"):
            return None
        return Idle(code="no_change", message="its Tide's mark is where the sea is: move it up")


def _surface(world: World) -> float:
    return sea_level(world) if world[SEAS] else world.resource(Bounds).height + BELOW


def _rise(world: World, tide: Tide, risen: float) -> None:
    """By the difference, so that tides and rules add up."""
    for _, (sea,) in world[SEAS]:
        sea.surface -= risen - tide.risen
    tide.risen = risen
