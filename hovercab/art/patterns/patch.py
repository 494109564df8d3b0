"""The part of a shape that lies in one tile of a large picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil, floor, sqrt
from random import Random
from typing import Any

from hovercab.art import skia
from hovercab.art.patterns.face import USUAL_REACH, Face
from hovercab.art.pen import Colour
from hovercab.loading.looks.themes import Lighting

OVERLAP = 5  # how far a cell of a pattern may reach into the one before it
FINEST_GRAIN = 0.5  # pixels to a unit
LONGEST_RUN = 5  # columns


class QuickDice(Random):
    """A congruential generator: Python's own takes longer to seed than a brick takes to paint."""

    state = 0

    def random(self) -> float:
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 11) / 2**53

    def choice(self, seq: Sequence[Any]) -> Any:  # type: ignore[override]
        return seq[int(self.random() * len(seq))]


class Patch(Face):
    """A Face for one tile. Its dice are seeded for each cell, so tiles agree along their seams."""

    dice: QuickDice

    def __init__(
        self,
        canvas: skia.Canvas,
        path: skia.Path,
        colour: Colour,
        light: Lighting,
        field: skia.Rect,
    ) -> None:
        super().__init__(canvas, path, colour, light)
        self.whole = path.getBounds().makeOutset(0.5, 0.5)
        self.whole.intersect(field)
        self.seen.outset(OVERLAP, OVERLAP)
        self.seen.intersect(self.whole)
        self.dice, self._row = QuickDice(0), 0
        self.reseed()

    @property
    def shows_grain(self) -> bool:
        return bool(self.canvas.getTotalMatrix().getScaleX() >= FINEST_GRAIN)

    def reseed(self, *cell: int) -> None:
        self.dice.state = hash((round(self.left), round(self.top), *cell))

    def rows(self, pitch: float, offset: float = 0.0) -> Iterator[float]:
        for y in super().rows(pitch, offset):
            self._row = round((y - self.top - offset) / pitch)
            self.reseed(self._row)
            yield y
        self._row = 0
        self.reseed()

    def columns(self, pitch: float, offset: float = 0.0) -> Iterator[float]:
        for x in super().columns(pitch, offset):
            self.reseed(self._row, round((x - self.left - offset) / pitch))
            yield x
        self.reseed()

    def runs(self, pitch: float) -> Iterator[Iterator[float]]:
        for start in self.columns(pitch * LONGEST_RUN):
            yield iter([start + n * pitch for n in range(LONGEST_RUN)])

    def specks(self, area_each: float, reach: float = USUAL_REACH) -> Iterator[tuple[float, float]]:
        """One in each square of a grid."""
        near = self.seen.makeOutset(reach - OVERLAP, reach - OVERLAP)
        side = sqrt(area_each)
        near.intersect(self.whole)
        inside = self._region_in(near.makeOutset(2, 2))
        for row in range(floor(near.top() / side), ceil(near.bottom() / side)):
            for column in range(floor(near.left() / side), ceil(near.right() / side)):
                self.reseed(row, column, int(area_each))
                x, y = (column + self.dice.random()) * side, (row + self.dice.random()) * side
                if inside.contains(int(x), int(y)):
                    yield x, y
        self.reseed()
