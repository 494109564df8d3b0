"""What a picture of the scenery is of."""

from typing import NamedTuple

from hovercab.loading.shifts.description import Shift


class Subject(NamedTuple):
    """All that a picture of the scenery depends on."""

    shift: Shift
    size: tuple[int, int]  # of the screen, in pixels
    high_contrast: bool = False

    @property
    def is_one_picture(self) -> bool:
        """Whether it can all be painted as one, since no layer moves."""
        return not (self.shift.scrolls or any(it.is_animated for it in self.shift.theme.layers))
