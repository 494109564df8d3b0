"""A picture of any size, of which only the tiles near the view are painted and kept."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from math import ceil, dist, floor, inf
from time import perf_counter
from typing import Protocol, TypeAlias

import skia
from arcade.gl import Texture2D

from components.shapes import Point
from hovercab.art.edges import Edges, in_units, overlap, within
from hovercab.art.pen import Rgba, Stages, painted_box, pixels_of
from hovercab.ui.drawing.quads import Batch, rectangle
from hovercab.ui.drawing.scenery.pages import BAND, Pages, Place

Cell: TypeAlias = tuple[int, int]  # column and row
Span: TypeAlias = tuple[int, int, int, int]  # the edges of some cells
Tile: TypeAlias = list[tuple[Place, bytes]]  # its bands, each with the vertices of its paint

ENDLESS: Edges = -(2**20), -(2**20), 2**20, 2**20
HAIR = 0.02  # pixels. Without it, rounding could show a row of the next band in the page.


class Art(Protocol):
    """A picture that can be painted in parts. Both methods paint what lies within some edges."""

    def stages(self, canvas: skia.Canvas, edges: Edges) -> Stages: ...
    def sketch(self, canvas: skia.Canvas, edges: Edges) -> None:
        """At once, for a tile that is in view before its turn has come."""


class Tiles:
    """A large picture as squares, which are painted when they are wanted and dropped later."""

    def __init__(self, pages: Pages, art: Art, scale: float, extent: Edges | None = None) -> None:
        """`scale` is in pixels to a unit. Nothing outside the `extent` is ever to be seen."""
        self.art, self.scale, self._pages = art, scale, pages
        self._extent, self._pitch = extent or ENDLESS, pages.side / scale
        self._origin = [floor(edge * scale) / scale for edge in extent[:2]] if extent else [0, 0]
        self._tiles: dict[Cell, Tile] = {}
        self._finished: set[Cell] = set()  # the others are sketches, or out of date
        self._job: Stages | None = None
        self._shown: list[Batch] = []  # the latest
        self._shown_spans: tuple[Span, ...] = ()
        self.is_changed = False  # some tile of those, since they were given

    def paint(self, edges: Edges, until: float = inf) -> bool:
        """From the middle outward, until a time by `perf_counter`. True once all are finished."""
        while wanted := self._cells(edges) - self._finished:
            left, top, right, bottom = self._span(edges)
            x, y = (left + right - 1) / 2, (top + bottom - 1) / 2
            self._job = self._job or self._stages(min(wanted, key=partial(dist, (x, y))))
            if perf_counter() >= until or any(perf_counter() >= until for _ in self._job):
                return False
            self._job = None
        return True

    def batches(self, *regions: Edges, sketch: bool = True) -> list[Batch]:
        """To be drawn. Where there is no tile yet, a sketch leaves no hole."""
        spans = tuple(map(self._span, regions))
        if spans != self._shown_spans or self.is_changed:
            groups: defaultdict[Texture2D, list[bytes]] = defaultdict(list)
            for cell in dict.fromkeys(cell for edges in regions for cell in self._cells(edges)):
                if sketch and cell not in self._tiles:
                    surface = self._surface(cell)
                    self.art.sketch(surface.getCanvas(), self._edges(cell))
                    self._keep(cell, pixels_of(surface))
                for place, vertices in self._tiles.get(cell, ()):
                    groups[place.page].append(vertices)
            self._shown = [Batch(b"".join(vertices), page) for page, vertices in groups.items()]
            self._shown_spans, self.is_changed = spans, False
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
        (left, top, right, bottom), (x, y) = overlap(edges, self._extent), self._origin
        left, top, right, bottom, pitch = left - x, top - y, right - x, bottom - y, self._pitch
        return floor(left / pitch), floor(top / pitch), ceil(right / pitch), ceil(bottom / pitch)

    def _edges(self, cell: Cell) -> Edges:
        (column, row), (x, y), pitch = cell, self._origin, self._pitch
        return x + column * pitch, y + row * pitch, x + (column + 1) * pitch, y + (row + 1) * pitch

    def _corner(self, cell: Cell) -> Point:
        """In pixels."""
        left, top, _, _ = self._edges(cell)
        return round(left * self.scale), round(top * self.scale)

    def _surface(self, cell: Cell) -> skia.Surface:
        surface, (x, y) = skia.Surface(self._pages.side, self._pages.side), self._corner(cell)
        surface.getCanvas().translate(-x, -y)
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
        (x, y), scale, tile = self._corner(cell), self.scale, self._tiles.setdefault(cell, [])
        width, height = ceil(self._extent[2] * scale - x), ceil(self._extent[3] * scale - y)
        for top in range(0, min(len(pixels), height), BAND):
            if box := painted_box(band := pixels[top : top + BAND, : max(width, 1)]):
                place = self._pages.store(band[:, box[0] : box[2]])
                inner = 0, box[1] + HAIR, box[2] - box[0], box[3] - HAIR
                region = in_units(inner, place.x, place.y, place.page.size)
                tile.append((place, rectangle(in_units(box, x, y + top, (scale, scale)), region)))

    def _drop(self, cell: Cell) -> None:
        self.is_changed |= any(within(span, cell) for span in self._shown_spans)
        self._finished.discard(cell)
        for place, _ in self._tiles.pop(cell, ()):
            self._pages.free(place)
