"""Where a craft fits among solid things, pixel by pixel."""

from collections.abc import Iterable
from functools import cached_property
from math import floor
from typing import TypeAlias

import numpy as np

from components.flight import Body
from components.mask import Bitmap, Mask
from components.resources import Bounds
from hovercab.heap import shift_cache
from hovercab.pilot.arrays import Flags, Floats, Ints, index_within, nearest
from systems.shared.raster import covered, unpack

AMPLE_ROOM = 12  # more room than this is as good as open sky
# The rules leave half a unit under a wall that ends with the field. No player could use that.
IN_SIGHT = 1.0
BAND = 64  # rows that are worked on at once: few enough for the processor's cache

Shapes: TypeAlias = tuple[Bitmap, ...]  # the poses of a craft, or the one shape of its load


class Obstacle:
    """The places of a craft's corner at which it touches some pixels: configuration space."""

    def __init__(self, poses: Shapes, solid: Flags, left: int, top: int) -> None:
        """The solid pixels begin at `left` and `top`. Beyond them, all is as at their edge."""
        self.left, self.top = left, top
        self.blocked = _touching([_pixels(pose) for pose in poses], solid)  # by pose, row, column
        _, self.rows, self.columns = self.blocked.shape

    @cached_property
    def always(self) -> Flags:
        """In every pose."""
        always: Flags = np.logical_and.reduce(self.blocked)
        return always

    def row(self, y: Floats) -> Ints:
        return index_within(nearest(y) - self.top, self.rows)

    def column(self, x: Floats) -> Ints:
        return index_within(nearest(x) - self.left, self.columns)

    def fits(self, x: Floats, y: Floats) -> Flags:
        """In some pose."""
        fitting: Flags = ~self.always.take(self.row(y) * self.columns + self.column(x))
        return fitting

    def hits(self, pose: Ints | int, x: Floats, y: Floats) -> Flags:
        rows = pose % len(self.blocked) * self.rows + self.row(y)
        hits: Flags = self.blocked.take(rows * self.columns + self.column(x))
        return hits


class Chart(Obstacle):
    """The whole field, with all that stands still in it."""

    def __init__(
        self, poses: Shapes, things: Iterable[tuple[Body, Mask]], bounds: Bounds, sea: float
    ) -> None:
        self.poses = poses
        self.height, self.width = _pixels(poses[0]).shape
        self.deepest = min(bounds.height - IN_SIGHT, sea - self.height)
        rows = bounds.height + 2 * self.height + 1
        self.solid = covered(things, 0, -self.height, max(bounds.width, self.width), rows)
        super().__init__(poses, self.solid, 0, -self.height)
        self.blocked[:, max(0, floor(self.deepest + 0.5) + 1 - self.top) :] = True

    @cached_property
    def room(self) -> Ints:
        """The distance to a place where some pose touches something, up to AMPLE_ROOM."""
        room = np.zeros(self.always.shape, np.int8)
        clear = np.pad(~np.logical_or.reduce(self.blocked), 1, mode="edge")
        for _ in range(AMPLE_ROOM):
            room += clear[1:-1, 1:-1]
            tall = clear[:-2] & clear[1:-1] & clear[2:]
            clear[1:-1, 1:-1] = tall[:, :-2] & tall[:, 1:-1] & tall[:, 2:]
        return room


@shift_cache(512)
def footprint(poses: Shapes, shape: Bitmap) -> Obstacle:
    """Of one thing. Places count from the corner of its shape."""
    height, width = _pixels(poses[0]).shape
    solid = np.pad(unpack(shape), ((height, height), (width, width)))
    return Obstacle(poses, solid, -width, -height)


@shift_cache(512)
def extent(shape: Bitmap) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of its pixels."""
    ys, xs = np.nonzero(unpack(shape))
    return (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1) if len(xs) else (0, 0, 0, 0)


def pose_of(faces_left: Flags, on_legs: Flags | bool) -> Ints:
    """An index into a craft's Shapes."""
    return faces_left.astype(np.intp) + 2 * on_legs


def _pixels(pose: Bitmap) -> Flags:
    edge = pose.margin
    return unpack(pose)[edge : len(pose.rows) - edge, edge : pose.width - edge]


def _touching(poses: list[Flags], solid: Flags) -> Flags:
    """Each run of a pose's pixels is looked at as one difference of running counts."""
    rows, columns = np.subtract(solid.shape, poses[0].shape) + 1
    counts = np.zeros((len(solid), solid.shape[1] + 1), np.int16)
    for pixels, sums in zip(solid, counts, strict=True):
        pixels.cumsum(out=sums[1:])
    runs = [
        (pose, row, start, end)
        for pose, shape in enumerate(poses)
        for row, edges in enumerate(np.diff(shape, prepend=False, append=False))
        for start, end in np.flatnonzero(edges).reshape(-1, 2).tolist()
    ]
    touching = np.zeros((len(poses), rows, columns), bool)
    for first in range(0, rows, BAND):
        for pose, row, start, end in runs:
            band = touching[pose, first : first + BAND]
            strip = counts[first + row :][: len(band)]
            band |= strip[:, start : start + columns] != strip[:, end : end + columns]
    return touching
