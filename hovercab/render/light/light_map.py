"""The veil that lies over dark scenery: a small picture, which lights wear thin and tint.

It is stretched over the view in one plain rectangle, which is the most that software GL can afford.
Lights add up in whole numbers, so one that has changed is taken out again, and the rest stay.
"""

from collections.abc import Hashable, Iterable, Sequence
from math import ceil, floor, tau
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.base import Entity
from components.mask import Bitmap
from components.shapes import Point
from hovercab.art.edges import Edges, overlap
from hovercab.art.pen import Colour, Rgba, channels
from hovercab.heap import shift_cache
from hovercab.render.light.shadows import Patch, bounds, cast, coarse, overlaps
from hovercab.render.light.sources import Source
from hovercab.render.view import SHAKE, View
from systems.shared.pixels import Solids, placed

# A cell is red, green, blue and clearness, 16 bits each, so that one addition adds a light.
Packed: TypeAlias = NDArray[np.uint64]

CELL = 3  # units of the screen
STRIDE = 12  # cells. The veil reaches past the view, and is begun anew when that has gone so far.
DEEPEST = 0.93  # of the scenery is hidden in a blackout
BLACKEST = 36  # of 255: a theme's shade is dimmed to this, since a day's is far from dark
HAZE = 0.4  # of a light's colour is seen in the air
OVERDRIVE = 1.3  # a light clears the veil wholly some way from its source
LEVELS = 32
ALPHA = np.array([0, 0, 0, 255], np.uint8).view(np.uint32)


class Sight(NamedTuple):
    """Around these places, what is solid or below the sea shows, as if by a light of this level."""

    places: Sequence[Point]
    reach: float
    level: float
    sea: float


class _Lit(NamedTuple):
    """A light's cells: how much of it gets to each, and what that adds at one level."""

    plain: Patch
    tint: Hashable
    tinted: Patch


