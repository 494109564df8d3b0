"""Keeps drawing within a part of the screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyglet import gl

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, nearest
from hovercab.art.edges import Edges


@contextmanager
def scissors(edges: Edges, viewport: tuple[int, int, int, int]) -> Iterator[None]:
    """The edges are in units, and the viewport is the screen's, in pixels from the bottom left."""
    x, y, width, height = viewport
    left, right = (x + nearest(edge / SCREEN_WIDTH * width) for edge in edges[::2])
    top, bottom = (y + nearest((1 - edge / SCREEN_HEIGHT) * height) for edge in edges[1::2])
    before = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_SCISSOR_BOX, before)  # arcade keeps the test on, for the whole target
    gl.glScissor(left, bottom, right - left, top - bottom)
    yield
    gl.glScissor(*before)
