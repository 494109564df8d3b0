"""Other ways for a craft to fly."""

from typing import Annotated, Literal

from msgspec import Meta

from components.base import Component, Running
from components.declarations import means, part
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
    slope: Annotated[
        float, Meta(ge=0, le=0.1, description="Added to the camber by each degree of attack")
    ] = 0.0
    stall: Annotated[
        float, Meta(ge=1, le=90, description="With a slope, the lift is lost past this attack")
    ] = 20.0
    elevator: Annotated[
        float, Meta(ge=0, le=45, description="Degrees by which up and down pitch them")
    ] = 0.0
    pitch: Running[float] = 0.0  # in degrees, nose up
    attack: Running[float] = 0.0  # in degrees, between them and the way of flight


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


@part()
class Booster(Component):
    """A burner that pushes one way, however the thing leans. It burns Fuel, if there is a tank."""

    needs = ("Momentum",)

    dx: Annotated[
        float, Meta(ge=-2000, le=2000), means("push", "Push to the right, units/s²", y="dy")
    ] = 0.0
    dy: Annotated[float, Meta(ge=-2000, le=2000, description="Push down, units/s²")] = 0.0
    mirrors: Annotated[bool, Meta(description="`dx` is the way that it faces")] = False
    key: Annotated[
        Literal["none", "up", "down", "left", "right"],
        Meta(description="That fires it; with none, it burns all through a flight"),
    ] = "none"
    burn: Annotated[float, Meta(ge=0, le=1000, description="Fuel a second")] = 2.0
    firing: Running[float] = 0.0  # 0 to 1
