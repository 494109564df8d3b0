"""A picture of any size, of which only the tiles near the view are painted and kept."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from math import ceil, dist, floor, inf
from time import perf_counter
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np
import skia
from arcade.gl import Context, Texture2D

from components.shapes import Point
from hovercab.art.edges import Edges, within
from hovercab.art.pen import Rgba, Stages, pixels_of
from hovercab.ui.drawing.quads import Batch, rectangle
from hovercab.ui.drawing.scenery.pages import Pages, Place

Cell: TypeAlias = tuple[int, int]  # column and row
Span: TypeAlias = tuple[int, int, int, int]  # the edges of some cells

SIDE = 256  # pixels
COARSE = 1.5  # pixels to a unit. Below this a tile is half as wide, or it would take too long.


class Art(Protocol):
    """A picture that can be painted in parts. Both methods paint what lies within some edges."""

    def stages(self, canvas: skia.Canvas, edges: Edges) -> Stages: ...
    def sketch(self, canvas: skia.Canvas, edges: Edges) -> None:
        """At once, for a tile that is in view before its turn has come."""


class Tile(NamedTuple):
    """One painted square, ready to be drawn."""

    place: Place
    vertices: bytes  # of the part that has paint on it
    opaque: bool


class Tiles:
    """A large picture as squares, which are painted when they are wanted and dropped later."""

    def __init__(
        self, context: Context, art: Art, scale: float, zoom: float = 1.0, area: float = 0.0
    ) -> None:
        """`scale` is in pixels to a unit. A `zoom` changes that, but not the size of the tiles.

        Room is made at once for an `area` of paint, in square units.
        """
        self.art, self.scale = art, scale * zoom
        self._side = SIDE if scale >= COARSE else SIDE // 2
        self._pitch = self._side / self.scale
        self._pages = Pages(context, self._side, round(area / self._pitch**2))
        self._tiles: dict[Cell, Tile | None] = {}  # None where nothing is to be seen
        self._finished: set[Cell] = set()  # the others are sketches, or out of date
        self._job: Stages | None = None
        self._shown: list[Batch] = []  # the latest
        self._shown_spans: tuple[Span, ...] | None = None

    def paint(self, edges: Edges, until: float = inf) -> bool:
        """From the middle outward, until a time by `perf_counter`. True once all are finished."""
        while wanted := self._cells(edges) - self._finished:
            x, y = ((edges[n] + edges[n + 2]) / 2 / self._pitch - 0.5 for n in (0, 1))
            self._job = self._job or self._stages(min(wanted, key=partial(dist, (x, y))))
            if perf_counter() >= until or any(perf_counter() >= until for _ in self._job):
                return False
            self._job = None
        return True

    def batches(self, *regions: Edges, sketch: bool = True) -> list[Batch]:
        """To be drawn. Where there is no tile yet, a sketch leaves no hole."""
        spans = tuple(map(self._span, regions))
        if spans != self._shown_spans:
            groups: defaultdict[tuple[Texture2D, bool], bytes] = defaultdict(bytes)
            for cell in dict.fromkeys(cell for edges in regions for cell in self._cells(edges)):
                if sketch and cell not in self._tiles:
                    surface = self._surface(cell)
                    self.art.sketch(surface.getCanvas(), self._edges(cell))
                    self._keep(cell, pixels_of(surface))
                if tile := self._tiles.get(cell):
                    groups[tile.place.page, tile.opaque] += tile.vertices
            self._shown = [Batch(vertices, *it) for it, vertices in groups.items()]
            self._shown_spans = spans
        return self._shown

    def renew(self, art: Art, differs: Callable[[Edges], bool]) -> None:
        """Where the new art differs, the old tiles stay until they have been painted over."""
        self.art, self._job = art, None
        self._finished = {cell for cell in self._finished if not differs(self._edges(cell))}

    def keep_only(self, regions: Iterable[Edges]) -> None:
        for cell in set(self._tiles).difference(*map(self._cells, regions)):
            self._drop(cell)

    def _cells(self, edges: Edges) -> set[Cell]:
        left, top, right, bottom = self._span(edges)
        return set(product(range(left, right), range(top, bottom)))

    def _span(self, edges: Edges) -> Span:
        (left, top, right, bottom), pitch = edges, self._pitch
        return floor(left / pitch), floor(top / pitch), ceil(right / pitch), ceil(bottom / pitch)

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
        yield
        self._keep(cell, pixels_of(surface))
        self._finished.add(cell)

    def _keep(self, cell: Cell, pixels: Rgba) -> None:
        self._drop(cell)
        self._tiles[cell], alpha = None, pixels[..., 3].copy()
        columns, rows = (np.flatnonzero(alpha.max(axis)).tolist() for axis in (0, 1))
        if rows:
            left, top, right, bottom = inked = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
            place = self._pages.store(pixels)
            side, scale = self._side, self.scale
            edges = _moved(inked, cell[0] * side, cell[1] * side, (scale, scale))
            vertices = rectangle(edges, _moved(inked, place.x, place.y, place.page.size))
            opaque = bool(alpha[top:bottom, left:right].min() == 255)
            self._tiles[cell] = Tile(place, vertices, opaque)

    def _drop(self, cell: Cell) -> None:
        if any(within(span, cell) for span in self._shown_spans or ()):
            self._shown_spans = None
        self._finished.discard(cell)
        if tile := self._tiles.pop(cell, None):
            self._pages.free(tile.place)


def _moved(edges: Edges, x: float, y: float, unit: Point) -> Edges:
    """And then counted in a unit, across and down."""
    (left, top, right, bottom), (across, down) = edges, unit
    return (x + left) / across, (y + top) / down, (x + right) / across, (y + bottom) / down
