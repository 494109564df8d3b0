import esper

from components.base import Entity
from components.flight import Seat
from components.riders import Boarding, Rider, Waiting
from components.states import Finished, Standing
from components.units import steps
from systems.query import Query
from systems.shared.decks import taxi_on
from systems.shared.lots import by_lot
from systems.shared.riders import speak
from systems.shared.seats import distance, taxi_for
from systems.world import World

CALL_STEPS = steps(7)
WAITING = Query(Rider, Waiting)
PARKED = Query(Standing, Seat)


class Hail(esper.Processor):
    """A waiting rider sets off for a cab on their deck that has room, or else calls again."""

    wakes_for = WAITING

    def process(self, world: World) -> None:
        now, waiting = world.clock.step, world[WAITING]
        parked = {standing.deck for _, (standing, _) in world[PARKED]}
        beside_a_cab = sum(rider.origin in parked for _, (rider, _) in waiting)
        if beside_a_cab > 1:
            # A player chooses between the riders on one deck by landing beside one.
            waiting = sorted(waiting, key=lambda it: _walk(world, it[0], it[1][0]))
        for person, (rider, state) in waiting:
            if state.since == now:
                continue  # one change of state in a step
            taxi = taxi_for(world, person, rider.origin) if rider.origin in parked else None
            if taxi is not None:
                world.remove(person, Waiting)
                world.add(person, Boarding(craft=taxi, since=now))
            elif now - rider.last_call >= CALL_STEPS:
                for craft, _ in by_lot(world, world.query(Seat, without=Finished))[:1]:
                    speak(world, person, craft, "taxi")
        if not beside_a_cab:
            last_call = min(rider.last_call for _, (rider, _) in waiting)
            world.sleep(self, WAITING, PARKED, until=last_call + CALL_STEPS)


def _walk(world: World, person: Entity, rider: Rider) -> float:
    taxi = taxi_on(world, rider.origin)
    return 0.0 if taxi is None else distance(world, person, taxi)
