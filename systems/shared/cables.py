"""The two ends of a cable."""

from components.flight import Body
from components.shapes import Point


def hook_of(craft: Body) -> Point:
    return craft.x + craft.width / 2, craft.y + craft.height


def ring_of(load: Body) -> Point:
    return load.x + load.width / 2, load.y
