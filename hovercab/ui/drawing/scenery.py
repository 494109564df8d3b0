"""A shift's still picture and what lives in it; and the next shift's, which is painted ahead."""

from arcade.gl import Context, Texture2D

from components.shapes import Point
from hovercab.art.still import Easel, Subject
from hovercab.ui.drawing.alive import Alive
from hovercab.ui.drawing.heap import give_back_large_blocks
from hovercab.ui.drawing.whole import Whole, unfiltered

FAINT_LIFE = 0.25  # in high contrast


class Scenery:
    def __init__(self, context: Context, whole: Whole) -> None:
        give_back_large_blocks()
        self._context, self._whole, self._alive = context, whole, Alive(context)
        self._shown: tuple[Subject, Texture2D] | None = None
        self._easel: Easel | None = None

    def prepare(self, subject: Subject, seconds: float) -> None:
        self._easel_for(subject).paint_for(seconds)

    def draw(
        self, subject: Subject, seconds: float, shift: Point, brightness: float, flashes: bool
    ) -> None:
        if self._shown is None or self._shown[0] != subject:
            self._shown = None
            self._context.gc()  # so that there are never two
            still = unfiltered(self._context, subject.size, self._easel_for(subject).finished())
            self._alive.load(subject.shift, subject.size)
            self._shown, self._easel = (subject, still), None
        self._whole.draw(self._shown[1], shift, brightness)
        strength = FAINT_LIFE if subject.high_contrast else 1.0
        self._alive.draw(seconds, shift, brightness, flashes, strength)

    def _easel_for(self, subject: Subject) -> Easel:
        if self._easel is None or self._easel.subject != subject:
            self._easel = Easel(subject)
        return self._easel
