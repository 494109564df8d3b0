"""How much of one light gets to each cell of a coarse grid.

Rays go out from the light until they are a little way into something solid. That gives a table by
angle and distance, in which each cell then looks itself up.
"""

from collections.abc import Sequence
from math import ceil, cos, floor, pi, sin, tau
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.mask import Bitmap
from hovercab.heap import shift_cache
from systems.shared.raster import Pixels, unpack

Floats: TypeAlias = NDArray[np.float32]
Indices: TypeAlias = NDArray[np.intp]

INTO_WALLS = 42.0  # units, over which light dies away in what it meets
RAYS_BY_RADIUS, MOST_RAYS = 4, 720
RADIUS_STEP = 16  # lights of about the same reach share their tables
FINE_RADIUS = 80  # cells. Up to this, a light's place within its cell counts, so that it glides.
PHASES = 3
BLURS = 2
CONE_EDGE = 0.55  # the outer share of a cone, over which it fades


class Patch(NamedTuple):
    """Some cells, and the column and row of the first."""

    cells: NDArray[Any]
    column: int
    row: int

    def meets(self, other: "Patch") -> bool:
        """Whether their boxes overlap."""
        (high, wide), (rows, columns) = self.cells.shape, other.cells.shape
        return bool(
            -columns < other.column - self.column < wide and -rows < other.row - self.row < high
        )

    def moved(self, columns: int, rows: int) -> "Patch":
        return Patch(self.cells, self.column + columns, self.row + rows)


def coarse(bitmap: Bitmap, cell: int) -> Pixels:
    """A cell is solid if its middle row has anything solid in it, or its middle column has."""
    rows, padding = bitmap.rows, (0,) * (-len(bitmap.rows) % cell)
    rows, middle = rows + padding, (cell - 1) // 2
    joined = []
    for first in range(0, len(rows), cell):
        row = rows[first + middle]
        across = down = 0
        for n in range(cell):
            across, down = across | row >> n, down | rows[first + n]
        joined.append(across | down >> middle)
    return unpack(Bitmap(width=bitmap.width, rows=tuple(joined)))[:, ::cell].copy()


