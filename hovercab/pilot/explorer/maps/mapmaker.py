"""Makes the map to a goal: round walls and traffic, with the fields, and through portals."""

from collections.abc import Mapping
from functools import cached_property
from math import inf

import numpy as np

from components.base import Entity
from components.flight import Body
from components.machines import Door, Portal
from components.shapes import WAYS, Point
from components.units import steps
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.forecast import (
    HARM,
    SHUT_GATE,
    SOLID,
    THING,
    Forecaster,
    is_still,
    track,
)
from hovercab.pilot.explorer.goals import Edges, Goal, by_middle, touching
from hovercab.pilot.explorer.maps.course import Course
from hovercab.pilot.explorer.maps.crossing_times import CRUISE, crossing_times
from hovercab.pilot.explorer.maps.fields import FieldPushes, fields_in
from hovercab.pilot.explorer.maps.terrain import Terrain
from hovercab.pilot.explorer.maps.time_map import Passage, TimeMap, Window
from hovercab.pilot.model.chart import AMPLE_ROOM
from systems.world import World

# How much slower a place counts.
BESIDE_A_WALL, WHILE_BUSY, IN_A_LANE, AS_GOOD_AS_CLOSED = 1.0, 2.0, 8.0, 30.0
WATCHED_STEPS = steps(20)


class Mapmaker:
    def __init__(self, world: World, craft: Entity, forecaster: Forecaster) -> None:
        self._world = world
        self._craft = craft
        self._forecaster = forecaster
        self._terrains: dict[Entity, Terrain] = {}

    def terrain(self, thing: Entity) -> Terrain:
        if thing not in self._terrains:
            self._terrains[thing] = Terrain(self._forecaster.lend(self._world.snapshot()), thing)
        return self._terrains[thing]

    @cached_property
    def field_pushes(self) -> FieldPushes:
        body = self._world.get(self._craft, Body)
        return FieldPushes(self.terrain(self._craft), body.width, body.height)

    def make(self, goal: Goal, frame: Airframe, tolls: Mapping[Entity, float], shy: bool) -> Course:
        """`tolls` are the seconds that each shut door counts as."""
        world, own = self._world, self.terrain(self._craft)
        terrain, body, above = own, frame.body, (0.0, 0.0)
        if frame.load and goal.for_load:
            terrain = self.terrain(frame.load.thing)
            body = frame.load.body
            above = frame.above_load
        moves = goal.thing is not None and not is_still(world, goal.thing)

        room = terrain.cell_room
        busy = self._busyness(terrain, body, goal.thing)
        slowness = np.where(room > 0, 1 + BESIDE_A_WALL * (1 - room / AMPLE_ROOM) ** 2, inf)
        slowness *= 1 + WHILE_BUSY * busy**2 + IN_A_LANE * shy * (busy > 0)
        crafts_cells = own.cells(terrain.xs + above[0], terrain.ys + above[1])
        slowness[(own.cell_room.take(crafts_cells) == 0) | (busy > 0.98)] *= AS_GOOD_AS_CLOSED
        for door, toll in tolls.items():
            left, top, right, bottom = edges = touching(world.get(door, Body), body)
            slowness[terrain.window(*edges)] *= toll * CRUISE / min(right - left, bottom - top)
        pushes = self.field_pushes.of(fields_in(world)).take(crafts_cells, axis=1)

        start = np.full(terrain.shape, inf)
        left, top, right, bottom = goal.box
        for x, y in [goal.corner(world), *(self._way_of(goal.thing) if moves else ())]:
            start[terrain.window(x + left, y + top - 1, x + right, y + bottom - 1)] = 0
        start[room == 0] = inf
        in_the_way = None
        if goal.thing is not None and goal.is_flat and moves:
            box = world.get(goal.thing, Body)
            in_the_way = touching(Body(width=box.width, height=box.height), body)
        times = crossing_times(frame, pushes, terrain.cell)
        seconds = TimeMap(start, slowness, times, self._passages(terrain, frame.body, above))
        return Course(goal=goal, terrain=terrain, map=seconds, moves=moves, in_the_way=in_the_way)

    def _watch(self) -> Floats:
        now = self._world.clock.step
        forecast = self._forecaster.forecast(self._world.snapshot(), now)
        return forecast.ahead(now, WATCHED_STEPS // self._forecaster.stride)

    @cached_property
    def _traffic(self) -> Floats:
        return self._watch()

    def _way_of(self, thing: Entity | None) -> list[Point]:
        return [(x, y) for x, y in np.unique(track(self._watch(), thing).round(), axis=0).tolist()]

    def _busyness(self, terrain: Terrain, body: Body, but: Entity | None) -> Floats:
        """By cell, the part of the time that something harmful is there."""
        rows = self._traffic[self._traffic[:, :, HARM] >= SOLID]
        doors = [door for door, _ in self._world.query(Door)]
        rows = rows[~np.isin(rows[:, THING], [*doors, SHUT_GATE, -1 if but is None else but])]
        firsts = terrain.cells(rows[:, 0] - body.width + 3, rows[:, 1] - body.height + 5)
        lasts = terrain.cells(rows[:, 2] - 3, rows[:, 3] - 3)
        (top, left), (bottom, right) = (np.divmod(c, terrain.shape[1]) for c in (firsts, lasts))
        corners = np.zeros(np.add(terrain.shape, 1), np.float32)
        for row, sign in ((top, 1), (bottom + 1, -1)):
            np.add.at(corners, (row, left), sign)
            np.add.at(corners, (row, right + 1), -sign)
        counts = corners.cumsum(axis=0).cumsum(axis=1)[:-1, :-1]
        busy: Floats = np.clip(counts / len(self._traffic), 0, 1)
        return busy

    def _passages(self, terrain: Terrain, craft: Body, above: Point) -> list[Passage]:
        def window(edges: Edges) -> Window:
            return terrain.window(*np.subtract(edges, (*above, *above)))

        passages, beyond = [], 2 * terrain.cell
        for _, (box, portal) in self._world.query(Body, Portal):
            if portal.twin is None or not (twin := self._world.find(portal.twin, Body)):
                continue
            left, top, right, bottom = by_middle(twin, craft)
            aim, exits = self._world.get(portal.twin, Portal).aim, []
            for way_x, way_y in WAYS.values() if aim == "same" else [WAYS[aim]]:
                x = (left + right) / 2 + way_x * ((right - left) / 2 + beyond)
                y = (top + bottom) / 2 + way_y * ((bottom - top) / 2 + beyond)
                exits.append(window((x - 2, y - 2, x + 2, y + 2)))
            entrance = window(by_middle(box, craft))
            passages.append(Passage(entrance=entrance, twin=portal.twin, exits=tuple(exits)))
        return passages
