import esper

from components.places import Gate
from components.riders import Boarding, Coming, Riding
from components.states import Standing, Wreck
from components.units import steps
from systems.query import Query
from systems.world import World

RETURN_STEPS = steps(3.7)
WRECKS = Query(Wreck)


class Rescue(esper.Processor):
    """A rider who was aboard or boarding at a crash comes again later, and the gate closes."""

    wakes_for = WRECKS

    def process(self, world: World) -> None:
        for craft, (wreck,) in world[WRECKS]:
            caught = [person for person, (state,) in world.query(Boarding) if state.craft == craft]
            caught += [person for person, (state,) in world.query(Riding) if state.craft == craft]
            for person in caught:
                world.remove(person, Boarding, Riding, Standing)
                world.add(person, Coming(due=wreck.since + RETURN_STEPS))
                for _, (gate,) in world.query(Gate):
                    gate.open = False
