"""The rooms that doors part a field into, and the switch that leads on from the craft's."""

import re
from collections import defaultdict, deque
from functools import reduce
from math import dist
from operator import or_
from weakref import WeakKeyDictionary

from components.base import Entity
from components.declarations import LinkEffect, marks
from components.flight import Body
from components.mask import Mask
from components.places import Scenery
from components.resources import Bounds
from components.units import TOP
from systems.part import asked_about
from systems.shared.boxes import centre
from systems.world import World

BAND = 8  # rows of pixels that are taken as one
NARROWEST = 10  # a crack that is narrower joins no rooms

Room = int
Stretch = tuple[int, int, Room]  # of open air in a band, from left to right

_ROOMS: WeakKeyDictionary[World, "Rooms"] = WeakKeyDictionary()


class Rooms:
    """The stretches of open air that the scenery and the doors, when shut, part a field into."""

    def __init__(self, world: World, doors: dict[Entity, Body]) -> None:
        _, (field, mask, _) = world.query(Body, Mask, Scenery)[0]
        assert mask.pixels
        top, bottom = int(TOP - field.y), int(world.resource(Bounds).height - field.y)
        rows, width = mask.pixels.rows[top:bottom], mask.pixels.width  # no way leads outside
        walls = [reduce(or_, rows[y : y + BAND]) for y in range(0, len(rows), BAND)]
        for door in doors.values():
            left, right = (int(min(max(x, 0), width)) for x in (door.x, door.x + door.width))
            for band in self._bands(door.y, door.y + door.height, len(walls)):
                walls[band] |= (1 << right) - (1 << left)
        self._stretches = _labelled([f"{wall:0{width}b}"[::-1] for wall in walls])
        # The rooms on the sides of each, and the systems that know whether it is open.
        self.doors = {
            it: (self.at(body, BAND), list(asked_about(world, it))) for it, body in doors.items()
        }
        kinds = dict.fromkeys(type(part) for it, _ in world.query(Body) for part in world.parts(it))
        self._links = [(kind, name, it.does) for kind in kinds for name, it in marks(kind).items()]

    def links(
        self, world: World, does: LinkEffect
    ) -> list[tuple[Entity, Body, tuple[Entity, ...]]]:
        """Each thing that has links of one kind, with what they name."""
        return [
            (thing, body, named if isinstance(named, tuple) else (named,))
            for kind, name, effect in self._links
            if effect == does
            for thing, (body, part) in world.query(Body, kind)
            if (named := getattr(part, name)) is not None
        ]

    def at(self, body: Body, reach: float = 0) -> set[Room]:
        """Those that a box reaches into."""
        left, right = body.x - reach, body.x + body.width + reach
        bands = self._bands(body.y - reach, body.y + body.height + reach, len(self._stretches))
        return {
            room
            for band in bands
            for start, end, room in self._stretches[band]
            if start < right and left < end
        }

    def _bands(self, top: float, bottom: float, count: int) -> range:
        first, last = (int((y - TOP) // BAND) for y in (top, bottom))
        return range(max(first, 0), min(last + 1, count))


def opener_before(world: World, craft: Entity, goal: Entity) -> Entity | None:
    """The switch to press first, if shut doors stand between a craft and its goal."""
    doors = {it: body for kind in world.kinds("bars") for it, (body, _) in world.query(Body, kind)}
    if not doors:
        return None
    rooms = _ROOMS.get(world)
    if rooms is None or not doors.keys() <= rooms.doors.keys():
        rooms = _ROOMS[world] = Rooms(world, doors)
    here = world.get(craft, Body)
    barred = _barred_by(world, rooms, here)

    def doors_before(body: Body) -> list[Entity | None]:
        above = Body(x=body.x, y=body.y - BAND, width=body.width, height=body.height + BAND)
        return [barred[room] for room in sorted(rooms.at(above)) if room in barred]

    in_the_way = doors_before(world.get(goal, Body))
    if None in in_the_way:
        return None
    openers = sorted(rooms.links(world, "opens"), key=lambda it: dist(centre(it[1]), centre(here)))
    for door in in_the_way:  # it grows, since a door's switch may lie behind another door
        for thing, body, opened in openers:
            if door in opened and not any(
                it.is_spent(world, thing) for it in asked_about(world, thing)
            ):
                if None in (before := doors_before(body)):
                    return thing
                in_the_way += set(before).difference(in_the_way)
    return None


def _barred_by(world: World, rooms: Rooms, craft: Body) -> dict[Room, Entity | None]:
    """For each room, the first shut door on the way to it that has the fewest."""
    ways: defaultdict[Room, list[tuple[set[Room], Entity | None]]] = defaultdict(list)
    for thing, (sides, systems) in rooms.doors.items():
        bars = any(world.find(thing, it.serves) and it.bars(world, thing, craft) for it in systems)
        for room in sides:
            ways[room].append((sides, thing if bars else None))
    for _, body, exits in rooms.links(world, "leads_to"):
        for way_out in filter(None, (world.find(it, Body) for it in exits)):
            for room in rooms.at(body):
                ways[room].append((rooms.at(way_out), None))

    barred: dict[Room, Entity | None] = {}
    here = rooms.at(craft) or rooms.at(craft, 2 * BAND)  # in a doorway, it is in both
    ahead: deque[tuple[Room, Entity | None]] = deque((room, None) for room in here)
    while ahead:
        room, first = ahead.popleft()
        if room not in barred:
            barred[room] = first
            for beyond, shut in ways[room]:
                extend = ahead.extendleft if shut is None else ahead.extend
                extend((other, shut if first is None else first) for other in beyond)
    return barred


def _labelled(bands: list[str]) -> list[list[Stretch]]:
    """Stretches of noughts that lie one over the other are of one room."""
    joined: list[Room] = []

    def room_of(number: Room) -> Room:
        while joined[number] != number:
            joined[number] = joined[joined[number]]
            number = joined[number]
        return number

    found: list[list[Stretch]] = [[]]
    for band in bands:
        above, stretches = deque(found[-1]), []
        for air in re.finditer(f"0{{{NARROWEST},}}", band):
            (left, right), number = air.span(), len(joined)
            joined.append(number)
            stretches.append((left, right, number))
            while above and above[0][1] <= left:
                above.popleft()
            for start, end, other in above:
                if start >= right:
                    break
                if min(end, right) - max(start, left) >= NARROWEST:
                    joined[room_of(other)] = number
        found.append(stretches)
    return [[(left, right, room_of(n)) for left, right, n in band] for band in found[1:]]
