import esper

from components.flight import Seat
from components.riders import Boarding, Rider, Waiting
from components.states import Finished
from components.units import steps
from systems.shared.decks import taxi_on
from systems.shared.riders import speak
from systems.world import World

CALL_STEPS = steps(7)


class Hail(esper.Processor):
    """A waiting rider sets off for a cab on their deck, or else calls again now and then."""

    def process(self, world: World) -> None:
        now = world.clock.step
        for person, (rider, waiting) in world.query(Rider, Waiting):
            if waiting.since == now:
                continue  # one change of state in a step
            taxi = taxi_on(world, rider.origin)
            if taxi is not None:
                world.remove(person, Waiting)
                world.add(person, Boarding(craft=taxi, since=now))
            elif now - rider.last_call >= CALL_STEPS:
                for craft, _ in world.query(Seat, without=Finished)[:1]:
                    speak(world, person, craft, "taxi")
