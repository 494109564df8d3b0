"""What the pilots' model knows. Of anything else, they cannot be sure that it is no help."""

from components import (
    airframes,
    flight,
    hazards,
    looks,
    machines,
    mask,
    places,
    players,
    resources,
    riders,
    states,
    traits,
    travellers,
)
from components.base import Component, Value
from components.loads import Tow
from hovercab.play.flight import Flight

MODELLED: frozenset[type[Component]] = frozenset(
    {
        *(flight.Body, flight.Controls, flight.Momentum, flight.Weight, flight.Drag),
        *(flight.Thrusters, flight.Fuel, flight.Gear, flight.Seat, mask.Mask, mask.Poses),
        *(hazards.Swing, hazards.Deadly, looks.Look, looks.Nozzles, states.Standing),
        *(places.Scenery, places.Deck, places.Pump, places.Gate, places.Sea, places.Origin),
        *(players.Owner, players.Purse, players.Spares, players.Garage, states.Shielded),
        *(resources.Clock, resources.Bounds, resources.Gravity, resources.Air, resources.Wind),
        *(riders.Rider, riders.Queued, riders.Coming),
        *(traits.Heavy, traits.Fragile, traits.LovesSpeed, traits.LovesNearMisses),
    }
)
# These get no craft through a wall, unless they are part of a wall or a deck.
OPENING_NO_WALL: frozenset[type[Component]] = frozenset(
    {
        *(airframes.Balloon, airframes.Wings, Tow, places.Lock),
        *(machines.Field, machines.Pusher, machines.Stompable),
        *(travellers.Bird, travellers.Patrol, travellers.Ferry, travellers.Mounted),
    }
)


class Knowledge(Value):
    unknown: tuple[str, ...]  # the names of components, and "a mod's Python"
    walls_hold: bool  # what the scenery shuts off stays shut off


def lacking_part(new: Flight) -> str | None:
    """The name of a component that the craft would need, for the model to fly it."""
    needed = flight.Gear, flight.Thrusters
    return next((kind.__name__ for kind in needed if not new.world.find(new.craft, kind)), None)


def knowledge_of(new: Flight) -> Knowledge:
    """Of a flight that has not begun."""
    things = [set(map(type, parts)) for parts in new.world.snapshot().entities.values()]
    unknown = sorted({kind.__name__ for kinds in things for kind in kinds - MODELLED})
    walls_hold = not any(map(_may_open_a_wall, things))
    if new.shift.code.mods:
        return Knowledge(unknown=(*unknown, "a mod's Python"), walls_hold=False)
    return Knowledge(unknown=tuple(unknown), walls_hold=walls_hold)


def _may_open_a_wall(kinds: set[type[Component]]) -> bool:
    is_wall = places.Scenery in kinds or places.Deck in kinds
    return not kinds <= (MODELLED if is_wall else MODELLED | OPENING_NO_WALL)
