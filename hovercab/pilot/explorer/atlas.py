"""Makes the map to each goal, and finds the switch for a door that is in the way."""

from math import inf

import numpy as np
from msgspec.structs import replace

from components.base import Entity, Value
from components.flight import Body
from components.machines import Door, Emerging, Portal, Switch
from components.shapes import WAYS, Point
from components.units import STEP, steps
from hovercab.pilot.arrays import Floats
from hovercab.pilot.chart import AMPLE_ROOM
from hovercab.pilot.explorer import goals
from hovercab.pilot.explorer.air import Currents, fields_in
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.goals import Edges, Goal
from hovercab.pilot.explorer.outlook import (
    HARM,
    SHUT_GATE,
    SOLID,
    THING,
    Lookout,
    Outlook,
    is_still,
    track,
)
from hovercab.pilot.explorer.paces import CRUISE, paces_of
from hovercab.pilot.explorer.terrain import Terrain
from hovercab.pilot.explorer.timemap import NO_WAY, Passage, TimeMap, Window
from systems.world import World

BESIDE_A_WALL, IN_A_LANE, ALWAYS_BUSY = 1.0, 8.0, 30.0  # how much slower a place counts
SHUT_DOOR, DOOR_WITH_NO_SWITCH = 40.0, 600.0  # seconds
DOORS_IN_A_ROW = 5
WATCHED_STEPS = steps(20)


class Course(Value):
    """The goal of the moment, and the ways to it."""

    goal: Goal
    terrain: Terrain
    map: TimeMap
    moves: bool
    in_the_way: Edges | None  # where the goal's own thing would be hit, from its corner
    after: float = 0.0  # seconds from there to the end of the errand

    def seconds(self, x: Floats, y: Floats, across: Floats, down: Floats) -> Floats:
        """From places in the field, which are also given from the corner of the goal's thing."""
        seconds: Floats = self.map.seconds.take(self.terrain.cells(x, y))
        if not self.moves:
            return seconds
        left, top, right, bottom = self.goal.box
        gap = np.hypot(across - (left + right) / 2, down - (top + bottom) / 2)
        if self.in_the_way:  # from below, the way leads round one end
            left, top, right, _ = self.in_the_way
            middle, half = (left + right) / 2, (right - left) / 2
            round_it = np.abs(half - np.abs(across - middle)) + (down - top) + half + 30
            gap = np.where(down > top + 0.5, round_it, gap)
        seconds = np.maximum(seconds, gap / CRUISE) + np.minimum(seconds, gap / CRUISE) / 4
        return seconds

    def longest_walk(self, rider: Point) -> float:
        (left, _, right, _), (x, pace) = self.goal.box, rider
        return max(abs(left - x), abs(right - x)) / pace / 2


