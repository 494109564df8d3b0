"""Textures for small pictures that change often."""

from collections import deque

from arcade.gl import Context, Texture2D

from hovercab.art.pen import Rgba
from hovercab.ui.drawing.textures import texture

COUNT = 8  # two frames of four panes: writing to one that is still being drawn would have to wait


class Slides:
    """A few smooth textures, which take turns."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._used: deque[tuple[Rgba, Texture2D]] = deque()

    def showing(self, pixels: Rgba) -> Texture2D:
        for shown, slide in self._used:
            if shown is pixels:
                return slide
        size = pixels.shape[1], pixels.shape[0]
        oldest = self._used.popleft()[1] if len(self._used) == COUNT else None
        slide = (
            oldest if oldest and oldest.size == size else texture(self._context, size, smooth=True)
        )
        slide.write(pixels.data)
        self._used.append((pixels, slide))
        return slide
