"""A piece with its choices made, which can be stretched, mirrored, moved and written out."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from components.units import DECK_THICKNESS
from hovercab.generator.dice import Dice
from hovercab.generator.ways import Cells, Grid, Rect, Spot
from hovercab.loading.kits import Piece, filled, words_of

BOXES, DECKS = ("block", "oval", "sign"), ("pad", "lift")
THICKNESS = int(DECK_THICKNESS)


class Stroke(NamedTuple):
    """One line of a drawing. A box has two corners; a deck its two ends, and a lift a third."""

    keyword: str
    look: str  # a material, a colour or a kind of decoration
    spots: tuple[Spot, ...]
    rest: str = ""  # a sign's text, or a lift's seconds

    @property
    def box(self) -> Rect:
        xs, ys = zip(*self.spots, strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys) + THICKNESS * (self.keyword in DECKS))

    def cells(self, grid: Grid) -> Cells:
        """A lift has all that it sweeps."""
        left, top, right, bottom = box = self.box
        if self.keyword == "deco":
            return 0
        if self.keyword == "oval":  # the octagon around it
            x, y = (right - left) * 2 // 7, (bottom - top) * 2 // 7
            return grid.polygon(
                [
                    *((left + x, top), (right - x, top), (right, top + y), (right, bottom - y)),
                    *((right - x, bottom), (left + x, bottom), (left, bottom - y), (left, top + y)),
                ]
            )
        if self.keyword == "beam":
            (x0, y0), (x1, y1) = self.spots
            ends = [grid.box(Rect(x - 2, y - 2, x + 2, y + 2)) for x, y in self.spots]
            flat = [(x0, y0 - 2), (x1, y1 - 2), (x1, y1 + 2), (x0, y0 + 2)]
            steep = [(x0 - 2, y0), (x1 - 2, y1), (x1 + 2, y1), (x0 + 2, y0)]
            return ends[0] | ends[1] | grid.polygon(flat) | grid.polygon(steep)
        return grid.polygon(self.spots) if self.keyword == "poly" else grid.box(box)

    def written(self) -> str:
        left, top, right, bottom = self.box
        numbers = [number for spot in self.spots for number in spot]
        if self.keyword in BOXES:
            numbers = [left, top, right - left, bottom - top]
        return " ".join(filter(None, [self.keyword, self.look, *map(str, numbers), self.rest]))


class Drawing(NamedTuple):
    """Strokes that belong together, and what a comment calls them."""

    name: str
    strokes: tuple[Stroke, ...]

    @property
    def box(self) -> Rect:
        """Of all that is solid."""
        boxes = [it.box for it in self.strokes if it.keyword != "deco"] or [Rect(0, 0, 0, 0)]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))

    def cells(self, grid: Grid) -> Cells:
        cells = 0
        for stroke in self.strokes:
            cells |= stroke.cells(grid)
        return cells

    def warped(self, warp: Callable[[int, int], Spot]) -> "Drawing":
        strokes = (it._replace(spots=tuple(warp(*at) for at in it.spots)) for it in self.strokes)
        return Drawing(self.name, tuple(strokes))

    def made_of(self, swaps: Mapping[str, str]) -> "Drawing":
        strokes = (it._replace(look=swaps.get(it.look, it.look)) for it in self.strokes)
        return Drawing(self.name, tuple(strokes))

    def moved(self, dx: int, dy: int) -> "Drawing":
        return self.warped(lambda x, y: (x + dx, y + dy))

    def mirrored(self) -> "Drawing":
        return self.warped(lambda x, y: (-x, y))


def draw(piece: Piece, dice: Dice, level: int) -> Drawing:
    """One of the many ways in which a piece can come out."""
    lines = map(words_of, filled(piece.lines, dice.pick, level))
    drawing = Drawing(piece.name, tuple(_stroke(*words) for words in lines if words))
    (x_seam, wider), (y_seam, taller) = piece.wider, piece.taller
    dx, dy = dice.between(0, wider), dice.between(0, taller)
    return drawing.warped(lambda x, y: (_stretched(x, x_seam, dx), _stretched(y, y_seam, dy)))


def _stretched(value: int, seam: int, by: int) -> int:
    if seam < 0:
        return value - by * (value < seam)
    return value + by * (value > seam)


def _stroke(keyword: str, *words: str) -> Stroke:
    keyword = keyword.lower()
    if keyword in DECKS:
        x, y, width, *travel = map(int, words)
        spots = (x, y), (x + width, y), *((x, end) for end in travel[:1])
        return Stroke(keyword, "", spots, "".join(words[4:]))
    look, words = ("", words) if keyword == "beam" else (words[0], words[1:])
    if keyword in BOXES:
        x, y, width, height = map(int, words[:4])
        return Stroke(keyword, look, ((x, y), (x + width, y + height)), " ".join(words[4:]))
    numbers = [*map(int, words)]
    return Stroke(keyword, look, tuple(zip(numbers[::2], numbers[1::2], strict=True)))
