"""The scenery that is being shown; and the next shift's, which is painted ahead."""

from collections.abc import Iterable, Sequence

from arcade.gl import Context, Texture2D
from pyglet import gl

from components.shapes import Point
from hovercab.art.still import Easel
from hovercab.art.subject import Subject
from hovercab.heap import collect_garbage, give_back_gaps, give_back_large_blocks
from hovercab.render.view import View
from hovercab.ui.drawing.back_buffer import BackBuffer
from hovercab.ui.drawing.quads import Lens, Quads
from hovercab.ui.drawing.scenery.ambience import Motes
from hovercab.ui.drawing.scenery.scrolling import Chore, Scrolling
from hovercab.ui.drawing.scenery.still import Still
from hovercab.ui.drawing.scenery.survey import Survey


class Scenery:
    """Holds the scenery that is being shown, and paints it anew when its subject changes."""

    def __init__(self, context: Context, quads: Quads, live: bool) -> None:
        give_back_large_blocks()
        self._live = live
        self.patient = False  # whether the next frame may take its time, though it is live
        self._context = context
        self._quads = quads
        self._motes = Motes(context)
        self._shown: Still | Scrolling | Survey | None = None
        self._buffer: BackBuffer | None = None  # whose backdrop that has painted
        self._easel: Easel | None = None
        # From shift to shift: software GL holds on to deleted ones, long after new ones are made.
        self._pages: list[Texture2D] = []

    def prepare(self, subject: Subject, seconds: float) -> bool:
        """Say whether all is painted that can be before it is shown."""
        is_shown = isinstance(self._shown, Still) and self._shown.subject == subject
        return is_shown or not subject.is_one_picture or self._easel_for(subject).paint_for(seconds)

    def draw(
        self,
        subject: Subject,
        views: Sequence[View],
        coming: Iterable[Point],
        seconds: float,
        flashes: bool,
        lens: Lens,
        buffer: BackBuffer,
    ) -> Chore | None:
        """As it is seen in flight. It may leave a chore for the end of the frame."""
        shown, chore = self._shown, None
        patient, self.patient = self.patient, False
        same_buffer = buffer is self._buffer
        if not (same_buffer and isinstance(shown, Still | Scrolling) and shown.subject == subject):
            del shown
            self.forget(keep_pages=same_buffer)
            shown = self._shown = self._new(subject, buffer)
            self._buffer = buffer
            patient = True
        if isinstance(shown, Still):
            shown.draw(seconds, lens, flashes)
        else:
            if self._live and not patient:
                chore = shown.catch_up(views, coming)
            else:
                shown.finish(views)
            shown.draw(views, seconds, flashes, lens)
        if patient:
            give_back_gaps()
        return chore

    def survey(self, subject: Subject) -> Survey:
        """It keeps what it can of the shift before."""
        if not isinstance(self._shown, Survey):
            self.forget()
            self._shown = Survey(self._context, self._quads, self._motes, subject)
        elif self._shown.subject != subject:
            self._shown.renew(subject)
        return self._shown

    def forget(self, *, keep_pages: bool = False) -> None:
        if isinstance(self._shown, Scrolling):
            self._pages += [page for it in self._shown.pages for page in it.made]
        self._shown, self._pages = None, self._pages if keep_pages else []
        collect_garbage()
        self._context.gc()  # so that there are never two
        if "GL_ARB_ES2_compatibility" in self._context.extensions:
            gl.glReleaseShaderCompiler()  # every shader is made by now, and it takes 7 MB
        give_back_gaps()

    def _new(self, subject: Subject, buffer: BackBuffer) -> Still | Scrolling:
        if not subject.is_one_picture:
            spare = iter(self._pages)
            return Scrolling(self._context, self._quads, self._motes, buffer, subject, spare)
        buffer.backdrop.write(self._easel_for(subject).finished().data)
        self._easel = None
        return Still(buffer, self._quads, self._motes, subject)

    def _easel_for(self, subject: Subject) -> Easel:
        if self._easel is None or self._easel.subject != subject:
            self._easel = Easel(subject)
        return self._easel
