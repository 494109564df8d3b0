import esper

from components.base import Entity
from components.events import Cleared, Crashed, Paid, TimeBought, TimeLost, TimeShort
from components.players import Owner
from components.riders import Rider
from components.rush import Rush
from components.states import Finished
from components.units import STEPS_PER_SECOND, steps
from systems.query import Query
from systems.world import World

BASE_SECONDS, CENTS_A_SECOND, MOST_SECONDS = 3.0, 150.0, 15.0  # what the first fare buys
SHRINK = 0.93  # from one fare to the next, so that all together buy less than four minutes
CRASH_SECONDS = 5.0
LAST_SECONDS = 10
RUSHES = Query(Rush)


class CountDown(esper.Processor):
    """A fare buys time, and a crash costs some. When none is left, the shift is cleared."""

    serves = Rush

    def process(self, world: World) -> None:
        rush, now = world.resource(Rush), world.clock.step
        for paid in world.events(Paid):
            fare = world.get(paid.rider, Rider).fare
            bought = min(BASE_SECONDS + fare / CENTS_A_SECOND, MOST_SECONDS) * SHRINK**rush.fares
            rush.fares += 1
            if seconds := round(bought, 1):
                rush.ends += steps(seconds)
                world.emit(TimeBought(craft=paid.craft, seconds=seconds))
        for crashed in world.events(Crashed):
            rush.ends = max(now, rush.ends - steps(CRASH_SECONDS))
            world.emit(TimeLost(craft=crashed.craft, seconds=CRASH_SECONDS))

        left, fraction = divmod(rush.ends - now, STEPS_PER_SECOND)
        if now >= rush.ends:
            for craft in _still_out(world):
                world.add(craft, Finished(cleared=True))
                world.emit(Cleared(craft=craft))
        elif left <= LAST_SECONDS and not fraction:
            for craft in _still_out(world):
                world.emit(TimeShort(craft=craft, seconds=left))
        world.sleep(self, RUSHES, Paid, Crashed, until=rush.ends - steps(LAST_SECONDS))


def _still_out(world: World) -> list[Entity]:
    return [craft for craft, _ in world.query(Owner, without=Finished)]
