"""Other ways for a craft to fly."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Running
from components.declarations import part
from components.mask import Poses


@part("lifts")
class Balloon(Component):
    """Floats on hot air. Up and down turn the burner, which stays where it is left."""

    needs = ("Controls", "Fuel", "Momentum")

    rise: Annotated[
        float, Meta(ge=1, le=600, description="Climb for a whole throttle too much, units/s")
    ] = 220.0
    sink: Annotated[
        float, Meta(ge=1, le=600, description="Descent for a whole throttle too little, units/s")
    ] = 130.0
    turn: Annotated[
        float, Meta(ge=0.05, le=10, description="How far a key turns the throttle in a second")
    ] = 0.6
    burn: Annotated[float, Meta(ge=0, le=1000, description="Fuel a second at full throttle")] = 2.0
    grip: Annotated[
        float, Meta(ge=0, le=20, description="How soon it takes on the air's speed, 1/s")
    ] = 1.5
    throttle: Annotated[float, Meta(ge=0, le=1, description="The setting at the start")] = 0.25
    settings: Running[tuple[float, ...]] = ()  # those that it has yet to answer to, oldest first
    climbs: Running[tuple[float, ...]] = ()  # of the last second
    climb: Running[float] = 0.0  # the part of its speed that comes from them


@part()
class Wings(Component):
    """Lift, of density × area × camber × vx². A dive gathers speed, and a climb spends it."""

    needs = ("Momentum",)

    density: Annotated[float, Meta(ge=0, le=10, description="Of the air")] = 1.2
    area: Annotated[float, Meta(ge=0, le=10, description="Of the wings")] = 0.16
    camber: Annotated[float, Meta(ge=0, le=1, description="How curved they are")] = 0.04


@part()
class Tilt(Component):
    """The side jets lean it. It must be near level to land."""

    needs = ("Thrusters",)

    degrees: Annotated[int, Meta(ge=1, le=30, description="The lean with a jet wide open")] = 12
    rate: Annotated[float, Meta(ge=1, le=720, description="Degrees a second")] = 24.0
    level: Annotated[float, Meta(ge=0, le=30, description="The most that it can land with")] = 3.0
    angle: Running[float] = 0.0  # in degrees, clockwise
    stance: Running[float] = 0.0  # it leans over the foot that is this far from its middle
    poses: Running[tuple[Poses, ...]] = ()  # for each whole degree from -degrees; only ever read
