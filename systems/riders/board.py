import esper

from components.events import Boarded
from components.flight import Body, Seat
from components.riders import Boarding, Rider, Riding, Seated, Waiting
from components.states import Standing
from components.units import steps
from systems.query import Query
from systems.shared.boxes import middle
from systems.shared.riders import speak, walk
from systems.shared.seats import heads, taxi_for
from systems.world import World

LONG_WAIT_STEPS = steps(20)
BOARDING = Query(Body, Rider, Boarding)


class Board(esper.Processor):
    """A rider walks to the cab and gets in, or back to their spot if it has left."""

    wakes_for = BOARDING

    def process(self, world: World) -> None:
        now = world.clock.step
        for person, (body, rider, boarding) in world[BOARDING]:
            if boarding.since == now:
                continue  # one change of state in a step
            taxi = taxi_for(world, person, rider.origin)
            if taxi is None:
                if walk(body, rider, world.get(rider.origin, Body).x + rider.spot):
                    world.remove(person, Boarding)
                    world.add(person, Waiting(since=now))
                continue
            boarding.craft = taxi
            if walk(body, rider, middle(world.get(taxi, Body))):
                world.remove(person, Boarding, Standing)
                world.add(person, Riding(craft=taxi, since=now))
                if (seat := world.get(taxi, Seat)).count > 1:
                    world.add(person, Seated(weight=seat.weight * heads(world, person)))
                world.emit(Boarded(craft=taxi, rider=person))
                if now - rider.appeared >= LONG_WAIT_STEPS:
                    speak(world, person, taxi, "finally")
