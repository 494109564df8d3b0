"""A picture of any size, of which only the tiles near the view are painted and kept."""

from collections.abc import Callable, Iterable
from itertools import product
from math import ceil, floor, inf
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np
import skia
from arcade.gl import Context

from hovercab.art.pen import Rgba, Stages, pixels_of
from hovercab.art.sprites.sprite import Edges
from hovercab.ui.drawing.quads import Piece, piece_of
from hovercab.ui.drawing.textures import texture

Cell: TypeAlias = tuple[int, int]  # column and row
Span: TypeAlias = tuple[range, range]  # of columns and of rows

SIDE = 256  # pixels
COARSE = 1.5  # pixels to a unit. Below this a tile is half as wide, or it would take too long.


class Art(Protocol):
    """Both paint what lies within some edges."""

    def stages(self, canvas: skia.Canvas, edges: Edges) -> Stages: ...
    def sketch(self, canvas: skia.Canvas, edges: Edges) -> None:
        """At once, for a tile that is in view before its turn has come."""


class Tile(NamedTuple):
    piece: Piece | None  # None if nothing is in it
    finished: bool


class Tiles:
    def __init__(self, context: Context, art: Art, scale: float) -> None:
        """`scale` is in pixels to a unit."""
        self.art, self.scale, self._context = art, scale, context
        self._side = SIDE if scale >= COARSE else SIDE // 2
        self._pitch = self._side / scale
        self._tiles: dict[Cell, Tile] = {}
        self._job: Stages | None = None
        self._shown: tuple[Span, list[Piece]] | None = None

    def __len__(self) -> int:
        return len(self._tiles)

    def paint(self, edges: Edges, until: float = inf) -> bool:
        """From the middle outward, until a time by `perf_counter`. True once all are finished."""
        while wanted := [cell for cell in self._cells(edges) if not self._is_finished(cell)]:
            x, y = ((edges[n] + edges[n + 2]) / 2 / self._pitch - 0.5 for n in (0, 1))
            cell = min(wanted, key=lambda it: (it[0] - x) ** 2 + (it[1] - y) ** 2)
            self._job = self._job or self._stages(cell)
            while perf_counter() < until:
                if next(self._job, self) is self:
                    break
            else:
                return False
            self._job = None
        return True

    def pieces(self, edges: Edges, *, sketch: bool = True) -> list[Piece]:
        """To be drawn. Where there is no tile yet, a sketch leaves no hole."""
        span = self._span(edges)
        if self._shown is None or self._shown[0] != span:
            for cell in product(*span):
                if sketch and cell not in self._tiles:
                    surface = self._surface(cell)
                    self.art.sketch(surface.getCanvas(), self._edges(cell))
                    self._keep(cell, pixels_of(surface), finished=False)
            tiles = map(self._tiles.get, product(*span))
            pieces = [tile.piece for tile in tiles if tile and tile.piece]
            self._shown = span, sorted(pieces, key=attrgetter("opaque"))
        return self._shown[1]

    def renew(self, art: Art, differs: Callable[[Edges], bool]) -> None:
        """Where the new art differs, the old tiles stay until they have been painted over."""
        self.art, self._job = art, None
        for cell, tile in self._tiles.items():
            if tile.finished and differs(self._edges(cell)):
                self._tiles[cell] = tile._replace(finished=False)

    def keep_only(self, regions: Iterable[Edges]) -> None:
        wanted = {cell for edges in regions for cell in self._cells(edges)}
        for cell in self._tiles.keys() - wanted:
            del self._tiles[cell]

    def _is_finished(self, cell: Cell) -> bool:
        return cell in self._tiles and self._tiles[cell].finished

    def _cells(self, edges: Edges) -> Iterable[Cell]:
        return product(*self._span(edges))

    def _span(self, edges: Edges) -> Span:
        (left, top, right, bottom), pitch = edges, self._pitch
        columns = range(floor(left / pitch), ceil(right / pitch))
        return columns, range(floor(top / pitch), ceil(bottom / pitch))

    def _edges(self, cell: Cell) -> Edges:
        (column, row), pitch = cell, self._pitch
        return column * pitch, row * pitch, (column + 1) * pitch, (row + 1) * pitch

    def _surface(self, cell: Cell) -> skia.Surface:
        surface = skia.Surface(self._side, self._side)
        surface.getCanvas().translate(-cell[0] * self._side, -cell[1] * self._side)
        surface.getCanvas().scale(self.scale, self.scale)
        return surface

    def _stages(self, cell: Cell) -> Stages:
        surface = self._surface(cell)
        yield from self.art.stages(surface.getCanvas(), self._edges(cell))
        self._keep(cell, pixels_of(surface), finished=True)

    def _keep(self, cell: Cell, pixels: Rgba, finished: bool) -> None:
        """Only the part that has paint on it will be drawn."""
        side, alpha, piece = self._side, pixels[..., 3].copy(), None
        columns, rows = (np.flatnonzero(alpha.max(axis)).tolist() for axis in (0, 1))
        if rows:
            left, top, right, bottom = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
            x, y, unit = cell[0] * side, cell[1] * side, 1 / self.scale
            piece = piece_of(
                texture(self._context, (side, side), pixels),
                ((x + left) * unit, (y + top) * unit, (x + right) * unit, (y + bottom) * unit),
                (left / side, top / side, right / side, bottom / side),
                opaque=bool(alpha[top:bottom, left:right].min() == 255),
            )
        self._tiles[cell] = Tile(piece, finished)
        self._shown = None
