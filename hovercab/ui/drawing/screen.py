"""What scenes draw on: 640 × 400 units with y down, letterboxed in a target of any size."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property, lru_cache
from time import perf_counter
from typing import TYPE_CHECKING, TypeAlias

from arcade.gl import Context, Framebuffer, Texture2D

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, nearest
from hovercab.art.edges import Edges, overlap
from hovercab.art.pen import Rgba
from hovercab.art.sprite import Sprite
from hovercab.art.subject import Subject
from hovercab.loading.shifts.description import Shift
from hovercab.render.target import Display, Drawn
from hovercab.render.view import PLAIN_VIEW, SHAKE, WHOLE_SCREEN, View
from hovercab.store.settings import Settings
from hovercab.ui.drawing.atlas import Atlas, Group, Slot
from hovercab.ui.drawing.back_buffer import BackBuffer, Viewport, end_layer
from hovercab.ui.drawing.quads import PLACE, STILL, Batch, Lens, Quads, rectangle
from hovercab.ui.drawing.slides import Slides

if TYPE_CHECKING:
    from hovercab.ui.drawing.scenery.current import Scenery
    from hovercab.ui.drawing.scenery.scrolling import Chore

Size: TypeAlias = tuple[int, int]  # in pixels
Run: TypeAlias = tuple[bool, bytes]  # whether they are drawn as plain, and some vertices

UNITS = SCREEN_WIDTH, SCREEN_HEIGHT
LARGE = 20_000  # pixels. Such a sprite is worth a call of its own, if that can be a plain one.
MOST_GROUPS = 250
NO_CHANGE = nullcontext()
SECONDS_AHEAD = 0.006  # of a frame, for the next shift's scenery
SETTLING_FRAMES = 10  # while a window is dragged to a new size, the old pictures are stretched


@lru_cache(maxsize=8)
def letterbox(width: int, height: int, whole: bool = False) -> Viewport:
    """The largest part of a target that has the screen's shape; or a whole multiple of it."""
    scale = min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT)
    if whole and scale > 1:
        scale = int(scale)
    inner = max(1, nearest(SCREEN_WIDTH * scale)), max(1, nearest(SCREEN_HEIGHT * scale))
    return (width - inner[0]) // 2, (height - inner[1]) // 2, *inner


