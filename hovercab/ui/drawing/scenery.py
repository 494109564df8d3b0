"""The scenery that is being shown; and the next shift's, which is painted ahead."""

from collections.abc import Sequence

from arcade.gl import Context, Texture2D
from pyglet import gl

from components.shapes import Point
from components.units import SCREEN_WIDTH
from hovercab.art.ambience.cover import paint_cover
from hovercab.art.ambience.living import Ambience
from hovercab.art.still import Easel, Subject
from hovercab.ui.drawing.alive import Alive
from hovercab.ui.drawing.heap import give_back_gaps, give_back_large_blocks
from hovercab.ui.drawing.quads import Lens, Quads
from hovercab.ui.drawing.scrolling import Scrolling
from hovercab.ui.drawing.survey import Survey
from hovercab.ui.drawing.textures import texture
from hovercab.ui.drawing.view import View


class Still:
    """The scenery of one screen: one opaque picture, and what lives in it."""

    def __init__(self, picture: Texture2D, quads: Quads, alive: Alive, subject: Subject) -> None:
        self._picture, self._quads, self._alive, self.subject = picture, quads, alive, subject
        shift, size, _ = subject
        self._ambience = Ambience(shift)
        alive.load(self._ambience, size[0] / SCREEN_WIDTH, paint_cover(shift, *size))

    def draw(self, seconds: float, lens: Lens, flashes: bool) -> None:
        self._quads.cover(self._picture, lens)
        gl.glFlush()
        self._alive.draw(self._ambience.at(seconds, flashes), lens, self.subject.high_contrast)


class Scenery:
    def __init__(self, context: Context, quads: Quads, live: bool) -> None:
        give_back_large_blocks()
        self._live, self.patient = live, False  # the latter holds for one frame
        self._context, self._quads, self._alive = context, quads, Alive(context)
        self._shown: Still | Scrolling | Survey | None = None
        self._easel: Easel | None = None

    def prepare(self, subject: Subject, seconds: float) -> None:
        if not subject.shift.scrolls:
            self._easel_for(subject).paint_for(seconds)

    def draw(self, subject: Subject, seconds: float, lens: Lens, flashes: bool) -> None:
        if not (isinstance(self._shown, Still) and self._shown.subject == subject):
            self._forget()
            picture = texture(self._context, subject.size, self._easel_for(subject).finished())
            self._shown, self._easel = Still(picture, self._quads, self._alive, subject), None
        self._shown.draw(seconds, lens, flashes)

    def scrolling(self, subject: Subject, view: View, coming: Sequence[Point]) -> Scrolling:
        """Ready to be drawn for this view."""
        if not (isinstance(self._shown, Scrolling) and self._shown.subject == subject):
            self._forget()
            self._shown = Scrolling(self._context, self._quads, self._alive, subject)
        elif self._live and not self.patient:
            self._shown.paint_ahead(view, coming)
            return self._shown
        self.patient = False
        self._shown.finish(view)
        self._context.gc()  # of the tiles left behind: with no window to flip, nothing else does
        return self._shown

    def survey(self, subject: Subject) -> Survey:
        """It keeps what it can of the shift before."""
        if not isinstance(self._shown, Survey):
            self._forget()
            self._shown = Survey(self._context, self._quads, self._alive, subject)
        elif self._shown.subject != subject:
            self._shown.renew(subject)
        return self._shown

    def _forget(self) -> None:
        self._shown = None
        self._context.gc()  # so that there are never two
        give_back_gaps()

    def _easel_for(self, subject: Subject) -> Easel:
        if self._easel is None or self._easel.subject != subject:
            self._easel = Easel(subject)
        return self._easel
