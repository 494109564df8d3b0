"""What a craft hauls."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Effect, Entity, Running
from components.declarations import means, part
from components.shapes import Point


@part("collides", "detailed", "not_flown", "not_sent", group="loads")
class Tow(Component):
    """A load. A craft that flies close over it takes it on a cable, and it must hit nothing."""

    brings = ("Momentum", "Weight", "Drag", "Lock")

    goal: Annotated[
        Annotated[int, Meta(ge=1, le=9)] | None,
        means("pad", "The pad to set it down on; the gate is shut until it is there"),
    ] = None
    cable: Annotated[float, Meta(ge=10, le=300, description="Its length")] = 44.0
    reach: Annotated[
        float, Meta(ge=4, le=300, description="It is hitched when a craft's belly is this near")
    ] = 22.0
    weight: Annotated[float, Meta(ge=0.01, le=5, description="As a share of the craft's")] = 0.35
    hard: Annotated[
        float, Meta(ge=1, le=1000, description="The fastest that it can be set down, units/s")
    ] = 60.0
    cabs: Annotated[
        int, Meta(ge=1, le=4, description="It stirs only when so many have hitched it, or all")
    ] = 1
    craft: Running[Entity | None] = None  # that it hangs from
    helpers: Running[tuple[Entity, ...]] = ()  # that hitched it after that one
    resting: Running[bool] = False
    delivered: Running[bool] = False
    ground: Running[Entity | None] = None  # the deck that it last rested on, if any
    spot: Running[Point] = (0.0, 0.0)  # where, from that deck's corner or else the field's


class Footing(Effect):
    """Where a load last met the scenery. It holds while the pixels are as they were then."""

    pixels: object = None  # the load's and the scenery's, with their places
    y: float | None = None
