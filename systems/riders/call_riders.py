import esper

from components.choice import Demand
from components.riders import Coming, Leaving, Queued, Rider, Riding
from components.units import steps
from systems.query import Query
from systems.world import World

DELAY_STEPS = steps(0.4)  # between two who turn up, so that each call is heard
QUEUED = Query(Rider, Queued)
CALLED = Query(Rider, without=(Queued, Riding, Leaving))


class CallRiders(esper.Processor):
    """Riders turn up until enough are waiting. The one who wants to go up comes last, and alone."""

    serves = Demand
    wakes_for = QUEUED

    def process(self, world: World) -> None:
        waiting = world[CALLED]
        person, (rider, _) = world[QUEUED][0]
        if rider.destination is None:
            has_room = not waiting and not world.query(Riding)
        else:
            has_room = len(waiting) < world.resource(Demand).waiting
        if has_room:
            latest = max([world.clock.step, *(it.due for _, (it,) in world.query(Coming))])
            world.remove(person, Queued)
            world.add(person, Coming(due=latest + DELAY_STEPS))
