"""Keeps the map to each goal, and finds the switch for a door that is in the way."""

from collections.abc import Callable
from math import dist

from msgspec.structs import replace

from components.base import Entity
from components.flight import Body
from components.machines import Door, Emerging, Switch
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.goals import Goal, pressing, touching
from hovercab.pilot.explorer.maps.course import Course
from hovercab.pilot.explorer.maps.crossing_times import CRUISE
from hovercab.pilot.explorer.maps.fields import fields_in
from hovercab.pilot.explorer.maps.mapmaker import Mapmaker
from hovercab.pilot.explorer.maps.time_map import NO_WAY
from systems.world import World

SHUT_DOOR, DOOR_WITH_NO_SWITCH = 40.0, 600.0  # seconds
DOORS_IN_A_ROW = 5
NEARLY_SHUT = 0.15
ON_ITS_MAPPED_WAY = 0.4  # seconds from it
MAPS_OF_ONE_GOAL = 12


class Atlas:
    def __init__(
        self, world: World, craft: Entity, maker: Mapmaker, mind_the_time: Callable[[], None]
    ) -> None:
        self._world = world
        self._craft = craft
        self._mind_the_time = mind_the_time
        self.maker = maker
        self._courses: dict[object, list[Course]] = {}

    def course(self, goal: Goal, frame: Airframe, *, shy: bool = False) -> Course:
        """To a goal; or to a switch, if the best way there is through a shut door."""
        course = self.straight(goal, frame, shy=shy)
        tried = {goal.thing}
        for _ in range(DOORS_IN_A_ROW):
            options = [
                self.straight(pressing(self._world, self._craft, switch), frame, shy=shy)
                for switch in self._switches_of(self._door_on(course, frame))
                if switch not in tried
            ]
            if not options:
                break
            nearest = min(options, key=lambda option: self.seconds(option, frame))
            course = replace(nearest, after=course.after + self.between(nearest, course))
            tried.add(course.goal.thing)
        return course

    def straight(self, goal: Goal, frame: Airframe, *, shy: bool = False) -> Course:
        """To a goal, with each shut door at a price."""
        shut = self._shut_doors()
        fields = tuple(thing for thing, _, _ in fields_in(self._world))
        made = self._courses.setdefault((goal, shut, fields, frame.mass, frame.towed, shy), [])
        for course in made:
            if not course.moves or self.between(course, course) < ON_ITS_MAPPED_WAY:
                return course
        if made and self._is_buried(made[-1]):
            return made[-1]
        self._mind_the_time()
        tolls = {d: SHUT_DOOR if self._switches_of(d) else DOOR_WITH_NO_SWITCH for d in shut}
        made[:] = [*made[-MAPS_OF_ONE_GOAL:], self.maker.make(goal, frame, tolls, shy)]
        return made[-1]

    def cell(self, course: Course, frame: Airframe) -> int:
        """From which the way begins."""
        emerging = self._world.find(self._craft, Emerging)
        if emerging and emerging.portal in course.map.exits:
            return course.map.exits[emerging.portal]
        return course.terrain.cell_at(*_place(course, frame))

    def seconds(self, course: Course, frame: Airframe) -> float:
        """From where the craft is to the goal."""
        seconds: float = course.map.seconds.item(self.cell(course, frame))
        if not course.moves:
            return seconds
        left, top, right, bottom = course.goal.edges(self._world)
        gap = dist(((left + right) / 2, (top + bottom) / 2), _place(course, frame))
        return max(seconds, gap / CRUISE)

    def between(self, start: Course, end: Course) -> float:
        """The seconds from one goal, where it is now, to another."""
        left, top, right, bottom = start.goal.edges(self._world)
        window = end.terrain.window(left, top - 2, right, bottom)
        return float(end.map.seconds.reshape(end.terrain.shape)[window].min())

    def _is_buried(self, course: Course) -> bool:
        """Whether a goal has moved to where no craft fits."""
        left, top, right, bottom = course.goal.edges(self._world)
        return not course.terrain.cell_room[course.terrain.window(left, top, right, bottom)].any()

    def _shut_doors(self) -> tuple[Entity, ...]:
        return tuple(
            thing
            for thing, (_, door) in self._world.query(Body, Door)
            if door.open == door.turned and door.gap < NEARLY_SHUT
        )

    def _switches_of(self, door: Entity | None) -> list[Entity]:
        """Those that would open it."""
        switches = self._world.query(Body, Switch)
        return [e for e, (_, switch) in switches if door in switch.doors and not switch.on]

    def _door_on(self, course: Course, frame: Airframe) -> Entity | None:
        """The first shut door on the way."""
        shut, cell = self._shut_doors(), self.cell(course, frame)
        if not shut or not SHUT_DOOR / 4 < course.map.seconds[cell] < NO_WAY:
            return None
        x, y = course.terrain.middles(course.map.whole_way(cell))
        firsts = {}
        for door in shut:
            left, top, right, bottom = touching(self._world.get(door, Body), frame.body)
            inside = (x > left + 4) & (x < right - 4) & (y > top + 2) & (y < bottom - 2)
            if inside.any():
                firsts[door] = inside.argmax()
        return min(firsts, key=firsts.__getitem__, default=None)


def _place(course: Course, frame: Airframe) -> tuple[float, float]:
    body = frame.load.body if frame.load and course.goal.for_load else frame.body
    return body.x, body.y
