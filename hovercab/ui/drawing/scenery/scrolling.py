"""The scenery of a large field. It is painted ahead of the camera, a little in each frame."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import dist, floor, inf
from time import perf_counter
from typing import TypeAlias

from arcade.gl import Context, Texture2D

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, nearest
from hovercab.art.ambience.living import Ambience
from hovercab.art.edges import Edges, around, grown
from hovercab.art.scenery.backdrops.planes import planes_of, resting_place
from hovercab.art.scenery.front import Front
from hovercab.art.subject import Subject
from hovercab.loading.shifts.description import Shift
from hovercab.render.view import SHAKE, WHOLE_SCREEN, View
from hovercab.ui.drawing.back_buffer import BackBuffer, end_layer
from hovercab.ui.drawing.quads import PLAIN_LENS, Lens, Quads
from hovercab.ui.drawing.scenery.ambience import Motes
from hovercab.ui.drawing.scenery.flipbook import Flipbook
from hovercab.ui.drawing.scenery.pages import Pages
from hovercab.ui.drawing.scenery.tiles import Art, Tiles

Region: TypeAlias = tuple[int, Edges]  # the number of a sheet, and a part of it
# For the end of a frame. It is told the seconds that sprites took to bake, and if nobody flies.
Chore: TypeAlias = Callable[[float, bool], None]

# Shares of a frame's time. Where frames are slow, the camera gets further in each.
SHARE_AHEAD = 0.15
SHARE_AT_REST = 0.4  # behind a card
SHARE_TO_CATCH_UP = 0.35  # while a sketch is in view
FRAME_SECONDS = 1 / 60, 1 / 10  # it is taken to last from this to that
READY = 96  # so many units around the view is painted, wherever the camera may turn
KEPT = 256
STRIDE = 32  # once that is done, it looks again when the camera has gone about so far
SLOW = 1 / 2  # pixels in a frame. A quicker plane is cheaper to draw each time than to keep.
FEW_SCREENS = 6  # such a field is painted whole, which takes little more memory, and is then done


class Scrolling:
    """The scenery of a large field: a sheet of tiles for each depth.

    It serves one screen too, if a layer is animated, since nearer ones must lie over that.
    The planes that move slowly are drawn to one picture, which serves until one has moved.
    Panes that show it smaller have sheets of their own scale, which are sharper and quicker.
    """

    def __init__(
        self,
        context: Context,
        quads: Quads,
        motes: Motes,
        buffer: BackBuffer,
        subject: Subject,
        spare: Iterator[Texture2D],
    ) -> None:
        shift, size, high_contrast = self.subject = subject
        self._quads, self._motes, self._buffer = quads, motes, buffer
        self._scale = size[0] / SCREEN_WIDTH
        self._planes = planes_of(shift, high_contrast)
        self._arts: list[Art] = [*self._planes, Front(shift, high_contrast)]
        self._depths = [*(plane.depth for plane in self._planes), 1]
        self._extents = self._all_of(shift)
        # The planes' and the front's: that is drawn in every frame, so it is to lie on few pages.
        self.pages = [Pages(context, self._scale, spare) for _ in range(2)]
        self._sheets_by_zoom: dict[float, list[Tiles]] = {}
        self._sheets = self._sheets_at(1.0)  # those that are shown
        self._backdrop_of: object = None  # all that the picture depends on
        self._cameras: Sequence[Point] = ()  # in the frame before
        self._flipbooks = {
            number: Flipbook(context, plane.animated, self._scale, veiled=high_contrast)
            for number, plane in enumerate(self._planes)
            if plane.animated
        }
        self._ambience = Ambience(shift, rest=resting_place(shift))
        motes.load(self._ambience, self._scale, high_contrast)
        self._last_frame = inf
        self._ready_for: list[Point] | None = None
        self._whole = self._extents if shift.screens <= FEW_SCREENS else []

    def finish(self, views: Sequence[View]) -> None:
        """Paint all that is in view, however long it takes."""
        cameras = [*map(self._camera, views)]
        self._sheets = self._sheets_at(views[0].zoom)
        for number, edges in self._around(cameras, 0):
            self._sheets[number].paint(edges)
        self._keep_only([*self._around(cameras, KEPT), *self._whole])
        self._ready_for = None

    def catch_up(self, views: Sequence[View], coming: Iterable[Point]) -> Chore | None:
        """Paint a little of what is in view. Gives what is to be painted ahead, if anything is.

        `coming` are corners that the camera may soon have, the most urgent first.
        """
        wanted = self._sheets_at(views[0].zoom)
        start, before = perf_counter(), self._last_frame
        self._last_frame = start
        is_ready = self._ready_for is not None and wanted is self._sheets
        if is_ready and self._whole:
            return None
        cameras, corners = [*map(self._camera, views)], [*coming]
        outlook = [(x // STRIDE, y // STRIDE) for x, y in (*cameras, *corners)]
        if is_ready and outlook == self._ready_for:
            return None
        frame = min(max(start - before, FRAME_SECONDS[0]), FRAME_SECONDS[1])
        self._ready_for = None
        seen, soon = self._around(cameras, 0), start + SHARE_TO_CATCH_UP * frame
        # Sheets of another scale are stretched until the wanted ones can take their place.
        if is_done := _paint(self._sheets, seen, soon) and _paint(wanted, seen, soon):
            self._sheets = wanted
        spent = perf_counter() - start

        def paint_ahead(baking: float, resting: bool) -> None:
            ahead = [
                *self._around(corners[:1], READY / 2),
                *self._around(cameras, READY),
                *self._around(corners[1:], 0),
                *self._whole,
            ]
            left = (SHARE_AT_REST if resting else SHARE_AHEAD) * frame - spent - baking
            if is_done and _paint(wanted, ahead, perf_counter() + left):
                self._ready_for = outlook
            self._keep_only([*seen, *ahead, *self._around(cameras, KEPT)])

        return paint_ahead

    def draw(self, views: Sequence[View], seconds: float, flashes: bool, lens: Lens) -> None:
        """The lens is for the screen: it shakes and dims.

        Each stage is drawn in all panes before the next, so that software GL gets few, large jobs.
        """
        cameras, front = [*map(self._camera, views)], len(self._planes)
        self._draw_planes(views, cameras, seconds, lens)
        self._ambience.keep_near(around(it.edges for it in views) if views[1:] else views[0].edges)
        moments = [self._ambience.moment(seconds, flashes, it) for it in cameras]
        for in_front in (False, True):
            if in_front:
                self._draw_sheet(front, self._shifts(front, views, cameras), views, seconds, lens)
                end_layer()
            for view, moment in zip(views, moments, strict=True):
                self._buffer.clip(view.port)
                self._motes.draw(moment, lens, view, in_front)
            self._buffer.clip(WHOLE_SCREEN)
            if not in_front or len(views) > 1:
                end_layer()

    def _draw_planes(
        self, views: Sequence[View], cameras: Sequence[Point], seconds: float, lens: Lens
    ) -> None:
        shifts = [self._shifts(number, views, cameras) for number in range(len(self._planes))]
        way = self._scale * max(map(dist, cameras, self._cameras), default=0)
        kept, self._cameras = max(1, sum(way < SLOW * it.depth for it in self._planes)), cameras
        frames = [book.frame(seconds) for book in self._flipbooks.values()]
        now = shifts[:kept], frames, self._sheets, [(it.port, it.zoom) for it in views]
        if now != self._backdrop_of or any(it.is_changed for it in self._sheets[:kept]):
            self._backdrop_of = now
            with self._buffer.on_backdrop():
                for number in range(kept):
                    self._draw_sheet(number, shifts[number], views, seconds, PLAIN_LENS)
        self._quads.show_backdrop(self._buffer, lens)
        for number in range(kept, len(shifts)):
            self._draw_sheet(number, shifts[number], views, seconds, lens)
        if shifts[kept:]:
            end_layer()

    def _shifts(self, number: int, views: Sequence[View], cameras: Sequence[Point]) -> list[Point]:
        """By how much each view shifts a sheet: by whole pixels, as `Lens.through` does."""
        shifts, scale = [], self._scale
        for view, (camera_x, camera_y) in zip(views, cameras, strict=True):
            x, y = self._corner(number, (camera_x, camera_y))
            x, y = view.to_screen(camera_x - x, camera_y - y)
            shifts.append((floor(x * scale + 0.5) / scale, floor(y * scale + 0.5) / scale))
        return shifts

    def _draw_sheet(
        self,
        number: int,
        shifts: Sequence[Point],
        views: Sequence[View],
        seconds: float,
        lens: Lens,
    ) -> None:
        lenses, seen = [], []
        for view, (x, y) in zip(views, shifts, strict=True):
            (left, top, right, bottom), zoom, x, y = view.port, view.zoom, x + lens.x, y + lens.y
            lenses.append(Lens(x, y, zoom, lens.brightness))
            across, down = (right - x) / zoom, (bottom - y) / zoom
            seen.append(((left - x) / zoom, (top - y) / zoom, across, down))
        book, sheet = self._flipbooks.get(number), self._sheets[number]
        batches = book.batches(around(seen), seconds) if book else sheet.batches(*seen)
        ports = [_on_pixels(it.port, self._scale) for it in views]
        self._quads.draw_plain(batches, *lenses, ports=ports)

    def _sheets_at(self, zoom: float) -> list[Tiles]:
        if zoom not in self._sheets_by_zoom:
            (far, near), front, scale = self.pages, len(self._planes), self._scale * zoom
            self._sheets_by_zoom[zoom] = [
                Tiles(near if number == front else far, self._arts[number], scale, extent)
                for number, extent in self._extents
            ]
        return self._sheets_by_zoom[zoom]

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

    def _corner(self, number: int, camera: Point) -> Point:
        """Of what a sheet shows."""
        return self._planes[number].corner(*camera) if number < len(self._planes) else camera

    def _regions(self, camera: Point, margin: float) -> Iterator[Region]:
        """What each sheet shows when the camera is within a margin of here."""
        for number, depth in enumerate(self._depths):
            x, y = self._corner(number, camera)
            yield number, grown((x, y, x + SCREEN_WIDTH, y + SCREEN_HEIGHT), SHAKE + margin / depth)

    def _all_of(self, shift: Shift) -> list[Region]:
        """What each sheet can ever show."""
        first = self._regions((0, 0), 0)
        last = self._regions((shift.width - SCREEN_WIDTH, shift.height - SCREEN_HEIGHT), 0)
        return [
            (number, (a[0], a[1], b[2], b[3]))
            for (number, a), (_, b) in zip(first, last, strict=True)
        ]

    def _keep_only(self, regions: Sequence[Region]) -> None:
        for sheets in self._sheets_by_zoom.values():
            for own, sheet in enumerate(sheets):
                sheet.keep_only(edges for number, edges in regions if number == own)


@lru_cache(maxsize=8)
def _on_pixels(port: Edges, scale: float) -> Edges:
    left, top, right, bottom = (nearest(edge * scale) / scale for edge in port)
    return left, top, right, bottom


def _paint(sheets: Sequence[Tiles], regions: Sequence[Region], until: float) -> bool:
    return all(sheets[number].paint(edges, until) for number, edges in regions)
