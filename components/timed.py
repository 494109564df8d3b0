"""What changes by the clock: it comes and goes, or goes slowly from one state to another."""

from typing import Annotated, Literal

from msgspec import Meta

from components.base import Component, Entity, Running
from components.declarations import part
from components.shapes import Point


class Intermittent(Component):
    """The fields of a part that is on for a while, and then off."""

    on: Annotated[float, Meta(ge=0.1, le=600, description="Seconds that it is on for")] = 2.0
    off: Annotated[float, Meta(ge=0, le=600, description="Seconds that it is then off for")] = 0.0
    ahead: Annotated[
        float, Meta(ge=-100_000, le=100_000, description="Seconds into that round at the start")
    ] = 0.0


class Aimed(Intermittent):
    """The fields of a part that shines one way, and may turn."""

    angle: Annotated[
        float, Meta(ge=-360, le=360, description="Degrees clockwise: 0 is right, and 90 down")
    ] = 0.0
    turn: Annotated[float, Meta(ge=-180, le=180, description="Degrees a second, clockwise")] = 0.0
    sweep: Annotated[
        float, Meta(ge=0, le=360, description="It turns back after so many degrees; 0 is never")
    ] = 0.0


@part("vanishes", "not_flown", "not_sent", group="scenery")
class Blink(Intermittent):
    """Is there for a while, and then hidden. Its outline shows for a second before it is back."""

    excludes = ("Lock",)
    stays_when_hidden = True

    off: Annotated[float, Meta(ge=0, le=600, description="Seconds that it is then off for")] = 2.0


@part("region", "costly", "not_flown", "not_sent", group="hazards")
class Beam(Aimed):
    """Shines a deadly ray from its middle to the first solid thing. It aims for a second first."""

    turn: Annotated[float, Meta(ge=-90, le=90, description="Degrees a second, clockwise")] = 0.0
    reach: Annotated[float, Meta(ge=1, le=1000, description="Its greatest length")] = 700.0
    turned: Running[float] = 0.0  # degrees, there and back
    aimed: Running[int] = 0  # steps for which it has shown its line
    length: Running[float] = 0.0


class Ray(Component):
    """The deadly pixels of a Beam, which are an entity of their own while it burns."""

    source: Running[Entity]
    ends: Running[tuple[Point, Point] | None] = None  # that its Mask was made for


class Gradual(Component):
    """The fields of a part that makes a slow change, easing at both ends."""

    seconds: Annotated[float, Meta(ge=0.1, le=3600, description="That the change takes")] = 4.0
    wait: Annotated[float, Meta(ge=0, le=3600, description="Seconds before each change")] = 0.0
    returns: Annotated[bool, Meta(description="It changes back, and so on for ever")] = True
    elapsed: Running[int] = 0  # steps
    origin: Running[Point | None] = None  # what it changes from, once it has begun


@part("detailed", group="scenery")
class Grow(Gradual):
    """Grows or shrinks, picture and mask alike, by at most 120 units a second."""

    wide: Annotated[float, Meta(ge=0.05, le=50, description="Times its first width")] = 2.0
    tall: Annotated[float, Meta(ge=0.05, le=50, description="Times its first height")] = 2.0
    anchor: Annotated[
        Literal["middle", "left", "right", "top", "bottom"],
        Meta(description="What stays in its place; of a craft, the feet always do"),
    ] = "middle"


@part("floods", "region", "not_flown", "not_sent", group="forces")
class Tide(Gradual):
    """Takes the sea to the top of its Body. With no sea, one rises from the field's bottom."""

    risen: Running[float] = 0.0  # its own share of where the sea is


@part("region", "not_flown", "not_sent", group="forces")
class GravityDial(Gradual):
    """Turns the whole field's gravity to another strength and direction."""

    factor: Annotated[float, Meta(ge=0, le=3, description="The strength: 1 is normal")] = 1.0
    angle: Annotated[
        float, Meta(ge=-360, le=360, description="Degrees from down: 90 is right, and 180 up")
    ] = 0.0
    added: Running[Point] = (0.0, 0.0)  # its own share of gravity, sideways and down
