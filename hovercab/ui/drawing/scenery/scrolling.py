"""The scenery of a large field. It is painted ahead of the camera, a little in each frame."""

from collections.abc import Sequence
from math import inf
from time import perf_counter
from typing import TypeAlias

from arcade.gl import Context

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.ambience.living import DOWN, Ambience, Poses, X, Y
from hovercab.art.ambience.parallax import Parallax
from hovercab.art.edges import Edges, grown
from hovercab.art.scenery.backdrops.planes import planes_of, resting_place
from hovercab.art.scenery.front import Front
from hovercab.art.still import Subject
from hovercab.loading.shifts.description import Shift
from hovercab.render.view import SHAKE, WHOLE_SCREEN, View
from hovercab.ui.drawing.back_buffer import end_layer
from hovercab.ui.drawing.quads import Lens, Quads
from hovercab.ui.drawing.scenery.ambience import Motes
from hovercab.ui.drawing.scenery.flipbook import Flipbook
from hovercab.ui.drawing.scenery.tiles import Art, Tiles

Region: TypeAlias = tuple[Tiles, Edges]

# Shares of a frame's time. Where frames are slow, the camera gets further in each.
SHARE_AHEAD = 0.15
SHARE_TO_CATCH_UP = 0.35  # while a sketch is in view
FRAME_SECONDS = 1 / 60, 1 / 10  # it is taken to last from this to that
READY = 96  # so many units around the view is painted, wherever the camera may turn
KEPT = 256
STRIDE = 32  # once that is done, it looks again when the camera has gone about so far
FEW_SCREENS = 6  # such a field is painted whole, which takes little more memory, and is then done


