"""Rock that touches rock is one rock, and is painted with no seam."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from components.shapes import Outline
from hovercab.art import skia
from hovercab.art.pen import path_of
from hovercab.loading.looks.themes import Theme
from hovercab.loading.shifts.description import Deco, Piece, Sign, Solid

MOST_CORNERS = 400  # in one mass; joining more takes long
CORNERS_TO_JOIN = 6000  # in all the joins of one screen
MOST_SCREENS = 10  # a larger field gets no more
NEAR = 40  # in a large field, shapes that are further apart stay apart


@dataclass(eq=False)
class Mass:
    """Shapes of one material that are painted as one."""

    path: skia.Path
    material: str
    outlines: tuple[Outline, ...]  # that it is made of


def massed(pieces: Iterable[Piece], theme: Theme, screens: float = 1) -> list[Mass | Sign | Deco]:
    """In the same order: only shapes that follow one another are joined."""
    heap: list[Mass | Sign | Deco] = []
    open_mass = None
    allowance = CORNERS_TO_JOIN * min(screens, MOST_SCREENS)
    for piece in pieces:
        if not isinstance(piece, Solid):
            heap.append(piece)
            open_mass = None
            continue
        mass = Mass(path_of(piece.outline), piece.material, (piece.outline,))
        if open_mass and allowance > 0 and _belong_together(open_mass, mass, screens):
            allowance -= open_mass.path.countPoints() + mass.path.countPoints()
            if both := _union(open_mass.path, mass.path):
                heap.pop()
                mass.path = both
                mass.outlines = (*open_mass.outlines, piece.outline)
        heap.append(mass)
        open_mass = mass if theme.stuffs[mass.material].natural else None
    return heap


def _belong_together(a: Mass, b: Mass, screens: float) -> bool:
    corners: int = a.path.countPoints() + b.path.countPoints()
    near = screens == 1 or a.path.getBounds().makeOutset(NEAR, NEAR).intersects(b.path.getBounds())
    return a.material == b.material and corners <= MOST_CORNERS and bool(near)


def _union(a: skia.Path, b: skia.Path) -> skia.Path | None:
    try:
        return skia.Op(a, b, skia.PathOp.kUnion_PathOp)
    except RuntimeError:  # skia gives up on some tangles; they keep their seam
        return None