def cast(
    x: float, y: float, reach: float, aim: float, spread: float, cell: int, solids: Sequence[Patch]
) -> Patch:
    """The brightness of each cell, from 0 to 255. The other figures are in units."""
    column, row, length = floor(x / cell), floor(y / cell), ceil(reach / cell)
    radius = ceil((length + 1) / RADIUS_STEP) * RADIUS_STEP
    phase = (int(x / cell % 1 * PHASES), int(y / cell % 1 * PHASES))
    phase = phase if radius <= FINE_RADIUS else (PHASES // 2, PHASES // 2)
    ways = _ways(radius)
    rays, strengths = _cone(len(ways), aim, spread)
    left, top, right, bottom = bounds(length, aim, spread)
    square = np.zeros((2 * radius + 1,) * 2, np.bool_)
    reached = square[radius + top : radius + bottom, radius + left : radius + right]
    for solid in solids:
        into, part = overlaps(Patch(reached, column + left, row + top), solid)
        into |= part
    stops = _stops(square.take(ways[rays, :length]))
    bright = _along_a_ray(length, INTO_WALLS / cell, spread < tau).take(stops, axis=0)
    for _ in range(BLURS):  # a shadow's edge is soft, and softer far away
        bright[1:-1] += bright[:-2] + bright[2:]
        bright[[0, -1]] *= 3
    table = np.zeros((len(ways), radius + 1), np.uint8)
    table[rays, :length] = bright * (strengths[:, None] / 3**BLURS)
    places = _places(radius, phase)[radius + top : radius + bottom, radius + left : radius + right]
    return Patch(table.take(places), column + left, row + top)


def overlaps(a: Patch, b: Patch) -> tuple[NDArray[Any], NDArray[Any]]:
    """The part of each that lies on the other."""
    dx, dy = b.column - a.column, b.row - a.row
    ours = a.cells[max(dy, 0) :, max(dx, 0) :]
    theirs = b.cells[max(-dy, 0) :, max(-dx, 0) :][: ours.shape[0], : ours.shape[1]]
    return ours[: theirs.shape[0], : theirs.shape[1]], theirs


def _stops(solid: Pixels) -> Indices:
    """Where each ray enters something. From inside a solid, such as a lantern, it shines out."""
    enters = np.ones(solid.shape, np.bool_)
    np.greater(solid[:, 1:-1], solid[:, :-2], out=enters[:, 1:-1])
    enters[:, 0] = False
    stops: Indices = enters.argmax(axis=1)
    return stops


@shift_cache(32)
def _along_a_ray(length: int, depth: float, is_a_cone: bool) -> NDArray[np.uint16]:
    """The brightness, by where the ray enters a wall and by distance."""
    steps = np.arange(length)
    out, left = steps / length, np.clip(1 - (steps - steps[:, None]) / depth, 0, 1)
    falloff = (1 - out**2) ** (1.2 if is_a_cone else 2) * (1 - 0.3 * out**0.5)
    bright: NDArray[np.uint16] = (255 * falloff * left * left * (2 - left)).astype(np.uint16)
    return bright


@shift_cache(64)
def _cone(count: int, aim: float, spread: float) -> tuple[Indices, Floats]:
    """Which rays it has, and how strong each is."""
    if spread >= tau:
        return np.arange(count), np.ones(count, np.float32)
    middle, half = aim / tau * count, spread / tau * count / 2
    rays = np.arange(floor(middle - half), ceil(middle + half) + 1)[:count]
    edge = min(CONE_EDGE * half, count / 16)
    inside = np.clip((half - np.abs(rays - middle)) / edge, 0, 1).astype(np.float32)
    return rays % count, inside * inside * (3 - 2 * inside)


@shift_cache(64)
def bounds(length: int, aim: float, spread: float) -> tuple[int, int, int, int]:
    """Of a cone, in cells from its tip."""
    first, last = aim - spread / 2, aim + spread / 2
    axes = (n * pi / 2 for n in range(ceil(first / pi * 2), floor(last / pi * 2) + 1))
    xs, ys = zip((0, 0), *((cos(it), sin(it)) for it in (first, last, *axes)), strict=True)
    left, top = (floor(min(it) * length) for it in (xs, ys))
    return left, top, ceil(max(xs) * length) + 1, ceil(max(ys) * length) + 1


def _ray_count(radius: int) -> int:
    return min(RAYS_BY_RADIUS * radius, MOST_RAYS)


@shift_cache(8)
def _ways(radius: int) -> Indices:
    """By ray and distance: the cell that is there, in a square around the light."""
    angles = np.linspace(0, tau, _ray_count(radius), endpoint=False)[:, None]
    columns, rows = (np.rint(f(angles) * np.arange(radius)) + radius for f in (np.cos, np.sin))
    ways: Indices = (rows * (2 * radius + 1) + columns).astype(np.intp)
    return ways


@shift_cache(48)
def _places(radius: int, phase: tuple[int, int]) -> Indices:
    """For each cell of that square: its place in a table by ray and distance."""
    steps, count = np.arange(-radius, radius + 1, dtype=np.float32), _ray_count(radius)
    x, y = (steps + 0.5 - (it + 0.5) / PHASES for it in phase)
    # Far out, a ray is wider than a cell. Dithering hides the steps between two.
    dither = np.outer(steps % 2 - 0.5, 0.5 - steps % 2)
    rays = np.rint(np.arctan2(y[:, None], x) / tau * count + dither)  # below 0, from the last
    out = np.minimum(np.rint(np.sqrt(y[:, None] ** 2 + x**2)), radius)
    places: Indices = (rays * (radius + 1) + out).astype(np.intp)
    return places
