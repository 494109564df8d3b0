"""Textures for small pictures that are new in every frame."""

from collections import deque

from arcade.gl import Context, Texture2D

from hovercab.art.pen import Rgba
from hovercab.ui.drawing.textures import texture

COUNT = 8  # two frames of four panes: writing to one that is still being drawn would have to wait


class Slides:
    """A few smooth textures, which take turns."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._used: deque[Texture2D] = deque()

    def showing(self, pixels: Rgba) -> Texture2D:
        size = pixels.shape[1], pixels.shape[0]
        slide = self._used.popleft() if len(self._used) == COUNT else None
        if slide is None or slide.size != size:
            slide = texture(self._context, size, smooth=True)
        slide.write(pixels.data)
        self._used.append(slide)
        return slide
