"""What a world has exactly one of. Ask for them with `world.resource`."""

from collections.abc import Mapping

from msgspec import field

from components.base import Component, Effect
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH


class Clock(Component):
    """The number of the step that is running, from 1."""

    step: int = 0


class Bounds(Component):
    """The size of the field."""

    width: int = SCREEN_WIDTH
    height: int = SCREEN_HEIGHT


class Gravity(Component):
    """How strong gravity is: 1 is normal."""

    factor: float = 1.0


class Air(Component):
    """The part of its speed that a thing with Drag loses in a second."""

    thickness: float = 0.2


class Wind(Component):
    """Sideways pushes, in units/s². A gust blows for half of each period."""

    steady: float = 0.0
    gust: float = 0.0
    seconds: float = 1.0


class Blueprints(Effect):
    """The parts of every blueprint, by its name. They never change, and are only ever copied."""

    parts: Mapping[str, tuple[Component, ...]] = field(default_factory=dict)
