"""What a world has exactly one of. Ask for them with `world.resource`."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, field

from components.base import Component, Effect
from components.declarations import part
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH


class Clock(Component):
    """The number of the step that is running, from 1."""

    step: int = 0


class Bounds(Component):
    """The size of the field."""

    width: int = SCREEN_WIDTH
    height: int = SCREEN_HEIGHT


@part(files="world")
class Gravity(Component):
    """How strong gravity is, down and sideways: 1 and 0 are normal."""

    factor: Annotated[float, Meta(ge=-3, le=3, description="Below 0, it pulls up")] = 1.0
    sideways: Annotated[float, Meta(ge=-3, le=3, description="Its pull to the right")] = 0.0


@part(files="world")
class Air(Component):
    """The part of its speed that a thing with Drag loses in a second."""

    thickness: Annotated[float, Meta(ge=0, le=0.5, description="0.2 is normal")] = 0.2


@part(files="world")
class Wind(Component):
    """Sideways pushes, in units/s². A gust blows for half of each period."""

    steady: Annotated[float, Meta(ge=-200, le=200, description="To the right")] = 0.0
    gust: Annotated[float, Meta(ge=-200, le=200, description="On top of that")] = 0.0
    seconds: Annotated[float, Meta(ge=1e-6, description="From gust to gust")] = 1.0


class Blueprints(Effect):
    """The parts of every blueprint, by its name. They never change, and are only ever copied."""

    parts: Mapping[str, tuple[Component, ...]] = field(default_factory=dict)
