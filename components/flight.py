"""What a craft is made of."""

from math import inf
from typing import Annotated

from msgspec import Meta

from components.base import Component, Running
from components.declarations import live, part

FULL = 100  # a jet wide open, as Controls count


def clamped(lever: int) -> int:
    """One of a Controls' figures, within its range. What is no number is 0."""
    return lever if -FULL <= lever <= FULL else FULL if lever > 0 else -FULL if lever < 0 else 0


@part("reserved")
class Body(Component):
    """A box in the field. Its position is its top left corner."""

    width: Annotated[float, Meta(ge=0, le=6400, description="Width of the box")] = 0.0
    height: Annotated[float, Meta(ge=0, le=4000, description="Height of the box")] = 0.0
    x: Running[float] = 0.0
    y: Running[float] = 0.0
    vx: Annotated[float, live("Speed to the right, units/s", -1000, 1000)] = 0.0
    vy: Annotated[float, live("Speed down, units/s", -1000, 1000)] = 0.0
    previous_x: Running[float] = 0.0  # before this step's move
    previous_y: Running[float] = 0.0
    faces_left: Running[bool] = False
    travelled: Running[int] = 0  # the step in which it last went its own way


@part("reserved", "collides", "detailed", "not_sent", group="crafts")
class Controls(Component):
    """What is asked of a craft in one step: the only way into the rules."""

    x: Running[int] = 0  # per cent of a side jet; negative is left
    y: Running[int] = 0  # per cent of the main jet if negative, else of the roof jet
    gear: Running[bool] = False  # the gear key went down in this step


@part("reserved")
class Momentum(Component):
    """Moves by its own speed, between the field's side edges."""


@part("reserved")
class Weight(Component):
    """Gravity pulls it."""

    needs = ("Momentum",)

    fall_limit: Annotated[float, Meta(gt=0, description="Fastest fall, units/s")] = inf


@part("reserved")
class Drag(Component):
    """The air slows it, and the wind pushes it."""

    needs = ("Momentum",)


@part("reserved", "lifts")
class Thrusters(Component):
    """Jets that answer to Controls, and burn Fuel."""

    needs = ("Controls", "Fuel", "Momentum")

    up: Annotated[float, Meta(ge=1, le=2000, description="Push of the main jet, units/s²")]
    side: Annotated[float, Meta(ge=0, le=2000, description="Push of a side jet, units/s²")] = 0.0
    down: Annotated[float, Meta(ge=0, le=2000, description="Push of the roof jet, units/s²")] = 0.0
    burn: Annotated[
        float,
        Meta(ge=0, le=1000, description="Fuel a second for a push as strong as the main jet's"),
    ] = 0.0
    sound: Annotated[str, Meta(description="A loop in `sounds/`, in place of the usual jets'")] = ""
    load: Running[float] = 0.0  # what is aboard, as a share of the craft's own weight
    firing_x: Running[float] = 0.0  # -1 to 1, signed as Controls are
    firing_y: Running[float] = 0.0


@part("reserved")
class Fuel(Component):
    """A tank. It starts full."""

    capacity: Annotated[float, Meta(gt=0, le=100_000, description="What the tank holds")]
    low: Annotated[float, Meta(ge=0, description="The warning comes below this level")] = 0.0
    level: Annotated[float, live("What is in the tank", 0, 100_000)] = inf
    warned: Running[bool] = False
    empty_steps: Running[int] = 0  # toward being towed away

    def __post_init__(self) -> None:
        self.level = min(self.level, self.capacity)


@part("reserved")
class Gear(Component):
    """Legs to land on. They fold away, for less drag."""

    needs = ("Controls", "Momentum")

    soft: Annotated[float, Meta(ge=1, le=1000, description="Fastest soft landing, units/s")]
    hard: Annotated[
        float, Meta(ge=1, le=1000, description="Fastest landing that is no crash, units/s")
    ]
    seconds: Annotated[float, Meta(ge=0, le=10, description="Time to fold or unfold")] = 0.0
    drag: Annotated[
        float, Meta(ge=0, le=0.5, description="Added to the air's drag when fully out")
    ] = 0.0
    left_foot: Running[float] = 0.0  # outer edges of the legs' shapes, facing right
    right_foot: Running[float] = 0.0
    wanted: Running[bool] = True
    position: Running[float] = 1.0  # 0 is in; it counts as out only at 1

    def __post_init__(self) -> None:
        if self.soft > self.hard:
            raise ValueError("`soft` is more than `hard`: lower the one, or raise the other")


@part("reserved")
class Seat(Component):
    """Riders can get in."""

    needs = ("Controls",)

    count: Annotated[int, Meta(ge=1, le=12, description="How many ride at once")] = 1
    weight: Annotated[
        float,
        Meta(ge=0, le=1, description="Of each, as a share of the craft's own; one seat feels none"),
    ] = 0.06
