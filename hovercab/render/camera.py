"""What a player's screen shows of the field. It only watches: nothing of it reaches the rules."""

from collections.abc import Iterator, Sequence
from math import exp, sin

from components.base import Effect, Entity
from components.flight import Body
from components.players import Garage
from components.resources import Bounds
from components.shapes import Point
from components.states import OUT_OF_PLAY, Wreck
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP, steps
from hovercab.art.edges import Edges
from hovercab.render.context import FrameContext
from hovercab.render.system import RenderSystem
from hovercab.render.view import SHAKE, View
from systems.shared.amounts import clamp
from systems.shared.boxes import centre
from systems.world import World

STIFFNESS = 5.0  # of its spring, in 1/s
LAG = 2 / STIFFNESS
LEAD_SECONDS = 0.6  # it looks as far ahead as the craft flies in this time,
MOST_LEAD = 150.0, 70.0  # up to this
FORESIGHT = 0.5  # seconds for which the scenery is wanted ahead
SCREEN = SCREEN_WIDTH, SCREEN_HEIGHT
HIDDEN = 0, TOP  # by the status bar
BERTH = 45.0  # from the screen's edge to the middle of each of several cabs
WRECK_STEPS = steps(3)

SHAKE_DECAY = 6.0  # in 1/s
SHAKE_RATES = 71, 53  # across and down, in radians/s
FAINTEST_SHAKE = 0.2
FELT_WITHIN = 200  # of the view: what happens further off neither shakes it nor throws up dust


class Camera(Effect):
    """On a player: the part of the field that they see."""

    corner: Point | None = None  # with none, it is put on the craft at once
    speed: Point = (0.0, 0.0)
    shake: float = 0.0
    # A part's system sets these in each update, for as long as they hold.
    arena: Edges | None = None  # that it stays in; before FollowCraft
    exits: tuple[Entity, ...] = ()  # that the craft may soon leap to; after FollowCraft


class FollowCraft(RenderSystem):
    """A critically damped spring draws the camera after the craft: it never swings or jerks.

    Of several, it keeps the middle.
    """

    def update(self, world: World, frame: FrameContext) -> None:
        camera, room = frame.own(world, Camera), _room(world)
        arena, camera.arena, camera.exits = camera.arena, None, ()
        if not any(room) or (camera.corner and not frame.flying):
            return
        crafts = followed(world, frame)
        is_seen = camera.corner is not None
        for craft in crafts:
            body = world.get(craft, Body)
            is_seen &= frame.view.shows(*frame.place(body), body.width, body.height)
        x, y = _kept(_corner_around(aim_at(world, frame, crafts, LAG * is_seen)), arena, room)
        vx = vy = 0.0
        if camera.corner and is_seen:  # else it is the start, a new cab, or a leap
            x, vx = sprung(camera.corner[0], camera.speed[0], x, frame.elapsed, room[0])
            y, vy = sprung(camera.corner[1], camera.speed[1], y, frame.elapsed, room[1])
        if len(crafts) > 1:
            middles = [frame.middle(world.get(it, Body)) for it in crafts]
            x, y = _kept(_holding((x, y), middles), None, room)
        camera.corner, camera.speed = (x, y), (vx, vy)
        frame.view = View(x=x, y=y)


class ShakeCamera(RenderSystem):
    """A cue in or near the view jolts the camera, which then comes to rest."""

    def update(self, world: World, frame: FrameContext) -> None:
        camera = frame.own(world, Camera)
        camera.shake *= exp(-SHAKE_DECAY * frame.elapsed)
        for cue in frame.cues:
            shake = frame.effects.reaction_to(cue.name, cue.variant).shake
            if shake > camera.shake and frame.view.shows(cue.x, cue.y, margin=FELT_WITHIN):
                camera.shake = shake


