"""Where to go next: where a rider wants, or first to a pump."""

from math import inf

from components.base import Entity
from hovercab.pilot.model.survey import Stop
from tools.clumsy.atlas import Atlas
from tools.clumsy.eyes import Sight

LANDING_SECONDS = 3.0
WAITING_SECONDS = 3.0  # for each lane
RESERVE = 0.15  # of the tank
FULL_ENOUGH = 0.97


def next_stop(atlas: Atlas, deck: Entity, sight: Sight) -> Stop:
    """The deck itself, to stay. Like a person, it knows only of the rider who has called."""
    capacity = atlas.model.capacity
    if not sight.calls or (deck in sight.pumps and sight.fuel < FULL_ENOUGH * capacity):
        return deck
    stop = sight.calls[0]
    if stop == deck or deck in sight.pumps:
        return stop
    onward = 0.0
    if stop is not None:
        onward = min((_need(atlas, stop, pump) for pump in sight.pumps), default=0.0)
    if sight.fuel > _need(atlas, deck, stop) + onward + RESERVE * capacity:
        return stop

    def detour(pump: Entity) -> tuple[float, float]:
        there = _need(atlas, deck, pump)
        return max(0.0, there - sight.fuel), there + _need(atlas, pump, stop)

    pump = min(sight.pumps, key=detour, default=None)
    if pump is None or (stop is None and _need(atlas, deck, pump) > _need(atlas, deck, stop)):
        return stop
    return pump


def _need(atlas: Atlas, start: Entity, stop: Stop) -> float:
    """A guess at the fuel for a leg."""
    if start == stop:
        return 0.0
    route = atlas.route(start, stop)
    if route is None:
        return inf
    seconds = route.seconds + LANDING_SECONDS + WAITING_SECONDS * len(route.crossings)
    return seconds * atlas.model.thirst
