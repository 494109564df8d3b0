"""What acts on a craft that comes to it."""

from typing import Annotated, Literal

from msgspec import Meta

from components.base import Component, Entity, Running
from components.declarations import link_to, means, part
from components.mask import Bitmap
from components.shapes import Way


@part("pushes", "region", group="forces")
class Field(Component):
    """Pushes whatever flies with its middle in the Body's box."""

    dx: Annotated[
        float, Meta(ge=-2000, le=2000), means("push", "Push to the right, units/s²", y="dy")
    ] = 0.0
    dy: Annotated[float, Meta(ge=-2000, le=2000, description="Push down, units/s²")] = 0.0
    pull: Annotated[
        float, Meta(ge=-2000, le=2000, description="Toward its middle, in the oval that fits it")
    ] = 0.0
    fade: Annotated[
        float, Meta(ge=0, le=1, description="The share of it that is lost by the far side")
    ] = 0.0
    on: Annotated[float, Meta(ge=0.1, le=600, description="Seconds that it works for")] = 2.0
    off: Annotated[float, Meta(ge=0, le=600, description="Seconds that it then rests for")] = 0.0
    ahead: Annotated[
        float, Meta(ge=-100_000, le=100_000, description="Seconds into that round at the start")
    ] = 0.0
    source: Annotated[
        Literal["none", "fan", "vent", "magnet"],
        Meta(description="What is drawn where the push comes from"),
    ] = "none"


@part("region", "not_flown", group="machines")
class Portal(Component):
    """A craft that flies its middle into the Body's box comes out of the twin, as fast."""

    twin: Annotated[
        Entity | None, link_to("Portal", "With none, it is only a way out", "leads_to")
    ] = None
    aim: Annotated[
        Literal["same", "left", "right", "up", "down"],
        Meta(description="Which way a craft comes out of this one"),
    ] = "same"


class Emerging(Component):
    """On a craft that has come out of a portal, and is not yet clear of it."""

    portal: Running[Entity]


@part("harms", "pushes", "region", group="forces")
class Pusher(Component):
    """Shoves a craft sideways with the Body's box, and does no harm itself."""

    shoving: Running[bool] = False


@part("harms", "touched", "vanishes", "not_flown", group="hazards")
class Stompable(Component):
    """Is removed by a craft that comes down on it with the gear out. Any other touch is deadly."""

    excludes = ("Deck",)

    bounce: Annotated[float, Meta(ge=0, le=500, description="The craft's, units/s")] = 50.0
    survives: Annotated[bool, Meta(description="It stays; a boss loses a life")] = False


@part("region", "touched", "not_flown", group="machines")
class Switch(Component):
    """Turns its doors the other way when a craft lands on its Deck or, with none, touches it."""

    doors: Annotated[tuple[Entity, ...], link_to("Door", "What it opens or shuts", "opens")] = ()
    seconds: Annotated[
        float, Meta(ge=0, le=600, description="For how long after the craft leaves; 0 is for good")
    ] = 0.0
    on: Running[bool] = False
    held: Running[bool] = False
    until: Running[int] = 0  # the step


@part("bars", "vanishes", "detailed", "not_flown", group="machines")
class Door(Component):
    """Rolls its Mask away to one side. With Scenery, that opens a way; a machine stops."""

    excludes = ("Deck",)

    way: Annotated[Way, Meta(description="The side that it opens toward")] = "up"
    open: Annotated[bool, Meta(description="Whether it is, while no switch of it is on")] = False
    opening: Annotated[float, Meta(ge=0, le=600, description="Seconds to open")] = 0.6
    shutting: Annotated[float, Meta(ge=0, le=600, description="Seconds to shut")] = 0.6
    turned: Running[bool] = False  # by a switch
    gap: Running[float] = 0.0  # 0 is shut, and 1 wide open
    whole: Running[Bitmap | None] = None  # its pixels when shut


class Stopped(Component):
    """On a machine whose Door is open: it does not push, send or lead anywhere."""


@part("repels", "pushes", "touched", "detailed", "not_flown", group="forces")
class Bouncy(Component):
    """Throws back whatever flies into its Mask, unharmed, even if it is Scenery."""

    excludes = ("Deadly", "Stompable")

    keep: Annotated[float, Meta(ge=0, le=1, description="The share of speed that is kept")] = 0.8
    kick: Annotated[
        float, Meta(ge=0, le=500, description="The least that a thing leaves at, units/s")
    ] = 0.0
    hit_at: Running[int | None] = None  # the step


@part("region", group="forces")
class Reversed(Component):
    """Mixes up the controls: a craft's own, or those of a craft with its middle in the box."""

    x: Annotated[bool, Meta(description="Left is right, and right is left")] = True
    y: Annotated[bool, Meta(description="Up is down, and down is up")] = False
    swap: Annotated[bool, Meta(description="Then left is up, right is down, and so back")] = False


class Miswired(Component):
    """On a craft whose controls are mixed up just now."""

    how: Running[tuple[bool, bool, bool]]  # as x, y and swap of Reversed
    asked: Running[tuple[int, int]]  # by its player, in this step


@part("touched", "region", "vanishes", "not_flown", group="machines")
class Pickup(Component):
    """Is taken by a craft that touches it. A rule on `Collected` says what that does."""

    excludes = ("Deck", "Scenery")
    stays_when_hidden = True

    again: Annotated[
        float, Meta(ge=0, le=3600, description="Seconds until it is back; 0 is never")
    ] = 0.0


class Taken(Component):
    """A Pickup that a craft has taken."""

    stays_when_hidden = True

    since: Running[int]
