"""A Rush has no last rider to plan for, so the follower flies it, and takes back its crashes."""

from collections.abc import Callable
from math import dist
from time import monotonic

from msgspec.structs import replace

from components.base import Entity
from components.events import Crashed, Paid
from components.flight import Body, Controls, Seat
from components.riders import Rider, Riding, Waiting
from components.shapes import Point
from components.states import Standing
from components.units import steps
from hovercab.loading.diagnostics import Diagnostic
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import Skill
from hovercab.pilot.verdicts.judge import out_of_time
from hovercab.pilot.verdicts.names import line_of, name_of
from hovercab.play.goals import goal_of
from hovercab.play.log import LoggedFlight
from systems.shared.boxes import centre
from systems.shared.seats import heads
from systems.world import World

SURE_HAND = Skill(late=0.05, dawdling=0.01, foresight=1, errors=0.1, effort=0.8, pace=1.8)
PACES = 1.8, 1.4, 1.1  # of one try after another
PATIENCE = steps(90)  # from one fare to the next
MOST_TRIES = 8  # that get no further; every other one goes back by one more fare


class NearestCall:
    """A guide to whichever rider can get in or out nearest to where the craft last stood."""

    def __init__(self) -> None:
        self._stood: Point | None = None

    def __call__(self, world: World, craft: Entity) -> Entity | None:
        if self._stood is None or world.find(craft, Standing):
            self._stood = centre(world.get(craft, Body))
        goal, stood = goal_of(world, craft), self._stood
        if goal.chore is not None or goal.deck is None:
            return goal.place
        taken = sum(heads(world, it) for it, (ride,) in world.query(Riding) if ride.craft == craft)
        free = world.get(craft, Seat).count - taken
        decks = [goal.deck, *goal.later] + [
            rider.origin
            for person, (rider, _) in world.query(Rider, Waiting)
            if (not taken or heads(world, person) <= free) and world.find(rider.origin, Body)
        ]
        return min(decks, key=lambda deck: dist(stood, centre(world.get(deck, Body))))


def fly_rush(
    flight: LoggedFlight, seed: int, deadline: float, progress: Callable[[int], None]
) -> Diagnostic | None:
    """Fly until the clock runs out, with no crash and no long stall. Else, say what stopped it."""
    world = flight.world
    fares, furthest, tries = [world.snapshot()], 1, 0
    while True:
        flight.go_back(fares[-1])
        skill = replace(SURE_HAND, pace=PACES[tries % len(PACES)])
        guide = NearestCall()
        follower = Follower(world, flight.player, skill, seed * MOST_TRIES + tries, guide)
        sets_off = flight.steps + steps(tries)  # later, it meets other traffic
        paid_at, crashed, goal = flight.steps, False, None
        while not (flight.ended or crashed or flight.steps > paid_at + PATIENCE):
            if monotonic() > deadline:
                return out_of_time(flight)
            if flight.steps % steps(1) == 0:
                goal = guide(world, flight.craft) or goal
            held = follower.controls() if flight.steps >= sets_off else Controls()
            for event in flight.step(held):
                crashed |= isinstance(event, Crashed)
                if isinstance(event, Paid):
                    fares.append(world.snapshot())
                    paid_at = flight.steps
                    progress(len(fares) - 1)
        if flight.ended and not crashed and len(fares) > 1:
            return None
        furthest, tries = max(furthest, len(fares)), 1 if len(fares) > furthest else tries + 1
        if tries == MOST_TRIES or (tries > 1 and not crashed):
            how = "without a crash" if crashed else "in time"
            return Diagnostic(
                file=flight.shift.file,
                message=f"the pilot did not get to {name_of(flight, goal)} {how}",
                line=None if goal is None else line_of(flight, goal),
            )
        if tries % 2 == 0 and len(fares) > 1:
            fares.pop()
