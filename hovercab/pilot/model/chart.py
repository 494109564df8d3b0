"""Where a craft fits among the things that stand still, pixel by pixel."""

from collections.abc import Collection
from math import floor

import numpy as np

from components.base import Entity
from components.flight import Body
from components.mask import Mask, Poses
from components.places import Deck, Scenery, Sea
from components.resources import Bounds
from hovercab.pilot.arrays import Flags, Floats, Ints, index_within, nearest
from systems.crashes.sink import WADING_DEPTH
from systems.shared.pixels import placed
from systems.shared.raster import unpack
from systems.world import World

AMPLE_ROOM = 12  # more room than this is as good as open sky
# The rules leave half a unit under a wall that ends with the field. No player could use that.
IN_SIGHT = 1.0
BAND = 64  # rows that are worked on at once: few enough for the processor's cache
LARGE = 400_000  # positions, above which no map but the chart has a figure for each
COARSE = 4  # the cell of those maps


class Chart:
    """Arrays by the craft's position: the row is its y less `top`, and the column its x."""

    def __init__(self, world: World, craft: Entity, moving: Collection[Entity] = ()) -> None:
        self.poses = poses_of(world, craft)
        bounds = world.resource(Bounds)
        height, width = self.poses[0].shape
        self.top = -height
        self.deepest = min(
            [bounds.height - IN_SIGHT]
            + [sea.surface + WADING_DEPTH - height for _, (sea,) in world.query(Sea)]
        )
        self.rows, self.columns = bounds.height - self.top + 2, bounds.width - width + 1

        self.finest_cell = COARSE if self.rows * self.columns > LARGE else 1

        self.solid = _solid_pixels(world, moving, self.top, self.rows + height, bounds.width)
        self.blocked = self._touching()
        self.blocked[:, max(0, floor(self.deepest + 0.5) + 1 - self.top) :] = True
        self.open: Flags = ~(self.blocked[0] & self.blocked[1])  # in some pose
        self.room = _distance_to(self.blocked[0] | self.blocked[1])

    def row(self, y: Floats) -> Ints:
        return index_within(nearest(y) - self.top, self.rows)

    def column(self, x: Floats) -> Ints:
        return index_within(nearest(x), self.columns)

    def fits(self, x: Floats, y: Floats) -> Flags:
        """In some pose."""
        fitting: Flags = self.open.take(self.row(y) * self.columns + self.column(x))
        return fitting

    def hits(self, pose: Ints, x: Floats, y: Floats) -> Flags:
        place = (pose * self.rows + self.row(y)) * self.columns + self.column(x)
        hits: Flags = self.blocked.take(place) | (y > self.deepest)
        return hits

    def _touching(self) -> Flags:
        """Where each pose touches anything: each run of its pixels is one difference of counts."""
        counts = np.zeros((len(self.solid), self.solid.shape[1] + 1), np.int16)
        touching = np.zeros((len(self.poses), self.rows, self.columns), bool)
        runs = [
            (pose, row, start, end)
            for pose, row in np.ndindex(len(self.poses), len(self.poses[0]))
            for start, end in _runs(self.poses[pose][row])
        ]
        for pixels, sums in zip(self.solid, counts, strict=True):
            pixels.cumsum(out=sums[1:])
        for first in range(0, self.rows, BAND):
            for pose, row, start, end in runs:
                band = touching[pose, first : first + BAND]
                strip = counts[first + row :][: len(band)]
                band |= strip[:, start:][:, : self.columns] != strip[:, end:][:, : self.columns]
        return touching


def poses_of(world: World, craft: Entity) -> list[Flags]:
    poses = world.get(craft, Poses)
    return list(map(unpack, (poses.right, poses.left, poses.right_on_legs, poses.left_on_legs)))


def pose_of(faces_left: Flags, on_legs: Flags) -> Ints:
    """An index into `Chart.poses`."""
    return faces_left.astype(np.intp) + 2 * on_legs


def standing_pose(faces_left: Flags | bool) -> Ints:
    return pose_of(np.array(faces_left), np.array(True))


def _runs(pixels: Flags) -> Ints:
    """The start and the end of each."""
    return np.flatnonzero(np.diff(pixels, prepend=False, append=False)).reshape(-1, 2)


def _solid_pixels(
    world: World, moving: Collection[Entity], top: int, height: int, width: int
) -> Flags:
    solid = np.zeros((height, width), bool)
    still = [*world.query(Body, Mask, Scenery), *world.query(Body, Mask, Deck)]
    for body, mask in (parts[:2] for entity, parts in still if entity not in moving):
        bitmap, x, y = placed(body, mask)
        pixels = unpack(bitmap)[max(top - y, 0) :, max(-x, 0) :]
        window = solid[max(y - top, 0) :, max(x, 0) :][: len(pixels), : pixels.shape[1]]
        window |= pixels[: len(window), : window.shape[1]]
    return solid


def _distance_to(blocked: Flags) -> Ints:
    room = np.zeros(blocked.shape, np.int8)
    clear = np.pad(~blocked, 1, mode="edge")
    for _ in range(AMPLE_ROOM):
        room += clear[1:-1, 1:-1]
        tall = clear[:-2] & clear[1:-1] & clear[2:]
        clear[1:-1, 1:-1] = tall[:, :-2] & tall[:, 1:-1] & tall[:, 2:]
    return room
