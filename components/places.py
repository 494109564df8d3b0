"""What a shift is built of."""

from math import inf
from typing import Annotated

from msgspec import Meta

from components.base import Component, Running
from components.declarations import part


@part("reserved", "touched", "not_flown", group="scenery")
class Scenery(Component):
    """Solid: it wrecks any craft that touches its Mask, shielded or not."""


@part("reserved", "not_flown", "not_sent", group="pads")
class Deck(Component):
    """A craft can land on top of its Body."""

    number: Annotated[
        Annotated[int, Meta(ge=1, le=9)] | None,
        Meta(description="What riders call it; without one, none go there"),
    ] = None


@part("reserved", group="pads")
class Pump(Component):
    """Fills the tank of a craft that stands on its Deck."""

    needs = ("Deck",)

    rate: Annotated[float, Meta(gt=0, le=100_000, description="Fuel a second")] = 25.0
    price: Annotated[float, Meta(ge=0, le=1000, description="Cents for a unit of fuel")] = 3.0
    stock: Annotated[float, Meta(ge=0, description="Fuel left to give")] = inf


class Gate(Component):
    """The way out. It is solid until a rider asks to go up."""

    open: Running[bool] = False


@part("reserved", "not_flown", "not_sent")
class Lock(Component):
    """The gate stays shut while anything has this. A thing loses it when it is dealt with."""


@part(files="world")
class Sea(Component):
    """Water, across the whole field."""

    surface: Annotated[float, Meta(description="Its y")]


class Origin(Component):
    """The line of the shift file that made this entity, and where that put it."""

    stays_when_hidden = True

    line: Running[int]
    x: Running[float] = 0.0
    y: Running[float] = 0.0