class Atlas:
    def __init__(self, world: World, spare: World, craft: Entity, lookout: Lookout) -> None:
        self._world, self._spare, self._craft, self._lookout = world, spare, craft, lookout
        body = world.get(craft, Body)
        self.terrain = Terrain(spare, craft)
        self.currents = Currents(self.terrain, body.width, body.height)
        self._terrains = {craft: self.terrain}
        self._courses: dict[object, list[Course]] = {}
        self._traffic = self._watch()

    def course(self, goal: Goal, frame: Airframe, *, shy: bool = False) -> Course:
        """To a goal; or to a switch, if the best way there is through a shut door."""
        course, tried = self.straight(goal, frame, shy=shy), {goal.thing}
        for _ in range(DOORS_IN_A_ROW):
            door = self._door_on(course, frame)
            switches = [switch for switch in self._switches_of(door) if switch not in tried]
            if not switches:
                break
            pressings = [goals.pressing(self._world, self._craft, switch) for switch in switches]
            options = [self.straight(pressing, frame, shy=shy) for pressing in pressings]
            nearest = min(options, key=lambda option: self.seconds(option, frame))
            after = course.after + self.between(nearest, course)
            course = replace(nearest, after=after)
            tried.add(course.goal.thing)
        return course

    def straight(self, goal: Goal, frame: Airframe, *, shy: bool = False) -> Course:
        """To a goal, with each shut door at a price."""
        shut, fields = self._shut_doors(), tuple(thing for thing, _, _ in fields_in(self._world))
        made = self._courses.setdefault((goal, shut, fields, frame.mass, frame.towed, shy), [])
        for course in made:
            if not course.moves or self.between(course, course) < 0.4:
                return course
        made.append(self._make(goal, frame, shut, shy))
        return made[-1] if len(made) < 12 else made.pop(0)

    def cell(self, course: Course, frame: Airframe) -> int:
        """From which the way begins."""
        emerging = self._world.find(self._craft, Emerging)
        if emerging and emerging.portal in course.map.exits:
            return course.map.exits[emerging.portal]
        body = frame.load[1] if frame.load and course.goal.for_load else frame.body
        return course.terrain.cell_at(body.x, body.y)

    def seconds(self, course: Course, frame: Airframe) -> float:
        """From where the craft is to the goal."""
        seconds: float = course.map.seconds.item(self.cell(course, frame))
        if course.moves:
            body = frame.load[1] if frame.load and course.goal.for_load else frame.body
            x, y = self.spot(course.goal)
            return max(seconds, float(np.hypot(x - body.x, y - body.y)) / CRUISE)
        return seconds

    def between(self, start: Course, end: Course) -> float:
        """The seconds from one goal, where it is now, to another."""
        left, top, right, bottom = start.goal.box
        x, y = self.corner(start.goal)
        window = end.terrain.window(x + left, y + top - 2, x + right, y + bottom)
        return float(end.map.seconds.reshape(end.terrain.shape)[window].min())

    def corner(self, goal: Goal) -> Point:
        body = None if goal.thing is None else self._world.get(goal.thing, Body)
        return (body.x, body.y) if body else (0.0, 0.0)

    def spot(self, goal: Goal) -> Point:
        (left, top, right, bottom), (x, y) = goal.box, self.corner(goal)
        return x + (left + right) / 2, y + (top + bottom) / 2

    def portals(self, body: Body) -> list[Edges]:
        """For the corner of a body of this size."""
        boxes = self._world.query(Body, Portal)
        return [_by_middle(box, body) for _, (box, portal) in boxes if portal.twin is not None]

    def _make(self, goal: Goal, frame: Airframe, shut: tuple[Entity, ...], shy: bool) -> Course:
        world = self._world
        subject, body = (
            frame.load[:2] if frame.load and goal.for_load else (self._craft, frame.body)
        )
        if subject not in self._terrains:
            self._lookout.begin(world.snapshot())
            self._terrains[subject] = Terrain(self._spare, subject)
        terrain = self._terrains[subject]
        moves = goal.thing is not None and not is_still(world, goal.thing)

        room = terrain.cell_room
        slowness = np.where(room > 0, 1 + BESIDE_A_WALL * (1 - room / AMPLE_ROOM) ** 2, inf)
        # The cells of the craft, for each of the subject's.
        dx, dy = 0.0, 0.0
        if frame.load and goal.for_load:
            dx, dy = (body.width - frame.body.width) / 2, -frame.body.height - frame.load[2].cable
        cells = self.terrain.cells(terrain.xs + dx, terrain.ys + dy)
        slowness[self.terrain.cell_room.take(cells) == 0] *= ALWAYS_BUSY
        busy = self._busyness(terrain, body, goal.thing)
        slowness *= 1 + 2 * busy**2 + ALWAYS_BUSY * (busy > 0.98) + IN_A_LANE * shy * (busy > 0)
        pushes = self.currents.of(fields_in(world)).take(cells, axis=1)
        paces = paces_of(frame, pushes, terrain.cell)
        for door in shut:
            box = world.get(door, Body)
            window = terrain.window(*_touching(box, body))
            price = SHUT_DOOR if self._switches_of(door) else DOOR_WITH_NO_SWITCH
            thickness = min(box.width + body.width, box.height + body.height)
            slowness[window] *= price * CRUISE / thickness

        start = np.full(terrain.shape, inf)
        left, top, right, bottom = goal.box
        for x, y in self._places(goal) if moves else [self.corner(goal)]:
            start[terrain.window(x + left, y + top - 1, x + right, y + bottom - 1)] = 0
        start[room == 0] = inf
        in_the_way = None
        if goal.thing is not None and goal.is_flat and moves:
            box = world.get(goal.thing, Body)
            in_the_way = -body.width, -body.height, box.width, box.height
        return Course(
            goal=goal,
            terrain=terrain,
            map=TimeMap(start, slowness, paces, self._passages(terrain, frame.body, dx, dy)),
            moves=moves,
            in_the_way=in_the_way,
        )

    def _watch(self) -> Floats:
        world = self._world
        outlook = Outlook(self._lookout, world.snapshot(), world.clock.step)
        table = outlook.ahead(world.clock.step, WATCHED_STEPS // self._lookout.stride)
        return table[:: max(1, round(0.1 / STEP) // self._lookout.stride)]

    def _places(self, goal: Goal) -> list[Point]:
        seen = track(self._watch(), goal.thing).round()
        return [self.corner(goal), *map(tuple, np.unique(seen, axis=0).tolist())]

    def _busyness(self, terrain: Terrain, body: Body, but: Entity | None) -> Floats:
        """By cell, the part of the time that something harmful is there."""
        rows = self._traffic[self._traffic[:, :, HARM] >= SOLID]
        doors = [door for door, _ in self._world.query(Door)]
        rows = rows[~np.isin(rows[:, THING], [*doors, SHUT_GATE, -1 if but is None else but])]
        edges = np.zeros(np.add(terrain.shape, 1), np.float32)
        firsts = terrain.cells(rows[:, 0] - body.width + 3, rows[:, 1] - body.height + 5)
        lasts = terrain.cells(rows[:, 2] - 3, rows[:, 3] - 3)
        (top, left), (bottom, right) = (np.divmod(c, terrain.shape[1]) for c in (firsts, lasts))
        for row, sign in ((top, 1), (bottom + 1, -1)):
            np.add.at(edges, (row, left), sign)
            np.add.at(edges, (row, right + 1), -sign)
        counts = edges.cumsum(axis=0).cumsum(axis=1)[:-1, :-1]
        busy: Floats = np.clip(counts / len(self._traffic), 0, 1)
        return busy

    def _passages(self, terrain: Terrain, craft: Body, dx: float, dy: float) -> list[Passage]:
        def window(left: float, top: float, right: float, bottom: float) -> Window:
            return terrain.window(left - dx, top - dy, right - dx, bottom - dy)

        passages, beyond = [], 2 * terrain.cell
        for _, (box, portal) in self._world.query(Body, Portal):
            if portal.twin is None or not (twin := self._world.find(portal.twin, Body)):
                continue
            left, top, right, bottom = _by_middle(twin, craft)
            aim = self._world.get(portal.twin, Portal).aim
            exits = []
            for way_x, way_y in WAYS.values() if aim == "same" else [WAYS[aim]]:
                x = (left + right) / 2 + way_x * ((right - left) / 2 + beyond)
                y = (top + bottom) / 2 + way_y * ((bottom - top) / 2 + beyond)
                exits.append(window(x - 2, y - 2, x + 2, y + 2))
            entrance = window(*_by_middle(box, craft))
            passages.append(Passage(entrance=entrance, twin=portal.twin, exits=tuple(exits)))
        return passages

    def _shut_doors(self) -> tuple[Entity, ...]:
        doors = self._world.query(Body, Door)
        return tuple(e for e, (_, door) in doors if door.open == door.turned and door.gap < 0.15)

    def _switches_of(self, door: Entity | None) -> list[Entity]:
        switches = self._world.query(Body, Switch)
        return [e for e, (_, switch) in switches if door in switch.doors and not switch.on]

    def _door_on(self, course: Course, frame: Airframe) -> Entity | None:
        """The first shut door on the way, through portals too."""
        shut, cell = self._shut_doors(), self.cell(course, frame)
        if not shut or not SHUT_DOOR / 4 < course.map.seconds[cell] < NO_WAY:
            return None
        x, y = course.terrain.middles(course.map.whole_way(cell))
        firsts = {}
        for door in shut:
            left, top, right, bottom = _touching(self._world.get(door, Body), frame.body)
            inside = (x > left + 4) & (x < right - 4) & (y > top + 2) & (y < bottom - 2)
            if inside.any():
                firsts[door] = inside.argmax()
        return min(firsts, key=firsts.__getitem__, default=None)


def _touching(box: Body, body: Body) -> Edges:
    """The corners at which a body touches a box."""
    return box.x - body.width, box.y - body.height, box.x + box.width, box.y + box.height


def _by_middle(box: Body, body: Body) -> Edges:
    """The corners at which a body's middle is in a box."""
    left, top = box.x - body.width / 2, box.y - body.height / 2
    return left, top, left + box.width, top + box.height
