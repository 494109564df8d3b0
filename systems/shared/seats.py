"""Who gets into which craft."""

from components.base import Entity
from components.flight import Body, Controls, Seat
from components.matches import OffDuty, Parked
from components.riders import Boarding, Riding
from components.states import Standing
from components.traits import Party
from systems.shared.boxes import middle
from systems.shared.lots import by_lot
from systems.shared.queries import CABS
from systems.world import World


def heads(world: World, person: Entity) -> int:
    """How many people a rider is."""
    party = world.find(person, Party)
    return party.size if party else 1


def has_room(world: World, craft: Entity, person: Entity) -> bool:
    """Whether there are seats for a rider. Any party squeezes into an empty craft."""
    taken = 0
    for other, (riding,) in world.query(Riding):
        taken += heads(world, other) if riding.craft == craft and other != person else 0
    for other, (boarding,) in world.query(Boarding):
        taken += heads(world, other) if boarding.craft == craft and other != person else 0
    return not taken or taken + heads(world, person) <= world.get(craft, Seat).count


def taxi_for(world: World, person: Entity, deck: Entity) -> Entity | None:
    """The craft on a deck that a rider would get into: of those with room, the first to land."""
    taxis = []
    for craft, parts in world.query(Standing, Seat, without=OffDuty):
        is_there = parts[0].deck == deck
        if is_there and has_room(world, craft, person) and not _waves_off(world, craft):
            taxis.append((craft, parts))
    if len(taxis) < 2:
        return taxis[0][0] if taxis else None
    return min(
        (craft for craft, _ in by_lot(world, taxis)),
        key=lambda craft: (_landed_at(world, craft), distance(world, person, craft)),
    )


def _waves_off(world: World, craft: Entity) -> bool:
    """One of several cabs leaves riders to the others while its player holds down."""
    is_parked = world.find(craft, Parked) is not None
    return is_parked and world.get(craft, Controls).y > 0 and len(world[CABS]) > 1


def _landed_at(world: World, craft: Entity) -> int:
    parked = world.find(craft, Parked)
    return parked.since if parked else world.clock.step


def distance(world: World, person: Entity, craft: Entity) -> float:
    return abs(middle(world.get(craft, Body)) - middle(world.get(person, Body)))
