"""What the screen shows of a large field. It only watches: nothing of it reaches the rules."""

from math import dist, exp

from components.base import Entity
from components.bosses import Boss
from components.flight import Body
from components.machines import Portal
from components.players import Garage, Owner
from components.resources import Bounds
from components.shapes import Point
from components.states import OUT_OF_PLAY
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.edges import Edges
from hovercab.render.context import FrameContext
from hovercab.render.view import SHAKE, View
from systems.shared.boxes import centre, overlap
from systems.shared.fights import arena_of
from systems.world import World

STIFFNESS = 5.0  # of its spring, in 1/s
LEAD_SECONDS = 0.6  # it looks as far ahead as the craft flies in this time,
MOST_LEAD = 150.0, 70.0  # up to this
FORESIGHT = 0.5  # seconds for which the scenery is wanted ahead
NEAR_PORTAL = 400.0
SCREEN = SCREEN_WIDTH, SCREEN_HEIGHT
HIDDEN = 0, TOP  # by the status bar


class Camera:
    """A critically damped spring draws it after the craft, so it never swings or jerks."""

    def __init__(self, world: World, craft: Entity) -> None:
        self._world = world
        self._craft = craft
        bounds = world.resource(Bounds)
        self._room = bounds.width - SCREEN_WIDTH, bounds.height - SCREEN_HEIGHT
        self._corner: Point = (0.0, 0.0)
        self.speed: Point = (0.0, 0.0)

    @property
    def view(self) -> View:
        return View(x=self._corner[0], y=self._corner[1])

    def snap(self, now: FrameContext) -> None:
        self._corner, self.speed = self._aim(now, lag=0), (0.0, 0.0)

    def follow(self, now: FrameContext, seconds: float) -> None:
        body = self._world.get(self._craft, Body)
        if not self.view.shows(*now.place(body), body.width, body.height):  # a new cab, or a portal
            self.snap(now)
            return
        aim = self._aim(now, lag=2 / STIFFNESS)
        (x, vx), (y, vy) = (
            _sprung(self._corner[n], self.speed[n], aim[n], seconds, self._room[n]) for n in (0, 1)
        )
        self._corner, self.speed = (x, y), (vx, vy)

    def bearable(self, jolt: Point) -> Point:
        """As much of it as shows nothing past the field's edge."""
        x, y = (
            max(min(along, corner, SHAKE), corner - room, -SHAKE)
            for along, corner, room in zip(jolt, self._corner, self._room, strict=True)
        )
        return x, y

    def coming(self) -> list[Point]:
        """Corners that it may soon have: further along its way, and where the craft may jump."""
        world = self._world
        craft = self._world.get(self._craft, Body)
        (x, y), (vx, vy) = self._corner, self.speed
        exits = [
            world.find(portal.twin, Body)
            for _, (body, portal) in world.query(Body, Portal)
            if portal.twin is not None and dist(centre(body), centre(craft)) < NEAR_PORTAL
        ]
        garage = world.get(world.get(self._craft, Owner).player, Garage)
        jumps = (body for body in (*exits[:2], world.find(garage.deck, Body)) if body)
        ahead = self._kept((x + vx * FORESIGHT, y + vy * FORESIGHT), None)
        return [ahead, *(self._kept(_corner_around(centre(body)), None) for body in jumps)]

    def _aim(self, now: FrameContext, lag: float) -> Point:
        """The spring trails its aim by `lag` seconds, so the aim is as much further on."""
        body = self._world.get(self._craft, Body)
        still = any(self._world.find(self._craft, state) for state in OUT_OF_PLAY)
        x, y = (
            speed * lag + min(max(speed * LEAD_SECONDS, -most), most)
            for speed, most in zip((0, 0) if still else (body.vx, body.vy), MOST_LEAD, strict=True)
        )
        middle = now.middle(body)
        return self._kept(_corner_around((middle[0] + x, middle[1] + y)), arena_around(now))

    def _kept(self, corner: Point, arena: Edges | None) -> Point:
        x, y = (
            _in_arena(corner[n], arena[n], arena[n + 2], n) if arena else corner[n] for n in (0, 1)
        )
        return min(max(x, 0), self._room[0]), min(max(y, 0), self._room[1])


def arena_around(now: FrameContext) -> Edges | None:
    """The view stays in it, while the craft is there and its boss fights."""
    for _, (boss,) in now.world.query(Boss):
        box = arena_of(now.world, boss)
        if boss.fighting and overlap(box, now.world.get(now.craft, Body)):
            return box.x, box.y, box.x + box.width, box.y + box.height
    return None


def _corner_around(middle: Point) -> Point:
    return middle[0] - SCREEN_WIDTH / 2, middle[1] - (SCREEN_HEIGHT + TOP) / 2


def _in_arena(corner: float, start: float, end: float, axis: int) -> float:
    """One that fits the screen stands still: in its middle, and as clear of the bar as can be."""
    first, last = start - HIDDEN[axis], end - SCREEN[axis]
    if end - start <= SCREEN[axis]:
        return max((first + last) / 2, last)
    return min(max(corner, first), last)


def _sprung(place: float, speed: float, aim: float, seconds: float, room: float) -> Point:
    """The place and speed after some time: exactly, so any rate of frames gives the same way."""
    away, fading = place - aim, exp(-STIFFNESS * seconds)
    pace = speed + STIFFNESS * away
    place = aim + (away + pace * seconds) * fading
    if not 0 <= place <= room:
        return min(max(place, 0), room), 0.0
    return place, (speed - STIFFNESS * pace * seconds) * fading
