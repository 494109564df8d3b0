"""The sea. Its surface is a straight bright line, as that is where a cab is lost."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from components.units import SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.brush import Brush, downward, fading, spaced
from hovercab.art.edges import Edges
from hovercab.art.sprite import sprite
from hovercab.loading.looks.themes import Water
from hovercab.loading.shifts.description import Shift

DARK_DEPTH = 48
RIPPLE_DEPTH = 40
LONGEST_RIPPLE = 13


def paint_depths(canvas: skia.Canvas, shift: Shift, sea: float, water: Water) -> None:
    """Behind the scenery: it hides the backdrop."""
    paint = downward(sea, sea + DARK_DEPTH, water.surface, water.deep)
    canvas.drawRect(skia.Rect(0, sea, shift.width, max(sea, shift.height)), paint)


def paint_surface(canvas: skia.Canvas, shift: Shift, sea: float, water: Water) -> None:
    """Before the scenery: what is sunk shows dimly through it."""
    brush, seen = Brush(canvas), canvas.getLocalClipBounds()
    thick = water.murk
    murk = fading(sea, sea + DARK_DEPTH, (water.surface, 0.62 * thick), (water.deep, 0.92 * thick))
    canvas.drawRect(skia.Rect(0, sea, shift.width, max(sea, shift.height)), murk)
    left, right = seen.left() - LONGEST_RIPPLE, seen.right() + LONGEST_RIPPLE
    if seen.top() < sea + RIPPLE_DEPTH and seen.bottom() > sea:
        for x, depth, length in _ripples(shift.width):
            if left < x < right:
                alpha = 0.32 * (1 - depth / RIPPLE_DEPTH)
                brush.oval(water.foam, x, sea + depth, length, 0.5, alpha)
    brush.box(water.foam, 0, sea, shift.width, 1.1, 0.95)


@sprite
def shallow_water(canvas: skia.Canvas, water: Water) -> Edges:
    """A screen's width of a sea that moves, from its surface down to the dark."""
    brush = Brush(canvas)
    murk = fading(0, DARK_DEPTH, (water.surface, 0.75 * water.murk), (water.deep, water.murk))
    canvas.drawRect(skia.Rect(0, 0, SCREEN_WIDTH, DARK_DEPTH), murk)
    for x, depth, length in _ripples(SCREEN_WIDTH):
        brush.oval(water.foam, x, depth, length, 0.5, 0.32 * (1 - depth / RIPPLE_DEPTH))
    brush.box(water.foam, 0, 0, SCREEN_WIDTH, 1.1, 0.95)
    return 0, 0, SCREEN_WIDTH, DARK_DEPTH


@sprite
def deep_water(canvas: skia.Canvas, water: Water) -> Edges:
    """What lies below that. If opaque, it reaches over its neighbours, so that no seam shows."""
    lap = 1 if water.murk == 1 else 0
    size = SCREEN_WIDTH + 2 * lap, DARK_DEPTH + 2 * lap
    Brush(canvas).box(water.deep, -lap, -lap, *size, water.murk)
    return -1, -1, SCREEN_WIDTH + 1, DARK_DEPTH + 1


@lru_cache(maxsize=2)
def _ripples(width: int) -> list[tuple[float, float, float]]:
    dice, ripples = Random(0), []
    for depth in spaced(5, RIPPLE_DEPTH, 3):
        for x in spaced(0, width, 46):
            length = dice.uniform(4, LONGEST_RIPPLE)
            ripples.append((x + dice.uniform(0, 46), depth, length))
    return ripples
