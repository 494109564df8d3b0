"""The veil that lies over dark scenery: a small picture, which lights wear thin and tint.

It is stretched over the view in one plain rectangle, which is the most that software GL can afford.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from math import ceil, floor
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.base import Entity
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, Rgba, channels
from hovercab.render.light.shadows import Patch, cast, coarse, overlaps
from hovercab.render.light.sources import Source
from hovercab.render.view import SHAKE, View
from systems.shared.pixels import Solids, placed

# A cell is red, green, blue and clearness, 16 bits each, so that one addition adds a light.
Packed: TypeAlias = NDArray[np.uint64]

CELL = 3  # units of the screen
DEEPEST = 0.95  # of the scenery is hidden in a blackout
HAZE = 0.3  # of a light's colour is seen in the air
OVERDRIVE = 1.5  # a light clears the veil wholly some way from its source
LEVELS = 32
MOST_KEPT = 256  # patches
ALPHA = np.array([0, 0, 0, 255], np.uint8).view(np.uint32)


class LightMap:
    """Makes a veil for each frame. It keeps the light of whatever has not moved."""

    def __init__(self) -> None:
        self._solids: dict[tuple[int, int], tuple[object, NDArray[np.bool_]]] = {}
        self._patches: dict[Hashable, tuple[object, Patch, dict[Hashable, Patch]]] = {}

    def veil(
        self,
        view: View,
        darkness: float,
        shade: Colour,
        lights: Iterable[tuple[Source, float]],
        solids: Solids,
    ) -> tuple[Rgba, Edges]:
        """Premultiplied pixels, and the edges that they cover in the field."""
        cell, (left, top, right, bottom) = max(CELL, round(CELL / view.zoom)), view.edges
        column, row = floor((left - SHAKE) / cell), floor((top - SHAKE) / cell)
        columns, rows = (ceil((it + 2 * SHAKE) / cell) + 1 for it in (right - left, bottom - top))
        darkness = round(darkness * 100) / 100
        whole = Patch(np.full((rows, columns), _unlit(darkness, shade)), column, row)
        standing = [self._solid(thing, parts, cell) for thing, parts in solids]
        for source, level in lights:
            tint = source.colour, round(level * LEVELS), darkness
            into, part = overlaps(whole, self._lit(source, tint, cell, standing))
            into += part
        lanes = whole.cells.view(np.uint16)
        pixels = np.minimum(lanes, 255, out=lanes).astype(np.uint8)
        pixels.view(np.uint32)[...] ^= ALPHA
        edges = column * cell, row * cell, (column + columns) * cell, (row + rows) * cell
        return pixels.reshape(rows, columns, 4), edges

    def _solid(self, thing: Entity, parts: Any, cell: int) -> tuple[Entity, Patch]:
        bitmap, x, y = placed(parts[0], parts[1])
        known = self._solids.get((thing, cell))
        if known is None or (known[0] is not bitmap and known[0] != bitmap):
            if len(self._solids) > 4 * MOST_KEPT:
                self._solids.clear()
            known = self._solids[thing, cell] = bitmap, coarse(bitmap, cell)
        return thing, Patch(known[1], round(x / cell), round(y / cell))

    def _lit(
        self,
        source: Source,
        tint: tuple[Colour | None, int, float],
        cell: int,
        standing: list[tuple[Entity, Patch]],
    ) -> Patch:
        x, y, reach, _, aim, spread, shadows, holders, _ = source
        column, row, far = floor(x / cell), floor(y / cell), reach / cell
        near = [
            it
            for thing, it in (standing if shadows else ())
            if it.column - far < column < it.column + it.cells.shape[1] + far
            and it.row - far < row < it.row + it.cells.shape[0] + far
            and thing not in holders
        ]
        # Counted from its own cell, a light that meets nothing is the same wherever it goes.
        near = [Patch(it.cells, it.column - column, it.row - row) for it in near]
        shape = (
            floor(x) - column * cell + 0.5,
            floor(y) - row * cell + 0.5,
            reach,
            aim,
            spread,
            cell,
        )
        key = shape, *[(id(it.cells), it.column, it.row) for it in near]
        # `near` is kept with it, so that no other array can come to have one of those ids.
        kept = self._patches.pop(key, None) or (near, cast(*shape, near), {})
        self._patches[key] = _, plain, tinted = kept
        if len(self._patches) > MOST_KEPT:
            del self._patches[next(iter(self._patches))]
        if tint not in tinted:
            tinted.clear()
            tinted[tint] = plain._replace(cells=_palette(*tint).take(plain.cells))
        return Patch(tinted[tint].cells, column + plain.column, row + plain.row)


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
