"""Who gets into which craft."""

from components.base import Entity
from components.flight import Body, Controls, Seat
from components.matches import OffDuty, Parked
from components.players import Owner
from components.riders import Boarding, Riding
from components.states import Standing
from components.traits import Party
from systems.shared.boxes import middle
from systems.shared.lots import by_lot
from systems.world import World


def heads(world: World, person: Entity) -> int:
    """How many people a rider is."""
    party = world.find(person, Party)
    return party.size if party else 1


def has_room(world: World, craft: Entity, person: Entity) -> bool:
    """Whether there are seats for a rider. Any party squeezes into an empty craft."""
    aboard = [it for it, (riding,) in world.query(Riding) if riding.craft == craft]
    aboard += [it for it, (boarding,) in world.query(Boarding) if boarding.craft == craft]
    taken = sum(heads(world, it) for it in aboard if it != person)
    return not taken or taken + heads(world, person) <= world.get(craft, Seat).count


def taxi_for(world: World, person: Entity, deck: Entity) -> Entity | None:
    """The craft on a deck that a rider would get into: of those with room, the first to land."""
    there = [it for it in world.query(Standing, Seat, without=OffDuty) if it[1][0].deck == deck]
    taxis = [
        craft
        for craft, _ in (by_lot(world, there) if len(there) > 1 else there)
        if has_room(world, craft, person) and not _waves_off(world, craft)
    ]
    if len(taxis) > 1:
        taxis.sort(key=lambda craft: (_landed_at(world, craft), distance(world, person, craft)))
    return taxis[0] if taxis else None


def _waves_off(world: World, craft: Entity) -> bool:
    """One of several cabs leaves riders to the others while its player holds down."""
    return (
        len(world.query(Owner)) > 1
        and bool(world.find(craft, Parked))
        and world.get(craft, Controls).y > 0
    )


def _landed_at(world: World, craft: Entity) -> int:
    parked = world.find(craft, Parked)
    return parked.since if parked else world.clock.step


def distance(world: World, person: Entity, craft: Entity) -> float:
    return abs(middle(world.get(craft, Body)) - middle(world.get(person, Body)))
