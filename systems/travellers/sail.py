from bisect import bisect_right
from itertools import accumulate, pairwise
from math import dist

from components.base import Entity
from components.flight import Body
from components.shapes import Point
from components.travellers import Ferry, Timetable
from components.units import STEP
from systems.part import Draft, Idle, PartSystem
from systems.query import Query
from systems.shared.travel import displace, travel
from systems.world import World

FERRIES = Query(Body, Ferry)


class Sail(PartSystem):
    """A ferry goes on along its path."""

    serves = Ferry
    wakes_for = FERRIES

    def process(self, world: World) -> None:
        for thing, (body, ferry) in world[FERRIES]:
            x, y = ferry.offset
            if ferry.tempo:
                ferry.elapsed += ferry.tempo
                ferry.offset = offset_at(ferry.elapsed * STEP, ferry)
            to_x, to_y = ferry.offset
            travel(world, thing, body, to_x - x, to_y - y)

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


def offset_at(seconds: float, ferry: Ferry) -> Point:
    """How far from where it was put a ferry is, at a time."""
    table = _timetable(ferry)
    if not table.legs:
        return 0.0, 0.0
    time = (seconds + ferry.ahead) % table.seconds
    index = bisect_right(table.begins, time) - 1
    x, y, dx, dy, ease, cruise = table.legs[index]
    time = time - table.begins[index] - ferry.wait
    if time <= 0.0:
        return x, y
    if time < ease:
        share = time**2 / (2.0 * ease * cruise)
    elif time <= cruise or not ease:
        share = (time - ease / 2.0) / cruise
    else:
        share = 1.0 - (cruise + ease - time) ** 2 / (2.0 * ease * cruise)
    return x + dx * share, y + dy * share


def _round_trip(ferry: Ferry) -> float:
    return _timetable(ferry).seconds


def _timetable(ferry: Ferry) -> Timetable:
    basis = ferry.path, ferry.loop, ferry.speed, ferry.ease, ferry.wait
    if ferry.timetable is None or ferry.timetable.basis != basis:
        stops = (0.0, 0.0), *ferry.path, *(() if ferry.loop else ferry.path[-2::-1]), (0.0, 0.0)
        legs = tuple(
            (*start, end[0] - start[0], end[1] - start[1], float(min(ferry.ease, cruise)), cruise)
            for start, end in pairwise(stops)
            if (cruise := dist(start, end) / ferry.speed) > STEP / 100
        )
        begins = 0.0, *accumulate(ferry.wait + cruise + ease for *_, ease, cruise in legs)
        ferry.timetable = Timetable(basis=basis, legs=legs, begins=begins[:-1], seconds=begins[-1])
    return ferry.timetable
