"""Emblems, which show the things that belong together: each has a shape as well as a colour."""

from __future__ import annotations

from math import cos, pi, sin
from typing import TypeVar

from components.base import Component, Entity
from components.labels import Hidden
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, fill, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, WHITE, inked
from systems.world import World

C = TypeVar("C", bound=Component)

# Its colour, its corners, and how deep it is notched.
EMBLEMS: tuple[tuple[Colour, int, float], ...] = (
    ("#ff9a2e", 3, 0.5),
    ("#3cc4ff", 12, 0.95),
    ("#ff6bd0", 5, 0.45),
    ("#b8f03c", 4, 0.7),
    ("#38e8c8", 6, 0.55),
    ("#b08cff", 4, 0.3),
)


def all_with(world: World, kind: type[C]) -> dict[Entity, C]:
    """Oldest first, and with those that are hidden: so each keeps its number as others come."""
    found = {thing: part for thing, (part,) in world.query(kind)}
    for thing, (away,) in world.query(Hidden):
        found.update((thing, part) for part in away.parts if isinstance(part, kind))
    return dict(sorted(found.items()))


def colour_of(number: int) -> Colour:
    return EMBLEMS[number % len(EMBLEMS)][0]


@sprite
def emblem(paper: skia.Canvas, number: int, on: bool) -> Edges:
    """On a disc around its origin."""
    colour, points, notch = EMBLEMS[number % len(EMBLEMS)]
    disc = skia.Path().addCircle(0, 0, 5)
    inked(paper, disc, colour if on else "#2b3145")
    paper.drawCircle(0, 0, 4.6, stroke(WHITE if on else colour, 0.8))
    size = 2.4 if points > 6 else 3.5
    rays = [(pi * n / points, size * (notch if n % 2 else 1)) for n in range(2 * points)]
    paper.drawPath(
        polygon([(r * sin(a), -r * cos(a)) for a, r in rays]), fill(INK if on else colour)
    )
    return -6, -6, 6, 6
