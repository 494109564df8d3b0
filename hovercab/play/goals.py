"""What a craft should be doing just now. The HUD's arrows point the way by it."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist

from msgspec.structs import replace

from components.base import Entity, Value
from components.flight import Body
from components.matches import Race, Round
from components.places import Deck, Gate, Lock
from components.players import Owner
from components.riders import Boarding, Rider, Riding, Waiting
from components.states import OUT_OF_PLAY
from hovercab.play.rooms import opener_before
from hovercab.play.teamwork import door_holder, free_cabs, holds_a_door, next_stop, works_as_a_team
from systems.part import Objective
from systems.shared.boxes import centre, overlap
from systems.shared.money import tip_at
from systems.shared.objectives import objectives
from systems.world import World


class Goal(Value):
    """Where a craft is bound, and what it must see to on the way."""

    deck: Entity | None = None  # where to land
    later: tuple[Entity, ...] = ()  # and after that, with several riders aboard
    up: bool = False  # or to leave by the gate
    tip: int | None = None  # of all who are aboard
    chore: Entity | None = None  # where to go before that: a switch, a load, or a load's pad
    place: Entity | None = None  # of these, the one to go to now; it has a Body
    can_begin: bool = True  # false if the chore waits for the craft to enter its area
    is_barred: bool = False  # the chore is to open a door that is in the way


NO_GOAL = Goal()


def goal_of(world: World, craft: Entity) -> Goal:
    if world.has_any(craft, OUT_OF_PLAY):
        return NO_GOAL
    goal = _own_goal(world, craft)
    return _with_held_doors(world, craft, goal) if works_as_a_team(world) else goal


def _with_held_doors(world: World, craft: Entity, own: Goal) -> Goal:
    """A cab with a rider waits for a free one to hold its door, which then stays on the switch."""
    if own.tip is not None:
        needs_help = own.is_barred and holds_a_door(world, own.chore)
        return replace(own, chore=None, place=None) if needs_help and free_cabs(world) else own
    holder = door_holder(world)
    if holder and holder[0] != craft:
        return own
    place = holder and holder[1]
    for mate, _ in world.query(Owner, without=OUT_OF_PLAY):
        its = NO_GOAL if mate == craft else _own_goal(world, mate)
        comes_first = its.tip is not None or (own.place is None and not holder)
        if its.is_barred and its.chore and comes_first and holds_a_door(world, its.chore):
            place = opener_before(world, craft, its.chore) or its.chore
    return own if place is None else Goal(chore=place, place=place)


def _own_goal(world: World, craft: Entity) -> Goal:
    goal = _ride(world, craft)
    if world.query(Round) and goal.tip is None:
        place = next_stop(world, craft)
        is_deck = place is not None and world.find(place, Deck)
        goal = Goal(deck=place, place=place) if is_deck else Goal(chore=place, place=place)
    if world.query(Lock) and not world.query(Race):
        goal = _with_chore(world, craft, goal)
    if goal.place is not None and (opener := opener_before(world, craft, goal.place)) is not None:
        return replace(goal, chore=opener, place=opener, can_begin=True, is_barred=True)
    return goal


def _ride(world: World, craft: Entity) -> Goal:
    """It never depends on where the craft flies, or the arrow would waver between two pads."""
    aboard = [it for _, it in world.query(Rider, Riding) if it[1].craft == craft]
    coming = [it.origin for _, (it, to) in world.query(Rider, Boarding) if to.craft == craft]
    if not aboard:
        callers = [it for _, (it, _) in world.query(Rider, Waiting)]
        callers = callers or [it for _, (it, _) in world.query(Rider, Boarding)]
        origins = [*coming, *(it.origin for it in sorted(callers, key=lambda it: it.appeared))]
        deck = next(_those_there(world, origins), None)
        return Goal(deck=deck, place=deck)
    decks = [*_those_there(world, [*coming, *_in_order(world, aboard)])]
    deck = decks[0] if decks else None
    gate = next((it for it, (gate,) in world.query(Gate) if gate.open), None)
    return Goal(
        deck=deck,
        later=tuple(decks[1:]),
        up=gate is not None,
        tip=sum(tip_at(world.clock.step, *it) for it in aboard),
        place=deck if gate is None else gate,
    )


def _in_order(world: World, aboard: Sequence[tuple[Rider, Riding]]) -> list[Entity]:
    """Destinations: any with a bonus at stake; then the nearest to where the latest got in."""
    bound = [(it.bonus == 0, it.destination) for it, _ in aboard if it.destination is not None]
    latest = max(aboard, key=lambda it: it[1].since)[0].origin
    if len(bound) > 1 and (start := world.find(latest, Body)):
        far = {
            to: dist(centre(start), centre(it)) for _, to in bound if (it := world.find(to, Body))
        }
        bound.sort(key=lambda it: (it[0], far.get(it[1], 0.0)))
    return [deck for _, deck in bound]


def _with_chore(world: World, craft: Entity, ride: Goal) -> Goal:
    """What is under way; then what can be taken the rider's way; last, any other Lock."""
    tasks = objectives(world)
    urgent = [task for task in tasks if _comes_first(world, task, craft, ride)]
    places = [task.place for task in urgent if task.action != "wait"]
    if not urgent and ride.tip is not None:
        places = [task.thing for task in tasks if ride.deck in (None, task.bound_for)]
    here = centre(world.get(craft, Body))
    bodies = {place: body for place in places if (body := world.find(place, Body))}
    if not bodies:
        return ride
    chore = min(bodies, key=lambda place: dist(centre(bodies[place]), here))
    waits = any(task.thing == chore and task.area and not task.urgent for task in tasks)
    return replace(ride, chore=chore, place=chore, can_begin=not waits)


def _comes_first(world: World, task: Objective, craft: Entity, ride: Goal) -> bool:
    if not task.urgent or (task.craft is not None and craft not in (task.craft, *task.helpers)):
        return False
    # A fare in the same area goes first, since its tip would melt.
    return not (task.area and ride.deck and overlap(task.area, world.get(ride.deck, Body)))


def _those_there(world: World, decks: Iterable[Entity]) -> Iterator[Entity]:
    """Each once, and none that is hidden."""
    return (deck for deck in dict.fromkeys(decks) if world.find(deck, Body))
