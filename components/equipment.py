"""What a craft can be fitted with."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Running
from components.declarations import means, part


@part()
class Fender(Component):
    """A craft that meets a wall or a deck slowly bounces off it, unharmed."""

    needs = ("Controls", "Momentum")

    speed: Annotated[
        float, Meta(ge=0, le=300, description="The fastest toward a wall that it takes, units/s")
    ] = 40.0


@part()
class Armour(Component):
    """A Deadly thing dents it instead of wrecking the craft, which is then shielded a while."""

    needs = ("Controls",)

    hits: Annotated[int, Meta(ge=0, le=100, description="That each cab can take")] = 1
    seconds: Annotated[float, Meta(ge=0.1, le=60, description="To get clear in")] = 2.0
    dents: Running[int] = 0


@part()
class Stabiliser(Component):
    """Holds a craft in the air against sideways drift."""

    needs = ("Controls", "Drag")

    brake: Annotated[
        float, Meta(ge=0, le=2000, description="While no side key is held, units/s²")
    ] = 0.0
    wind: Annotated[
        float, Meta(ge=-3, le=1, description="The share of the wind that it cancels; below 0, adds")
    ] = 0.0


@part()
class Comfort(Component):
    """Changes what riders pay for a ride in this craft."""

    needs = ("Seat",)

    rate: Annotated[float, Meta(ge=0, le=10, description="Multiplies fare and tip")] = 1.0
    tip: Annotated[float, Meta(ge=0, le=100_000, description="Cents on top of each tip")] = 0.0
    calm: Annotated[
        float, Meta(ge=-3, le=1, description="The share of a tip's melting that it stops")
    ] = 0.0


@part()
class Hook(Component):
    """Brings a job into the shift: a load, to haul to the first pad if the player cares to.

    It takes hold only while the gear is in, so that no landing picks the load up.
    """

    needs = ("Gear",)

    load: Annotated[str, means("blueprint", "What is to be hauled; it must be a load")] = "salvage"


class Job(Component):
    """On a load that a Hook has brought."""

    reach: Running[float]  # of its cable, while the gear is in
