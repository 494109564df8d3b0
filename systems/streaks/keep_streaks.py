import esper

from components.base import Entity
from components.choice import Streak
from components.events import Boarded, Crashed, Event, Landed, Paid, StreakEnded
from components.riders import Rider, Riding
from components.units import steps
from systems.shared.streaks import grow, multiplier, streak_of
from systems.world import World

PAUSE_STEPS = steps(10)  # from one fare to the next rider's getting in
CHAIN_POINTS = 2


class KeepStreaks(esper.Processor):
    """Soft landings for a rider, and fares without a pause, build a streak. A crash ends it."""

    serves = Streak
    wakes_for = Event

    def process(self, world: World) -> None:
        for event in world.events(Event):
            if streak := streak_of(world, event.craft):
                _follow(world, event, streak)


def _follow(world: World, event: Event, streak: Streak) -> None:
    now, craft = world.clock.step, event.craft
    match event:
        case Landed():
            streak.landed_softly = event.touchdown == "soft"
        case Crashed():
            if streak.points:
                world.emit(StreakEnded(craft=craft, multiplier=multiplier(streak)))
            streak.points, streak.paid_at, streak.landed_softly = 0, None, False
        case Paid(rider=person) | Boarded(rider=person):
            # Only a landing with a purpose counts, or hopping on the spot would pay.
            if streak.landed_softly and not _left_by_gate(world, person):
                grow(world, craft, streak, "landing")
            streak.landed_softly = False
            is_prompt = streak.paid_at is not None and now <= streak.paid_at + PAUSE_STEPS
            if isinstance(event, Paid):
                is_prompt = any(ride.craft == craft for _, (ride,) in world.query(Riding))
                streak.near_misses = 0
            if is_prompt:
                grow(world, craft, streak, "chain", CHAIN_POINTS)
            streak.paid_at = now if isinstance(event, Paid) and not is_prompt else None


def _left_by_gate(world: World, person: Entity) -> bool:
    return world.find(person, Rider) is None
