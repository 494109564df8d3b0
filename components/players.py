"""What belongs to a player, and outlasts any one cab."""

from components.base import Component, Entity, Running
from components.shapes import Point


class Player(Component):
    """Someone who plays. Their purse, spares, camera and HUD are on the same entity."""

    number: Running[int] = 1  # from 1
    craft: Running[Entity]  # that their controls steer; a new cab keeps the id
    colour: Running[str] = ""  # as `#rrggbb`, for one of several


class Owner(Component):
    """On a craft: whose it is."""

    player: Running[Entity]


class Purse(Component):
    """A player's money, in cents."""

    cents: Running[float] = 0.0  # fuel costs fractions
    earned: Running[int] = 0  # fares and tips, which count toward bonus cabs


class Spares(Component):
    """The cabs that a player has left."""

    count: Running[int]


class Garage(Component):
    """Where a player's new cabs stand, and what they are made of."""

    deck: Running[Entity]
    parts: Running[tuple[Component, ...]]  # only ever copied
    inset: Running[float | None] = None  # of a cab's middle from the left end of a shared deck
    hover: Running[Point | None] = None  # where its middle is, if it starts in the air
