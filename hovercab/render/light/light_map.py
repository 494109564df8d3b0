"""The veil that lies over dark scenery: a small picture, which lights wear thin and tint.

It is stretched over the view in one plain rectangle, which is the most that software GL can afford.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor, tau
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.base import Entity
from components.flight import Body
from components.mask import Mask
from components.shapes import Point
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, Rgba, channels
from hovercab.render.light.shadows import Patch, bounds, cast, coarse, overlaps
from hovercab.render.light.sources import Source
from hovercab.render.view import SHAKE, View
from systems.shared.pixels import Solids, placed

# A cell is red, green, blue and clearness, 16 bits each, so that one addition adds a light.
Packed: TypeAlias = NDArray[np.uint64]

CELL = 3  # units of the screen
DEEPEST = 0.93  # of the scenery is hidden in a blackout
HAZE = 0.36  # of a light's colour is seen in the air
OVERDRIVE = 1.5  # a light clears the veil wholly some way from its source
LEVELS = 32
MOST_SOLIDS = 2048
KEPT_FOR = 4  # veils, since a split screen has so many in a frame
ALPHA = np.array([0, 0, 0, 255], np.uint8).view(np.uint32)


@dataclass(slots=True)
class _Kept:
    """A light's cells, for as long as it and what is near it stay as they are."""

    plain: Patch
    near: list[Patch]  # held, so that no other array can come to have the id of one
    tint: object = None
    tinted: Any = None


class LightMap:
    """Makes a veil for each frame. It keeps the light of whatever has not moved."""

    def __init__(self) -> None:
        self._solids: dict[tuple[int, int], tuple[object, NDArray[np.bool_]]] = {}
        self._kept: dict[Hashable, _Kept] = {}
        self._older: dict[Hashable, _Kept] = {}
        self._veils = 0

    def begin(self, view: View, darkness: float, shade: Colour, solids: Solids) -> None:
        """A veil for this view, with no light in it yet."""
        self._veils += 1
        if self._veils % KEPT_FOR == 0:
            self._older, self._kept = self._kept, {}
        cell = self._cell = max(CELL, round(CELL / view.zoom))
        left, top, right, bottom = view.edges
        column, row = floor((left - SHAKE) / cell), floor((top - SHAKE) / cell)
        columns, rows = (ceil((it + 2 * SHAKE) / cell) + 1 for it in (right - left, bottom - top))
        self._darkness = round(darkness, 2)
        self._veil = Patch(np.full((rows, columns), _unlit(self._darkness, shade)), column, row)
        self._standing = [(thing, self._solid(thing, *parts[:2])) for thing, parts in solids]

    def add(self, source: Source, level: float) -> None:
        into, light = overlaps(self._veil, self._lit(source, level))
        into += light

    def reveal(self, places: Iterable[Point], reach: float, level: float, sea: float) -> None:
        """Around these places, thin the veil over what is solid or below the sea, and no more."""
        veil, cell = self._veil, self._cell
        seen = veil._replace(cells=np.zeros(veil.cells.shape, np.uint8))
        solid = veil._replace(cells=np.zeros(veil.cells.shape, np.bool_))
        for x, y in places:
            into, disc = overlaps(seen, _disc(reach, cell).moved(int(x // cell), int(y // cell)))
            np.maximum(into, disc, out=into)
        for _, patch in self._standing:
            into, part = overlaps(solid, patch)
            into |= part
        solid.cells[max(0, int(min(sea / cell - veil.row, len(solid.cells)))) :] = True
        found = np.flatnonzero(solid.cells & (seen.cells > 0))
        palette = _palette(None, round(level * LEVELS), self._darkness)
        veil.cells.ravel()[found] += palette.take(seen.cells.take(found))

    def finished(self) -> tuple[Rgba, Edges]:
        """Premultiplied pixels, and the edges that they cover in the field."""
        (cells, column, row), cell = self._veil, self._cell
        rows, columns = cells.shape
        pixels = cells.view(np.uint16).clip(0, 255).astype(np.uint8)
        pixels.view(np.uint32)[...] ^= ALPHA
        edges = column * cell, row * cell, (column + columns) * cell, (row + rows) * cell
        return pixels.reshape(rows, columns, 4), edges

    def _solid(self, thing: Entity, body: Body, mask: Mask) -> Patch:
        (bitmap, x, y), cell = placed(body, mask), self._cell
        known = self._solids.get((thing, cell))
        if known is None or (known[0] is not bitmap and known[0] != bitmap):
            if len(self._solids) > MOST_SOLIDS:
                self._solids.clear()
            known = self._solids[thing, cell] = bitmap, coarse(bitmap, cell)
        return Patch(known[1], round(x / cell), round(y / cell))

    def _lit(self, source: Source, level: float) -> Patch:
        x, y, reach, colour, aim, spread, shadows, holders, _ = source
        cell = self._cell
        (column, across), (row, down) = divmod(floor(x), cell), divmod(floor(y), cell)
        left, top, right, bottom = bounds(ceil(reach / cell), aim, spread)
        # Counted from its own cell, a light that meets nothing is the same wherever it goes.
        near = [
            it.moved(-column, -row)
            for thing, it in (self._standing if shadows else ())
            if left - it.cells.shape[1] < it.column - column < right
            and top - it.cells.shape[0] < it.row - row < bottom
            and thing not in holders
        ]
        shape = across + 0.5, down + 0.5, reach, aim, spread, cell
        key = shape, *[(id(it.cells), it.column, it.row) for it in near]
        kept = self._kept.get(key) or self._older.get(key) or _Kept(cast(*shape, near), near)
        self._kept[key] = kept
        if (tint := (colour, round(level * LEVELS), self._darkness)) != kept.tint:
            kept.tint, kept.tinted = tint, _palette(*tint).take(kept.plain.cells)
        return Patch(kept.tinted, column + kept.plain.column, row + kept.plain.row)


@lru_cache(maxsize=8)
def _disc(reach: float, cell: int) -> Patch:
    return cast(cell / 2, cell / 2, reach, 0, tau, cell, ())


@lru_cache(maxsize=8)
def _unlit(darkness: float, shade: Colour) -> np.uint64:
    hidden = DEEPEST * darkness
    lanes = [*(hidden * it for it in channels(shade)), 255 * (1 - hidden)]
    packed: np.uint64 = np.array(lanes).astype(np.uint16).view(np.uint64)[0]
    return packed


@lru_cache(maxsize=512)
def _palette(colour: Colour | None, level: int, darkness: float) -> Packed:
    """What a light adds to a cell, by how much of it gets there."""
    shares = np.linspace(0, level / LEVELS, 256)[:, None]
    haze = shares * (0.4 + 0.6 * shares) * HAZE * darkness**0.5 * channels(colour or "#000000")
    clear = np.minimum(shares * OVERDRIVE, 1) * 255 * DEEPEST * darkness
    return np.hstack((haze, clear)).round().astype(np.uint16).view(np.uint64)[:, 0].copy()
