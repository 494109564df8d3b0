"""Most of the editor's picture stays the same from frame to frame, and is then drawn as one."""

from collections.abc import Callable

from arcade.gl import Texture2D

from hovercab.ui.drawing.screen import Screen


class KeptFrame:
    def __init__(self) -> None:
        self._copy: Texture2D | None = None
        self._subject: object = None

    @property
    def is_kept(self) -> bool:
        return self._copy is not None

    def draw(self, screen: Screen, subject: object, paint: Callable[[], bool]) -> None:
        """`paint` says whether its picture is finished. One seen only once is not worth a copy."""
        if (subject := (subject, screen.size, screen.settings)) != self._subject:
            self._subject, self._copy = subject, None
            paint()
        elif self._copy:
            screen.cover(self._copy)
        elif paint():
            self._copy = screen.copy()
