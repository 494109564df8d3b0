from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise
from math import dist

from components.base import Entity, Value
from components.flight import Body
from components.shapes import Point
from components.travellers import Ferry, Offsets
from components.units import STEP
from systems.part import Draft, Idle, PartSystem
from systems.query import Query
from systems.shared.travel import displace, travel
from systems.world import World

FERRIES = Query(Body, Ferry)


class Sail(PartSystem):
    """A ferry goes on along its path."""

    serves = Ferry

    def process(self, world: World) -> None:
        for thing, (body, ferry) in world[FERRIES]:
            ferry.elapsed += ferry.tempo
            x, y = ferry.offset
            ferry.offset = offset_at(ferry.elapsed * STEP, ferry)
            travel(world, thing, body, ferry.offset[0] - x, ferry.offset[1] - y)

    def on_spawn(self, world: World, thing: Entity) -> None:
        ferry = world.get(thing, Ferry)
        ferry.offset = offset_at(0.0, ferry)
        displace(world, thing, *ferry.offset)

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        """On its old path, it is as far round as it was. A new path starts from where it is."""
        if (old := before.find(Ferry)) is None:
            return
        ferry = world.get(thing, Ferry)
        if (old.path, old.loop) != (ferry.path, ferry.loop) or not _round_trip(old):
            ferry.elapsed, ferry.offset = 0.0, offset_at(0.0, ferry)
        else:
            share = (old.elapsed * STEP + old.ahead) / _round_trip(old) % 1
            ferry.elapsed = (share * _round_trip(ferry) - ferry.ahead) / STEP
            ferry.offset = offset_at(ferry.elapsed * STEP, ferry)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if any(map(any, world.get(thing, Ferry).path)):
            return None
        return Idle(code="no_way", message="its Ferry goes nowhere: give `Ferry.path` a stop")


class _Leg(Value):
    """The way from one stop to the next."""

    start: Point
    end: Point
    ease: float  # seconds, at either end
    cruise: float  # seconds that it would take at full speed


def offset_at(seconds: float, ferry: Ferry) -> Point:
    """How far from where it was put a ferry is, at a time."""
    legs, begins = _timetable(ferry.path, ferry.loop, ferry.speed, ferry.ease, ferry.wait)
    if not legs:
        return 0.0, 0.0
    time = (seconds + ferry.ahead) % begins[-1]
    index = min(bisect_right(begins, time), len(legs)) - 1
    leg, time = legs[index], time - begins[index] - ferry.wait
    if time <= 0:
        return leg.start
    if time < leg.ease:
        share = time**2 / (2 * leg.ease * leg.cruise)
    elif time <= leg.cruise or not leg.ease:
        share = (time - leg.ease / 2) / leg.cruise
    else:
        share = 1 - (leg.cruise + leg.ease - time) ** 2 / (2 * leg.ease * leg.cruise)
    (x1, y1), (x2, y2) = leg.start, leg.end
    return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share


def _round_trip(ferry: Ferry) -> float:
    return _timetable(ferry.path, ferry.loop, ferry.speed, ferry.ease, ferry.wait)[1][-1]


@lru_cache(maxsize=1024)
def _timetable(
    path: Offsets, loop: bool, speed: float, ease: float, wait: float
) -> tuple[list[_Leg], list[float]]:
    """The legs, and when the wait before each begins. The last time is that of the whole round."""
    home = 0.0, 0.0
    legs = [
        _Leg(start=start, end=end, ease=min(ease, cruise), cruise=cruise)
        for start, end in pairwise((home, *path, *(() if loop else path[-2::-1]), home))
        if (cruise := dist(start, end) / speed) > STEP / 100
    ]
    return legs, [0.0, *accumulate(wait + leg.cruise + leg.ease for leg in legs)]
