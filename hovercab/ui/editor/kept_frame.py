"""Most of the editor's picture stays the same from frame to frame, and is then drawn as one."""

from collections.abc import Callable

from arcade.gl import Context, Texture2D
from pyglet import gl

from hovercab.ui.drawing.screen import SETTLING_FRAMES
from hovercab.ui.drawing.whole import Whole, unfiltered


class KeptFrame:
    def __init__(self, context: Context) -> None:
        self._context, self._whole = context, Whole(context)
        self._texture: Texture2D | None = None
        self._subject: object = None
        self._viewport: list[int] = []
        self._wait = 0  # frames, until it is worth keeping; below 0, it is kept

    @property
    def is_kept(self) -> bool:
        return self._wait < 0

    def draw(self, subject: object, paint: Callable[[], bool]) -> None:
        """`paint` leaves nothing waiting to be drawn, and says whether its picture is finished."""
        gl.glGetIntegerv(gl.GL_VIEWPORT, viewport := (gl.GLint * 4)())
        if list(viewport) != self._viewport:
            self._wait = SETTLING_FRAMES + 1  # by then, all is baked at the new size
        elif subject != self._subject:
            self._wait = max(self._wait, 1)
        self._subject, self._viewport = subject, list(viewport)
        if self._texture and self.is_kept:
            self._whole.draw(self._texture, (0, 0), 1.0, top_first=False)
        elif paint():
            self._wait -= 1
            if self.is_kept:
                self._keep(*viewport)

    def _keep(self, x: int, y: int, width: int, height: int) -> None:
        if self._texture is None or self._texture.size != (width, height):
            self._texture = unfiltered(self._context, (width, height))
        self._texture.use()
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, x, y, width, height)