class Scrolling:
    """The scenery of a large field: a sheet of tiles for each depth.

    It serves one screen too, if a layer is animated, since nearer ones must lie over that.
    """

    def __init__(self, context: Context, quads: Quads, motes: Motes, subject: Subject) -> None:
        shift, size, high_contrast = self.subject = subject
        self._quads = quads
        self._motes = motes
        self._scale = size[0] / SCREEN_WIDTH
        self._planes = planes_of(shift, high_contrast)
        arts: list[Art] = [*self._planes, Front(shift, high_contrast)]
        self._sheets = [Tiles(context, art, self._scale) for art in arts]
        self._flipbooks = {
            tiles: Flipbook(context, plane.animated, self._scale, veiled=high_contrast)
            for tiles, plane in zip(self._sheets, self._planes, strict=False)
            if plane.animated
        }
        self._depths = [*(plane.depth for plane in self._planes), 1]
        self._ambience = Ambience(shift)
        self._parallax = Parallax(self._ambience.lives, resting_place(shift))
        motes.load(self._ambience, self._scale)
        self._last_frame = inf
        self._ready_for: list[Point] | None = None
        self._whole = self._all_of(shift) if shift.screens <= FEW_SCREENS else []

    def finish(self, views: Sequence[View]) -> None:
        """Paint all that is in view, however long it takes."""
        cameras = [*map(self._camera, views)]
        for tiles, edges in self._around(cameras, 0):
            tiles.paint(edges)
        self._keep_only([*self._around(cameras, KEPT), *self._whole])
        self._ready_for = None

    def paint_ahead(self, views: Sequence[View], coming: Sequence[Point]) -> None:
        """`coming` are corners that the camera may soon have, the most urgent first."""
        start, cameras = perf_counter(), [*map(self._camera, views)]
        frame = min(max(start - self._last_frame, FRAME_SECONDS[0]), FRAME_SECONDS[1])
        self._last_frame = start
        corners = () if self._whole else (*cameras, *coming)
        outlook = [(x // STRIDE, y // STRIDE) for x, y in corners]
        if outlook == self._ready_for:
            return
        regions = [
            *self._around(cameras, 0),
            *self._around(coming[:1], READY / 2),
            *self._around(cameras, READY),
            *self._around(coming[1:], 0),
            *self._whole,
        ]
        for number, (tiles, edges) in enumerate(regions):
            share = SHARE_TO_CATCH_UP if number < len(self._sheets) * len(views) else SHARE_AHEAD
            if not tiles.paint(edges, start + share * frame):
                self._ready_for = None
                break
        else:
            self._ready_for = outlook
        self._keep_only([*regions, *self._around(cameras, KEPT)])

    def poses(self, views: Sequence[View], seconds: float, flashes: bool) -> Poses:
        """Of what moves in any of these views."""
        lefts, tops, rights, bottoms = zip(*(it.edges for it in views), strict=True)
        self._ambience.keep_near((min(lefts), min(tops), max(rights), max(bottoms)))
        return self._ambience.at(seconds, flashes)

    def draw(self, view: View, poses: Poses, seconds: float, lens: Lens) -> None:
        """The lens is for the screen: it shakes and dims. The poses are used up."""
        camera, zoom, port = self._camera(view), view.zoom, view.port
        dx, dy = view.x - camera[0], view.y - camera[1]
        poses = self._parallax.on_screen(poses, camera)
        if port != WHOLE_SCREEN:
            poses[:, X : DOWN + 1] *= zoom
            poses[:, X : Y + 1] += port[0] - dx * zoom, port[1] - dy * zoom
        behind, in_front = self._ambience.split(poses)
        for tiles, (x, y) in zip(self._sheets, self._corners(camera), strict=True):
            if tiles is self._sheets[-1]:
                self._draw_motes(behind, lens)
            moved = lens.through(View(x=x + dx, y=y + dy, zoom=zoom, port=port), self._scale)
            edges = View(
                x=(port[0] - moved.x) / zoom, y=(port[1] - moved.y) / zoom, zoom=zoom, port=port
            ).edges
            book = self._flipbooks.get(tiles)
            batches = book.batches(edges, seconds) if book else tiles.batches(edges)
            self._quads.draw(batches, moved, plain=True)
        self._draw_motes(in_front, lens)

    def _draw_motes(self, poses: Poses, lens: Lens) -> None:
        end_layer()
        self._motes.draw(poses, lens, self.subject.high_contrast)

    def _camera(self, view: View) -> Point:
        """A pane shows a part of what a whole screen would, whose corner this is."""
        if view.port == WHOLE_SCREEN:
            return view.x, view.y
        (left, top, right, bottom), shift = view.edges, self.subject.shift
        across, down = shift.width - (right - left), shift.height - (bottom - top)
        return (
            left * (shift.width - SCREEN_WIDTH) / across,
            top * (shift.height - SCREEN_HEIGHT) / down,
        )

    def _around(self, cameras: Sequence[Point], margin: float) -> list[Region]:
        return [region for camera in cameras for region in self._regions(camera, margin)]

    def _corners(self, camera: Point) -> list[Point]:
        return [*(plane.corner(*camera) for plane in self._planes), camera]

    def _regions(self, camera: Point, margin: float) -> list[Region]:
        """What each sheet shows when the camera is within a margin of here."""
        return [
            (tiles, grown((x, y, x + SCREEN_WIDTH, y + SCREEN_HEIGHT), SHAKE + margin / depth))
            for tiles, depth, (x, y) in zip(
                self._sheets, self._depths, self._corners(camera), strict=True
            )
        ]

    def _all_of(self, shift: Shift) -> list[Region]:
        """What each sheet can ever show."""
        first = self._regions((0, 0), 0)
        last = self._regions((shift.width - SCREEN_WIDTH, shift.height - SCREEN_HEIGHT), 0)
        return [
            (tiles, (a[0], a[1], b[2], b[3]))
            for (tiles, a), (_, b) in zip(first, last, strict=True)
        ]

    def _keep_only(self, regions: Sequence[Region]) -> None:
        for sheet in self._sheets:
            sheet.keep_only(edges for tiles, edges in regions if tiles is sheet)
