"""The picture that a frame is drawn on, and that is then copied to the window.

Drawing straight on the window would take software GL several times as long. Its quick way needs
a target with no depth buffer, textures from `textures.py`, upright rectangles that end within the
screen, and a shader that does no more than read one texture.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from arcade.gl import Context, Framebuffer, Texture2D
from pyglet import gl

from components.units import SCREEN_WIDTH, nearest
from hovercab.art.edges import Edges
from hovercab.render.view import WHOLE_SCREEN
from hovercab.ui.drawing.shader import Shader, gl_name
from hovercab.ui.drawing.textures import texture

Viewport: TypeAlias = tuple[int, int, int, int]  # left, bottom, width and height, in pixels


class BackBuffer:
    """The texture that a frame is drawn on. Its top row is first, so y points down."""

    def __init__(self, context: Context, size: tuple[int, int]) -> None:
        self._context = context
        self.size = size
        self.scale = size[0] / SCREEN_WIDTH
        self._buffer = context.framebuffer(color_attachments=[texture(context, size)])
        self._name = gl_name(self._buffer)
        self.backdrop = texture(context, size)  # for what is the same in many frames
        self._backdrop_buffer = context.framebuffer(color_attachments=[self.backdrop])

    def begin(self) -> None:
        Shader.in_use, self._clipped = None, WHOLE_SCREEN
        # arcade is not told, which saves time. `show_on` sets it right again.
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._name)
        gl.glViewport(0, 0, *self.size)
        gl.glScissor(0, 0, *self.size)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self.is_stale = True  # it has the last frame in it, until that is covered or cleared

    @contextmanager
    def on_backdrop(self) -> Iterator[None]:
        """Within it, drawing goes to the backdrop, which begins black."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, gl_name(self._backdrop_buffer))
        _clear()
        yield
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._name)

    def copy_backdrop(self) -> None:
        """Over all. Software GL copies in a third of the time that it takes to draw."""
        whole = 0, 0, *self.size
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, gl_name(self._backdrop_buffer))
        gl.glBlitFramebuffer(*whole, *whole, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._name)

    def clear_if_stale(self) -> None:
        if self.is_stale:
            self.is_stale = False
            _clear()

    def clip(self, edges: Edges) -> None:
        """Keep drawing within these edges, which are in units, until others are given."""
        if edges != self._clipped:
            self._clipped = edges
            left, top, right, bottom = [nearest(edge * self.scale) for edge in edges]
            whole = edges == WHOLE_SCREEN
            gl.glScissor(
                *((0, 0, *self.size) if whole else (left, top, right - left, bottom - top))
            )

    def copy(self, *, smooth: bool = False) -> Texture2D:
        made = texture(self._context, self.size, smooth=smooth)
        made.use()
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, *self.size)
        return made

    def show_on(self, target: Framebuffer, viewport: Viewport) -> None:
        """Stretched to the viewport, with black around it."""
        left, bottom, width, height = viewport
        target.use(force=True)
        if (left, bottom) != (0, 0) or (width, height) != target.size:
            _clear()
        upside_down = left, bottom + height, left + width, bottom
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._name)
        gl.glBlitFramebuffer(0, 0, *self.size, *upside_down, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, gl_name(target))


def end_layer() -> None:
    """Call it after much that is upright and untinted, before anything else.

    Software GL takes its quick way only where all that it has been handed allows it.
    """
    gl.glFlush()


def _clear() -> None:
    gl.glClearColor(0, 0, 0, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)  # arcade's would clear a depth buffer too, which is not used
