"""What goes its own way. These add up: a ferry that swings bobs as it sails."""

from math import inf
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from components.base import Component, Entity, Running, Value
from components.declarations import link_to, means, part
from components.shapes import Distance, Point, Way

Offsets: TypeAlias = tuple[tuple[Distance, Distance], ...]
BirdPose: TypeAlias = tuple[Literal["side", "away", "dive"], int]  # and which of its four pictures

POSES_A_SECOND = 12
BIRD_POSES: tuple[BirdPose, ...] = (
    *(("side", beat) for beat in range(4)),
    *(("away", beat % 4) for beat in range(28)),
    *(("dive", beat) for beat in range(4)),
)


class Timetable(Value):
    """A ferry's round. A leg is its x, y, dx and dy, and seconds of easing and at full speed."""

    basis: tuple[Offsets, bool, float, float, float]  # the fields that it was worked out from
    legs: tuple[tuple[float, float, float, float, float, float], ...]
    begins: tuple[float, ...]  # the wait before each leg
    seconds: float  # of the whole round


@part("travels", "not_flown", group="scenery")
class Ferry(Component):
    """Follows a path, there and back or round and round. With a Deck, it carries passengers."""

    path: Annotated[
        Offsets, Meta(min_length=1, max_length=50), means("path", "Its stops, from where it is put")
    ] = ((160.0, 0.0),)
    speed: Annotated[float, Meta(ge=1, le=500, description="Between stops, units/s")] = 30.0
    ease: Annotated[float, Meta(ge=0, le=60, description="Seconds to gather speed or lose it")] = 1
    wait: Annotated[float, Meta(ge=0, le=600, description="Seconds at each stop")] = 0.0
    loop: Annotated[bool, Meta(description="From the last stop, go straight to the start")] = False
    ahead: Annotated[
        float, Meta(ge=-100_000, le=100_000, description="Seconds into its way at the start")
    ] = 0.0
    tempo: Annotated[float, Meta(ge=0, le=100, description="Of its own clock; 0 stops it")] = 1.0
    elapsed: Running[float] = 0.0  # in steps
    offset: Running[Point] = (0.0, 0.0)
    timetable: Running[Timetable | None] = None


@part("travels", "turns", "not_flown", group="life")
class Patrol(Component):
    """Goes straight on, and turns at a wall, a ledge or another patroller."""

    speed: Annotated[float, Meta(ge=1, le=240, description="Units/s")] = 24.0
    heading: Annotated[Way, Meta(description="Which way it goes first")] = "right"
    walks: Annotated[
        bool, Meta(description="Going sideways, it drops to the ground and keeps to it")
    ] = True
    beat: Annotated[float, Meta(ge=1, description="It also turns after going this far")] = inf
    gone: Running[float] = 0.0  # since it last turned
    walked: Running[float] = 0.0  # in all; legs move by this
    clear: Running[float] = 0.0  # how much further it can go before it must look again


@part("travels", "turns", "not_flown", group="life")
class Bird(Component):
    """Sits on a perch, and flies to another when a craft is coming."""

    perches: Annotated[
        Offsets,
        Meta(min_length=1, max_length=50),
        means("places", "The others, from where it is put"),
    ] = ((80.0, 0.0),)
    near: Annotated[float, Meta(ge=1, le=1000, description="How near it lets a craft come")] = 45.0
    arc: Annotated[float, Meta(ge=-1000, le=1000, description="How high its way is raised")] = 50.0
    finds: Annotated[
        float, Meta(ge=0, le=640, description="If not 0, its perches are the ledges this near")
    ] = 0.0
    trapped_until: Running[int] = 0  # the step in which it looks for a way out again
    perch: Running[int] = 0  # that it is on, or is bound for; 0 is where it was put
    left_perch: Running[int] = 0
    left_at: Running[int | None] = None  # the step
    offset: Running[Point] = (0.0, 0.0)


@part("travels", "turns", "not_flown", group="life")
class Chase(Component):
    """Goes after a craft or another thing, through walls. With nothing to chase, it goes home."""

    target: Annotated[Entity | None, link_to("Body", "With none, the nearest craft")] = None
    speed: Annotated[float, Meta(ge=0, le=1000, description="Its fastest, units/s")] = 50.0
    push: Annotated[
        float, Meta(ge=1, description="How hard it steers, units/s²; with little, it overshoots")
    ] = inf
    sight: Annotated[float, Meta(ge=0, description="It ignores what is further away")] = inf
    behind: Annotated[
        float, Meta(ge=0, le=20, description="It makes for where that was so many seconds ago")
    ] = 0.0
    waits: Annotated[bool, Meta(description="It stops while that stands on a deck")] = False
    velocity: Running[Point] = (0.0, 0.0)
    trail: Running[bytes] = b""  # the target's middle in each step, oldest first, packed
    offset: Running[Point] = (0.0, 0.0)


@part("travels", "not_flown", group="scenery")
class Mounted(Component):
    """Is fixed to another thing, and goes where it goes."""

    on: Annotated[Entity | None, link_to("Body", "What carries it", "carried_by")] = None
    seen_at: Running[Point] = (0.0, 0.0)  # where that was, a step ago