class LightMap:
    """The veil of one view, from frame to frame."""

    pixels: Rgba  # premultiplied; a new view after each change
    edges: Edges  # of those, in the field

    def __init__(self) -> None:
        self._cell = 0
        self._sheet: Hashable = None  # all that the veil was begun with
        self._solids: dict[Entity, tuple[tuple[Bitmap, int, int], Patch]] = {}
        self._lit: dict[Source, _Lit] = {}
        self._added: dict[int, Patch] = {}  # by id

    def renew(
        self,
        view: View,
        darkness: float,
        shade: Colour,
        lights: Iterable[tuple[Source, float]],
        solids: Solids,
        sight: Sight | None = None,
    ) -> None:
        darkness = round(darkness, 2)
        if (cell := max(CELL, round(CELL / view.zoom))) != self._cell:
            self._cell, self._solids, self._lit = cell, {}, {}
        changed = self._cover(view.edges, darkness, shade)
        self._place(solids)
        patches = self._light(lights, darkness)
        patches += self._reveal(sight, darkness) if sight else ()
        before, self._added = self._added, {id(it): it for it in patches}
        for some, others, change in (
            (before, self._added, np.subtract),
            (self._added, before, np.add),
        ):
            for patch in map(some.__getitem__, some.keys() - others.keys()):
                into, part = overlaps(self._sums, patch)
                change(into, part, out=into)
                changed.append(patch)
        if changed:
            self._develop(changed)

    def covers(self, view: View) -> bool:
        return overlap(self.edges, view.edges) == view.edges

    def _cover(self, seen: Edges, darkness: float, shade: Colour) -> list[Patch]:
        """Begin a new veil, if the old one will not do. Returns what is new."""
        left, top, right, bottom = seen
        cell = self._cell
        column, row = (floor((it - SHAKE) / cell / STRIDE) * STRIDE for it in (left, top))
        size = [ceil((it + 2 * SHAKE) / cell) + STRIDE for it in (bottom - top, right - left)]
        if (sheet := (cell, column, row, *size, darkness, shade)) == self._sheet:
            return []
        self._sheet, self._added = sheet, {}
        self._sums = Patch(np.full(size, _unlit(darkness, shade)), column, row)
        self._pixels, (rows, columns) = np.empty(size, np.uint32), size
        self.edges = column * cell, row * cell, (column + columns) * cell, (row + rows) * cell
        return [self._sums]

    def _place(self, solids: Solids) -> None:
        """Note where each is, and forget the lights that one has come into or gone from."""
        cell, before, self._solids = self._cell, self._solids, {}
        moved = []
        for thing, parts in solids:
            bitmap, x, y = placed(parts[0], parts[1])
            now = bitmap, round(x / cell), round(y / cell)
            known = before.pop(thing, None) or self._solids.get(thing)
            if not known or known[0] != now:
                cells = known[1].cells if known and known[0][0] == bitmap else coarse(bitmap, cell)
                moved += [known[1]] if known else []
                known = now, Patch(cells, *now[1:])
                moved.append(known[1])
            self._solids[thing] = known
        if moved := moved + [patch for _, patch in before.values()]:
            self._lit = {
                source: lit
                for source, lit in self._lit.items()
                if not (source.shadows and any(lit.plain.meets(it) for it in moved))
            }

    def _light(self, lights: Iterable[tuple[Source, float]], darkness: float) -> list[Patch]:
        before, self._lit = self._lit, {}
        for source, level in lights:
            tint, lit = (source.colour, round(level * LEVELS), darkness), before.get(source)
            plain = shown = lit.plain if lit else self._cast(source)
            if plain.cells.size > self._sums.cells.size:  # such as lightning
                shown = _around([self._sums], plain)
            key = tint, shown[1:], shown.cells.shape
            if not lit or lit.tint != key:
                tinted = Patch(_palette(*tint).take(shown.cells), *shown[1:])
                lit = _Lit(plain, key, tinted)
            self._lit[source] = lit
        return [it.tinted for it in self._lit.values()]

    def _cast(self, source: Source) -> Patch:
        cell, (x, y, reach, _, aim, spread, shadows, holders, _) = self._cell, source
        (column, across), (row, down) = divmod(floor(x), cell), divmod(floor(y), cell)
        shape = across + 0.5, down + 0.5, reach, aim, spread, cell
        if not shadows:
            return _in_the_open(*shape).moved(column, row)
        left, top, right, bottom = bounds(ceil(reach / cell), aim, spread)
        near = [
            it.moved(-column, -row)
            for thing, (_, it) in self._solids.items()
            if left - it.cells.shape[1] < it.column - column < right
            and top - it.cells.shape[0] < it.row - row < bottom
            and thing not in holders
        ]
        return cast(*shape, near).moved(column, row)

    def _reveal(self, sight: Sight, darkness: float) -> list[Patch]:
        cell = self._cell
        disc = _in_the_open(cell / 2, cell / 2, sight.reach, 0, tau, cell)
        discs = [disc.moved(int(x // cell), int(y // cell)) for x, y in sight.places]
        seen = _around(discs, self._sums)
        seen, solid = (
            seen._replace(cells=np.zeros(seen.cells.shape, kind)) for kind in (np.uint8, np.bool_)
        )
        for one in discs:
            into, part = overlaps(seen, one)
            np.maximum(into, part, out=into)
        for _, patch in self._solids.values():
            if patch.meets(solid):
                into, part = overlaps(solid, patch)
                into |= part
        solid.cells[max(0, int(min(sight.sea / cell - solid.row, len(solid.cells)))) :] = True
        palette = _palette(None, round(sight.level * LEVELS), darkness)
        return [seen._replace(cells=palette.take(seen.cells * solid.cells))]

    def _develop(self, changed: Sequence[Patch]) -> None:
        """From sums to pixels."""
        sums = _around(changed, self._sums)
        into, _ = overlaps(self._sums._replace(cells=self._pixels), sums)
        lanes = sums.cells.view(np.uint16).clip(0, 255).astype(np.uint8)
        np.bitwise_xor(lanes.view(np.uint32), ALPHA, out=into)
        self.pixels = self._pixels.view(np.uint8).reshape(*self._pixels.shape, 4)


def _around(patches: Sequence[Patch], whole: Patch) -> Patch:
    """The part of the whole that has all of them in it."""
    left = max(0, min(it.column for it in patches) - whole.column)
    top = max(0, min(it.row for it in patches) - whole.row)
    right = max(0, max(it.column + it.cells.shape[1] for it in patches) - whole.column)
    bottom = max(0, max(it.row + len(it.cells) for it in patches) - whole.row)
    return Patch(whole.cells[top:bottom, left:right], whole.column + left, whole.row + top)


@shift_cache(64)
def _in_the_open(x: float, y: float, reach: float, aim: float, spread: float, cell: int) -> Patch:
    return cast(x, y, reach, aim, spread, cell, ())


@shift_cache(8)
def _unlit(darkness: float, shade: Colour) -> np.uint64:
    hidden = DEEPEST * darkness
    dimmed = hidden * BLACKEST / max(BLACKEST, *channels(shade))
    lanes = [*(dimmed * it for it in channels(shade)), 255 * (1 - hidden)]
    packed: np.uint64 = np.array(lanes).astype(np.uint16).view(np.uint64)[0]
    return packed


@shift_cache(512)
def _palette(colour: Colour | None, level: int, darkness: float) -> Packed:
    """What a light adds to a cell, by how much of it gets there."""
    shares = np.linspace(0, level / LEVELS, 256)[:, None]
    haze = shares * (0.4 + 0.6 * shares) * HAZE * darkness**0.5 * channels(colour or "#000000")
    clear = np.minimum(shares * OVERDRIVE, 1) * 255 * DEEPEST * darkness
    return np.hstack((haze, clear)).round().astype(np.uint16).view(np.uint64)[:, 0].copy()