class Screen(Display):
    """What scenes and frames draw on. Sprites are baked when first put, and drawn in order."""

    def __init__(self, context: Context, *, live: bool = True) -> None:
        """Unless it is `live`, a frame takes as long as it needs, and shows no sketch."""
        self._context, self.live = context, live
        self._atlas = Atlas(context)
        self._quads = Quads(context)
        self._slides = Slides(context)
        self._chore: Chore | None = None  # for the end of this frame
        self._buffer = BackBuffer(context, (1, 1))  # until the first frame
        self.settings = Settings()
        self._target_size: Size | None = None
        self._wanted_size: Size | None = None  # for the back buffer
        self._steady_frames = 0
        self._scale = 1.0  # pixels to a unit: of the screen, or while `looking`, of the field
        self._zoomed = Atlas(context)  # for sprites at another scale than the screen's
        self._view = PLAIN_VIEW
        self._seen: Edges | None = None  # of the field, unless all of it is
        self._waiting: list[bytes] = []  # vertices
        self._plain = False  # whether those are upright and untinted, and begin with a large one
        self._lens = Lens()
        self._baking = 0.0  # seconds, in this frame
        self._shift: Shift | None = None  # whose scenery was last drawn
        self._is_dimmed = False  # the scenery
        self._tapes: dict[Hashable, tuple[object, list[Run]]] = {}  # with the atlas's groups
        self._old_tapes = self._tapes.copy()  # of the frame before
        self._tape: list[Run] | None = None  # that is being recorded
        self._tape_from = 0  # in what is waiting
        self.seconds = 0.0  # for sprites that move

    @property
    def size(self) -> Size:
        """In the pixels that it is drawn with."""
        return self._buffer.size

    def apply(self, settings: Settings) -> None:
        """They hold from the next frame on."""
        if settings.drawing != self.settings.drawing:
            self._wanted_size = None
        self.settings = settings

    @contextmanager
    def frame(self, target: Framebuffer, size: Size) -> Iterator[None]:
        """All drawing happens within one of these. `size` is the target's, in its own pixels."""
        self._target_size, viewport = size, self._viewport(size)
        # Where there is no room to enlarge the pixels, both ways of drawing are the same.
        enlarged = self.settings.drawing == "pixels" and viewport[2] > SCREEN_WIDTH
        self._settle(UNITS if enlarged else viewport[2:])
        self._buffer.begin()
        self._old_tapes, self._tapes = self._tapes, {}
        yield
        self._flush()
        self._buffer.show_on(target, viewport)
        if chore := self._chore:
            self._chore = None
            chore(self._baking, self._is_dimmed)
        self._baking = 0.0

    def in_units(self, x: float, y: float, window_size: Size) -> Point:
        """A place in the window, counted in points from the bottom left."""
        size = self._target_size or window_size  # on HiDPI, a point is more than a pixel
        x, y = x * size[0] / max(window_size[0], 1), y * size[1] / max(window_size[1], 1)
        left, bottom, width, height = self._viewport(size)
        return (x - left) / width * SCREEN_WIDTH, (1 - (y - bottom) / height) * SCREEN_HEIGHT

    def set_view(self, shift: Point = (0.0, 0.0), brightness: float = 1.0) -> None:
        """Shake or dim all that is drawn from now on."""
        if shift == (0, 0) and self._lens == (0, 0, 1, brightness):
            return
        scale = self._buffer.scale  # by whole pixels, so that all stays sharp
        x, y = shift if self.settings.shake else (0.0, 0.0)
        lens = Lens(nearest(x * scale) / scale, nearest(y * scale) / scale, 1.0, brightness)
        if lens != self._lens:
            self._flush()
            self._lens = lens

    def looking(self, view: View) -> AbstractContextManager[None]:
        """Within it, places are the field's. What lies outside the view is not drawn."""
        return NO_CHANGE if view == PLAIN_VIEW else self._looking(view)

    @contextmanager
    def _looking(self, view: View) -> Iterator[None]:
        self._flush()
        before = self._view, self._seen, self._atlas, self._scale
        self._view, self._seen, self._scale = view, view.edges, self._scale * view.zoom
        if view.zoom != 1:
            self._atlas = self._zoomed.at_scale(self._scale, self.size[0])
        self._buffer.clip(view.port)
        yield
        self._flush()
        self._buffer.clip(WHOLE_SCREEN)
        self._view, self._seen, self._atlas, self._scale = before

    def repeat(self, key: Hashable, draw: Callable[..., None], *arguments: object) -> None:
        groups, known = self._atlas.groups, self._tapes.get(key) or self._old_tapes.get(key)
        if known and known[0] is groups:  # else the atlas was emptied
            self._tapes[key] = known
            for plain, vertices in known[1]:
                if plain != self._plain:
                    self._batch_as(plain=plain)
                self._waiting.append(vertices)
            return
        seen, self._seen = self._seen, None
        self._tape, self._tape_from = [], len(self._waiting)
        try:
            draw(*arguments)
            self._record()
            self._tapes[key] = groups, self._tape
        finally:
            self._seen, self._tape = seen, None

    def scenery(
        self,
        shift: Shift,
        seconds: float,
        views: Sequence[View] = (PLAIN_VIEW,),
        coming: Iterable[Point] = (),
    ) -> None:
        """Cover the screen with what stands still in a shift, and with what lives in that.

        In a large field, each view has its port, and `coming` are corners that the camera may
        soon have, the next one first.
        """
        self._waiting, self._plain = [], False
        self._buffer.is_stale = False  # all of it is about to be covered
        subject, flashes = self._subject(shift), self.settings.flashes
        if shift is not self._shift:
            self._atlas.begin_shift()
            self._zoomed, self._slides = Atlas(self._context), Slides(self._context)
        self._shift, self._is_dimmed = shift, self._lens.brightness < 1
        self._chore = self._scenery.draw(
            subject, views, coming, seconds, flashes, self._lens, self._buffer
        )

    def survey(self, shift: Shift, seconds: float, view: View, patience: float) -> bool:
        """The scenery in any view. It is painted for `patience` seconds; True once it is done."""
        self._flush()
        field = *view.to_screen(0, 0), *view.to_screen(shift.width, shift.height)
        self._buffer.clip(overlap(field, view.port))
        finished = self._scenery.survey(self._subject(shift)).draw(view, seconds, patience)
        self._buffer.clip(WHOLE_SCREEN)
        return finished

    def be_patient(self) -> None:
        """The camera has leapt, and nobody is flying: the next frame may paint all in view."""
        self._scenery.patient = True

    def prepare(self, shift: Shift) -> bool:
        """Spend a little of this frame on the scenery of a shift to come; True once it is done."""
        return self._scenery.prepare(self._subject(shift), SECONDS_AHEAD)

    def drop_scenery(self) -> None:
        """Free the memory of what was last shown, before the next is prepared."""
        self._scenery.forget()

    def copy(self) -> Texture2D:
        """Of all that has been drawn in this frame."""
        self._flush()
        return self._buffer.copy()

    def cover(self, picture: Texture2D) -> None:
        """With such a copy."""
        self._flush()
        self._quads.cover(picture, self._lens)

    @contextmanager
    def shrunk(self, zoom: float) -> Iterator[None]:
        """All that has been drawn goes to the top left corner, over what is drawn within this."""
        self._flush()
        picture = self._buffer.copy(smooth=True)
        yield
        self._flush()
        whole = Batch(rectangle(WHOLE_SCREEN, (0, 0, 1, 1)), picture, True)
        self._quads.draw_plain([whole], Lens(zoom=zoom))
        picture.delete()  # type: ignore[no-untyped-call]

    def put(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        *,
        angle: float = 0.0,
        wide: float = 1.0,
        tall: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        if (seen := self._seen) and not (seen[0] < x < seen[2] and seen[1] < y < seen[3]):
            outside = max(seen[0] - x, x - seen[2], seen[1] - y, y - seen[3])
            if outside > _reach(sprite) * max(abs(wide), abs(tall)) + SHAKE:
                return
        slot, area = self._atlas.slots.get(sprite) or self._bake(sprite)
        if self._plain or abs(area * wide * tall) > LARGE:
            self._batch_as(plain=alpha == 1 and not angle)
        scale = self._scale  # on whole pixels it stays as sharp as it was baked
        x, y = (x * scale + 0.5) // 1.0 / scale, (y * scale + 0.5) // 1.0 / scale
        self._waiting.append((PLACE.pack(x, y, angle, wide, tall, alpha) + STILL).join(slot))

    def put_group(self, lay_out: Callable[..., Iterable[Drawn]], *facts: Hashable) -> None:
        groups = self._atlas.groups
        if (run := groups.get((lay_out, facts))) is None:
            run = self._packed(lay_out(*facts))
            if groups is not self._atlas.groups:  # it was emptied meanwhile
                super().put_group(lay_out, *facts)
                return
            if len(groups) >= MOST_GROUPS:
                groups.clear()
            groups[lay_out, facts] = run
        plain, area, vertices = run
        if self._plain or area > LARGE:
            self._batch_as(plain=plain)
        self._waiting.append(vertices)

    def put_moving(self, sprites: Sequence[tuple[Sprite, bytes]], seconds: float) -> None:
        self._batch_as(plain=False)
        self.seconds, slots = seconds, self._atlas.slots
        for sprite, motion in sprites:
            slot, _ = slots.get(sprite) or self._bake(sprite)
            self._waiting.append(motion.join(slot))

    def put_pixels(self, pixels: Rgba, edges: Edges) -> None:
        self._flush()
        end_layer()
        batch = Batch(rectangle(edges, (0, 0, 1, 1)), self._slides.showing(pixels))
        self._quads.draw_plain([batch], self._field_lens())
        end_layer()

    @cached_property
    def _scenery(self) -> "Scenery":
        from hovercab.ui.drawing.scenery.current import Scenery  # the title's menu needs none

        return Scenery(self._context, self._quads, self.live)

    def _field_lens(self) -> Lens:
        if self._view is not PLAIN_VIEW:
            return self._lens.through(self._view, self._scale / self._view.zoom)
        return self._lens

    def _subject(self, shift: Shift) -> Subject:
        return Subject(shift, self._buffer.size, self.settings.high_contrast)

    def _viewport(self, size: Size) -> Viewport:
        return letterbox(*size, whole=self.settings.drawing == "pixels")

    def _settle(self, size: Size) -> None:
        """Take on a new size: the first at once, and any other when it has stopped changing."""
        is_first = self._wanted_size is None
        self._steady_frames = self._steady_frames + 1 if size == self._wanted_size else 0
        self._wanted_size = size
        if is_first or (size != self.size and self._steady_frames >= SETTLING_FRAMES):
            self._buffer = BackBuffer(self._context, size)
            self._scale = self._buffer.scale
            self._atlas.fit(size[0])

    def _bake(self, sprite: Sprite) -> Slot:
        start = perf_counter()
        baked = sprite.bake(self._scale)
        while not self._atlas.add(sprite, *baked):
            self._flush()  # what is waiting still needs the old slots
            self._atlas.make_room()
        self._baking += perf_counter() - start
        return self._atlas.slots[sprite]

    def _packed(self, sprites: Iterable[Drawn]) -> Group:
        slots, scale, vertices, size, plain = self._atlas.slots, self._scale, b"", 0, True
        for sprite, x, y, angle, wide, tall, alpha in sprites:
            slot, area = slots.get(sprite) or self._bake(sprite)
            x, y = (x * scale + 0.5) // 1.0 / scale, (y * scale + 0.5) // 1.0 / scale
            vertices += (PLACE.pack(x, y, angle, wide, tall, alpha) + STILL).join(slot)
            size, plain = size + area, plain and alpha == 1 and not angle
        return plain, size, vertices

    def _batch_as(self, *, plain: bool) -> None:
        if plain != self._plain:
            self._flush()
            self._plain = plain

    def _record(self) -> None:
        if self._tape is not None and (vertices := self._waiting[self._tape_from :]):
            self._tape.append((self._plain, b"".join(vertices)))
        self._tape_from = 0

    def _flush(self) -> None:
        self._buffer.clear_if_stale()
        if self._waiting:
            self._record()
            batch = Batch(b"".join(self._waiting), self._atlas.texture)
            self._waiting.clear()
            if self._plain:
                self._quads.draw_plain([batch], self._field_lens())
                end_layer()
            else:
                self._quads.draw(batch, self._field_lens(), self.seconds)


def _reach(sprite: Sprite) -> float:
    """From its origin, however it is turned."""
    left, top, right, bottom = sprite.edges
    return max(-left, right) + max(-top, bottom)
