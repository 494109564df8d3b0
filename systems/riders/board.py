import esper

from components.events import Boarded
from components.flight import Body
from components.riders import Boarding, Rider, Riding, Waiting
from components.states import Standing
from components.units import steps
from systems.shared.boxes import middle
from systems.shared.decks import taxi_on
from systems.shared.riders import speak, walk
from systems.world import World

LONG_WAIT_STEPS = steps(20)


class Board(esper.Processor):
    """A rider walks to the cab and gets in, or back to their spot if it has left."""

    def process(self, world: World) -> None:
        now = world.clock.step
        for person, (body, rider, boarding) in world.query(Body, Rider, Boarding):
            if boarding.since == now:
                continue  # one change of state in a step
            taxi = taxi_on(world, rider.origin)
            if taxi is None:
                if walk(body, rider, world.get(rider.origin, Body).x + rider.spot):
                    world.remove(person, Boarding)
                    world.add(person, Waiting(since=now))
                continue
            boarding.craft = taxi
            if walk(body, rider, middle(world.get(taxi, Body))):
                world.remove(person, Boarding, Standing)
                world.add(person, Riding(craft=taxi, since=now))
                world.emit(Boarded(craft=taxi, rider=person))
                if now - rider.appeared >= LONG_WAIT_STEPS:
                    speak(world, person, taxi, "finally")
