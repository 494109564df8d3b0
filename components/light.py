"""Light and darkness. They are only seen: no rule heeds them, but for a Lookout's."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from components.base import Component, Entity, Running
from components.declarations import part
from components.timed import Aimed

Tint: TypeAlias = Literal[
    "warm", "white", "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink"
]


@part(files="world")
class Darkness(Component):
    """How dark the scenery is, where no light falls on it."""

    level: Annotated[float, Meta(ge=0, le=1, description="0 is day, and 1 a blackout")] = 0.0


@part(group="scenery")
class Light(Aimed):
    """Lights up the dark, as far as the first solid thing. It turns round with its thing."""

    colour: Annotated[Tint, Meta(description="Of the light")] = "warm"
    reach: Annotated[float, Meta(ge=10, le=750, description="How far it shines")] = 110.0
    power: Annotated[float, Meta(ge=0, le=1, description="How bright it is; 0 is off")] = 1.0
    spread: Annotated[
        float, Meta(ge=5, le=360, description="The width of its cone in degrees; 360 is all round")
    ] = 360.0
    flicker: Annotated[float, Meta(ge=0, le=1, description="The share of it that wavers")] = 0.0
    shadows: Annotated[bool, Meta(description="Solid things stop it")] = True
    dx: Annotated[float, Meta(ge=-500, le=500, description="Right of its thing's middle")] = 0.0
    dy: Annotated[float, Meta(ge=-500, le=500, description="Below its thing's middle")] = 0.0
    source: Annotated[
        Literal["bulb", "bolt", "none"], Meta(description="What is drawn where it comes from")
    ] = "bulb"


@part("not_flown", "not_sent", group="hazards")
class Lookout(Component):
    """Spots a craft that moves in its Light, if that has half its power. A rule says what then."""

    needs = ("Light",)

    speed: Annotated[
        float, Meta(ge=0, le=1000, description="A slower craft passes for still, units/s")
    ] = 35.0
    seconds: Annotated[float, Meta(ge=0, le=60, description="That it takes to be sure")] = 0.6
    doubts: Running[tuple[tuple[Entity, int], ...]] = ()  # crafts, with steps of being seen to move
