"""Where one of several cabs should go, given the others: the next checkpoint, a fare, a switch."""

from math import dist

from components.base import Entity
from components.flight import Body
from components.matches import LastStop, OffDuty, Parked, Race, Round, Score
from components.places import Deck
from components.players import Garage, Owner
from components.riders import Boarding, Rider, Riding, Waiting
from components.shapes import Point
from components.states import OUT_OF_PLAY, Standing
from systems.part import asked_about
from systems.shared.boxes import centre
from systems.shared.lots import by_lot
from systems.world import World

LANDING = 150.0  # what a landing costs, in units of the way


def next_stop(world: World, craft: Entity) -> Entity | None:
    """For a cab with nobody aboard."""
    for _, (race,) in world.query(Race):
        done = world.get(world.get(craft, Owner).player, Score).checkpoints
        return next((it for it in race.course[done : done + 1] if world.find(it, Body)), None)
    for _, (rider, boarding) in world.query(Rider, Boarding):
        if boarding.craft == craft and world.find(craft, Standing):
            return rider.origin
    return _best_fare(world, craft)


def _best_fare(world: World, craft: Entity) -> Entity | None:
    """The most money for the way; while there is a choice, none that suits another cab better.

    Ways count from where each cab last stood, or the answer would waver as they fly.
    """
    callers = [
        (rider, world.get(rider.origin, Body))
        for _, (rider, _) in world.query(Rider, Waiting)
        if world.find(rider.origin, Body)
    ]
    offers = sorted(
        (
            (dist(at := _last_stop(world, cab), centre(deck)) + LANDING) / (rider.fare + rider.tip),
            at[0] if rider.number % 2 else -at[0],  # so that a tie favours no side
            cab,
            index,
        )
        for cab in {craft, *free_cabs(world)}
        for index, (rider, deck) in enumerate(callers)
    )
    given: dict[Entity, int] = {}
    for *_, cab, index in offers:
        if cab not in given and index not in given.values():
            given[cab] = index
    chosen = given.get(craft, next((index for *_, cab, index in offers if cab == craft), None))
    return None if chosen is None else callers[chosen][0].origin


def free_cabs(world: World) -> list[Entity]:
    """Those in play that have no rider, and could take one."""
    busy = {riding.craft for _, (riding,) in world.query(Riding)}
    busy |= {boarding.craft for _, (boarding,) in world.query(Boarding)}
    cabs = world.query(Owner, without=(OffDuty, *OUT_OF_PLAY))
    return [cab for cab, _ in cabs if cab not in busy]


def door_holder(world: World) -> tuple[Entity, Entity] | None:
    """The free cab that last came to stand on a deck that holds a door open, and that deck."""
    free = free_cabs(world)
    holding = [
        (parked.since, cab, standing.deck)
        for cab, (parked, standing) in by_lot(world, world.query(Parked, Standing))
        if cab in free and holds_a_door(world, standing.deck)
    ]
    return max(holding, key=lambda it: it[0])[1:] if holding else None


def holds_a_door(world: World, thing: Entity | None) -> bool:
    """Whether it is a deck on which one cab can keep a door open for another."""
    if thing is None or not world.find(thing, Deck):
        return False
    return any(it.must_be_held(world, thing) for it in asked_about(world, thing))


def works_as_a_team(world: World) -> bool:
    return any(it.way == "together" and it.fewest > 1 for _, (it,) in world.query(Round))


def _last_stop(world: World, craft: Entity) -> Point:
    if stop := world.find(craft, LastStop):
        return stop.place
    garage = world.get(world.get(craft, Owner).player, Garage)
    return garage.hover or centre(world.get(garage.deck, Body))
