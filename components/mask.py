"""Which pixels of a thing are solid."""

from components.base import Component, Running, Value


class Bitmap(Value, cache_hash=True):
    """Pixels, with one integer for each row. Bit n is column n, so `&` compares a whole row."""

    width: int
    rows: tuple[int, ...]
    margin: int = 0  # by which it sticks out of its Body, on every side
    bands: tuple[int, ...] = ()  # optional: each row joined with those below it, for a quick test


class Mask(Component):
    """The solid pixels, counted from the Body's corner. With none given, its whole box."""

    pixels: Running[Bitmap | None] = None


class Poses(Component):
    """The masks that a craft changes between, as it turns and moves its gear."""

    right: Running[Bitmap]
    left: Running[Bitmap]
    right_on_legs: Running[Bitmap]
    left_on_legs: Running[Bitmap]
