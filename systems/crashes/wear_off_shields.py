import esper

from components.events import TookOff
from components.states import Shielded
from components.units import steps
from systems.query import Query
from systems.world import World

SHIELD_STEPS = steps(1)
SHIELDED = Query(Shielded)


class WearOffShields(esper.Processor):
    """A new craft's shield ends a second after its first take-off."""

    wakes_for = SHIELDED

    def process(self, world: World) -> None:
        for craft, (shield,) in world[SHIELDED]:
            if shield.until is None:
                for event in world.events(TookOff):
                    if event.craft == craft:
                        shield.until = world.clock.step + SHIELD_STEPS
            elif world.clock.step >= shield.until:
                world.remove(craft, Shielded)
