"""The scenery of one screen: one opaque picture, and what moves in it."""

from components.units import SCREEN_WIDTH
from hovercab.art.ambience.cover import paint_cover
from hovercab.art.ambience.living import Ambience
from hovercab.art.subject import Subject
from hovercab.ui.drawing.back_buffer import BackBuffer
from hovercab.ui.drawing.quads import Lens, Quads
from hovercab.ui.drawing.scenery.ambience import Motes


class Still:
    """The scenery of a field of one screen, whose picture is the buffer's backdrop."""

    def __init__(self, buffer: BackBuffer, quads: Quads, motes: Motes, subject: Subject) -> None:
        self._buffer, self._quads, self._motes = buffer, quads, motes
        shift, size, high_contrast = self.subject = subject
        self._ambience = Ambience(shift)
        motes.load(self._ambience, size[0] / SCREEN_WIDTH, high_contrast, paint_cover(shift, *size))

    def draw(self, seconds: float, lens: Lens, flashes: bool) -> None:
        self._quads.show_backdrop(self._buffer, lens)
        self._motes.draw(self._ambience.moment(seconds, flashes, (0, 0)), lens)
