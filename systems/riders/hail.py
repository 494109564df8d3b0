from collections.abc import Sequence

import esper

from components.base import Entity
from components.flight import Seat
from components.riders import Boarding, Rider, Waiting
from components.states import Finished
from components.units import steps
from systems.shared.decks import taxi_on
from systems.shared.lots import by_lot
from systems.shared.riders import speak
from systems.shared.seats import distance, taxi_for
from systems.world import World

CALL_STEPS = steps(7)


class Hail(esper.Processor):
    """A waiting rider sets off for a cab on their deck that has room, or else calls again."""

    def process(self, world: World) -> None:
        now = world.clock.step
        for person, (rider, waiting) in _nearest_first(world):
            if waiting.since == now:
                continue  # one change of state in a step
            taxi = taxi_for(world, person, rider.origin)
            if taxi is not None:
                world.remove(person, Waiting)
                world.add(person, Boarding(craft=taxi, since=now))
            elif now - rider.last_call >= CALL_STEPS:
                for craft, _ in by_lot(world, world.query(Seat, without=Finished))[:1]:
                    speak(world, person, craft, "taxi")


def _nearest_first(world: World) -> Sequence[tuple[Entity, tuple[Rider, Waiting]]]:
    """A player chooses between the riders on one deck by landing beside one."""

    def walk(one: tuple[Entity, tuple[Rider, Waiting]]) -> float:
        taxi = taxi_on(world, one[1][0].origin)
        return 0.0 if taxi is None else distance(world, one[0], taxi)

    waiting = world.query(Rider, Waiting)
    return sorted(waiting, key=walk) if len(waiting) > 1 else waiting