def jolt_of(world: World, camera: Camera, seconds: float) -> Point:
    """How far the picture is shaken. In a large field, it shows nothing past the edge."""
    if camera.shake <= FAINTEST_SHAKE:
        return 0.0, 0.0
    x, y = (camera.shake * sin(seconds * rate) for rate in SHAKE_RATES)
    if camera.corner:
        x, y = (
            max(min(along, corner, SHAKE), corner - room, -SHAKE)
            for along, corner, room in zip((x, y), camera.corner, _room(world), strict=True)
        )
    return x, y


def coming_corners(world: World, frame: FrameContext) -> Iterator[Point]:
    """Corners that the camera may soon have: along its way, and where the craft may leap."""
    camera = frame.own(world, Camera)
    if camera.corner is None:
        return
    (x, y), (vx, vy), room = camera.corner, camera.speed, _room(world)
    places = *camera.exits, world.get(frame.player, Garage).deck
    leaps = [_corner_around(centre(body)) for it in places if (body := world.find(it, Body))]
    for corner in ((x + vx * FORESIGHT, y + vy * FORESIGHT), *leaps):
        yield _kept(corner, None, room)


def _room(world: World) -> Point:
    """How far the camera can go, across and down."""
    bounds = world.resource(Bounds)
    return bounds.width - SCREEN_WIDTH, bounds.height - SCREEN_HEIGHT


def followed(world: World, frame: FrameContext) -> list[Entity]:
    """The crafts to keep in view. An old wreck is left behind, if others still fly."""
    if not frame.watchers:
        return [frame.craft]
    since, crafts = world.clock.step - WRECK_STEPS, frame.crafts
    return [it for it in crafts if not (w := world.find(it, Wreck)) or w.since > since] or crafts


def aim_at(world: World, frame: FrameContext, crafts: Sequence[Entity], lag: float) -> Point:
    """The spring trails its aim by `lag` seconds, so the aim is as much further on."""
    if len(crafts) == 1:
        return _ahead_of(world, frame, crafts[0], lag)
    xs, ys = zip(*(_ahead_of(world, frame, it, lag) for it in crafts), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _holding(corner: Point, middles: Sequence[Point]) -> Point:
    """The nearest corner from which all these are well in view."""
    x, y = (
        min(
            max(corner[n], max(it[n] for it in middles) + BERTH - SCREEN[n]),
            min(it[n] for it in middles) - BERTH - HIDDEN[n],
        )
        for n in (0, 1)
    )
    return x, y


def _ahead_of(world: World, frame: FrameContext, craft: Entity, lag: float) -> Point:
    body = world.get(craft, Body)
    x, y = frame.middle(body)
    if world.has_any(craft, OUT_OF_PLAY):
        return x, y
    across, down = MOST_LEAD
    dx = body.vx * lag + clamp(body.vx * LEAD_SECONDS, -across, across)
    return x + dx, y + (body.vy * lag + clamp(body.vy * LEAD_SECONDS, -down, down))


def _kept(corner: Point, arena: Edges | None, room: Point) -> Point:
    x, y = corner
    if arena:
        x, y = _in_arena(x, arena[0], arena[2], 0), _in_arena(y, arena[1], arena[3], 1)
    return clamp(x, 0, room[0]), clamp(y, 0, room[1])


def _corner_around(middle: Point) -> Point:
    return middle[0] - SCREEN_WIDTH / 2, middle[1] - (SCREEN_HEIGHT + TOP) / 2


def _in_arena(corner: float, start: float, end: float, axis: int) -> float:
    """One that fits the screen stands still: in its middle, and as clear of the bar as can be."""
    first, last = start - HIDDEN[axis], end - SCREEN[axis]
    if end - start <= SCREEN[axis]:
        return max((first + last) / 2, last)
    return min(max(corner, first), last)


def sprung(place: float, speed: float, aim: float, seconds: float, room: float) -> Point:
    """The place and speed after some time: exactly, so any rate of frames gives the same way."""
    away, fading = place - aim, exp(-STIFFNESS * seconds)
    pace = speed + STIFFNESS * away
    place = aim + (away + pace * seconds) * fading
    if not 0 <= place <= room:
        return min(max(place, 0), room), 0.0
    return place, (speed - STIFFNESS * pace * seconds) * fading
