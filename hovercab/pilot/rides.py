"""The order in which to fetch the riders and set them down, where a shift leaves a choice."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from components.base import Entity
from components.choice import Demand
from components.flight import Seat
from components.places import Gate
from components.riders import Leaving, Queued, Rider, Riding
from components.states import Finished
from hovercab.pilot.tasks import Task
from systems.shared.seats import heads
from systems.world import World

PLANS_KEPT = 40
CALLS_AHEAD = 16  # beyond these, only the best plan goes on
BOARDING_SECONDS = 0.8

Seconds = Callable[[Entity, Entity], float]  # from one deck to another


class _Plan(NamedTuple):
    """Some calls, and how things stand after them."""

    seconds: float
    calls: tuple[tuple[Entity, bool], ...]  # a rider, and whether it is to fetch them
    at: Entity
    aboard: tuple[Entity, ...]
    to_fetch: tuple[Entity, ...]  # in the order in which they turn up


def calls_left(world: World, craft: Entity) -> int:
    """How often riders must yet get in or out. The way out of the gate counts as one."""
    if world.find(craft, Finished):
        return 0
    riders = world.query(Rider, without=Leaving)
    ends_up = any(rider.destination is None for _, (rider,) in riders)
    return 2 * len(riders) - len(world.query(Riding)) + (not ends_up)


def rides(world: World, craft: Entity, start: Entity, seconds: Seconds) -> list[Task]:
    """What the riders still want, in the quickest order that a beam search finds."""
    riders = {person: rider for person, (rider,) in world.query(Rider, without=Leaving)}
    aboard = tuple(person for person in riders if world.find(person, Riding))
    to_fetch = sorted(riders.keys() - aboard, key=lambda it: (bool(world.find(it, Queued)), it))
    demand, seat = world.query(Demand), world.find(craft, Seat) or Seat()
    waiting, seats = (demand[0][1][0].waiting, seat.count) if demand else (1, 0)
    gate, left = world.query(Gate)[0][0], calls_left(world, craft)

    def next_plans(plan: _Plan) -> Iterator[_Plan]:
        def called(person: Entity, fetch: bool, deck: Entity) -> _Plan:
            way = seconds(plan.at, deck) if demand and deck != plan.at else 0.0
            others = tuple(it for it in plan.aboard if it != person)
            return _Plan(
                plan.seconds + way + BOARDING_SECONDS * fetch,
                (*plan.calls, (person, fetch)),
                deck,
                tuple(sorted((*others, person))) if fetch else others,
                tuple(it for it in plan.to_fetch if it != person),
            )

        for person in plan.aboard:
            yield called(person, False, riders[person].destination or gate)
        taken = sum(heads(world, person) for person in plan.aboard)
        for person in plan.to_fetch[:waiting]:
            has_room = not taken or taken + heads(world, person) <= seats
            is_last = not plan.aboard and person == plan.to_fetch[0]
            if has_room and (riders[person].destination is not None or is_last):
                yield called(person, True, riders[person].origin)

    plans = [_Plan(0.0, (), start, aboard, tuple(to_fetch))]
    for number in range(len(aboard) + 2 * len(to_fetch)):
        offers = sorted(offer for plan in plans for offer in next_plans(plan))
        best = {offer[2:]: offer for offer in reversed(offers)}
        plans = sorted(best.values())[: PLANS_KEPT if number < CALLS_AHEAD else 1]

    def done(world: World) -> bool:
        return calls_left(world, craft) < left  # another rider may be the quicker to get in

    tasks = [
        Task(action="land", thing=rider.origin, done=done, stays=True, rider=person)
        if fetch
        else Task(action="land", thing=rider.destination or gate, done=done)
        for person, fetch in plans[0].calls
        if (rider := riders[person]).destination is not None or fetch
    ]
    return [*tasks, Task(action="leave", thing=gate, done=done)]
