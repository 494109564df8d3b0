"""Draws as the game does, with no window to be seen."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import arcade
import numpy as np

from hovercab.art.pen import Rgba
from hovercab.ui.drawing.screen import Screen, Size
from hovercab.ui.window import TITLE

Drawing = Callable[[Screen], None]


@contextmanager
def studio(size: Size) -> Iterator[Callable[[Drawing], Rgba]]:
    """Gives the means to take pictures of this size."""
    with closing(arcade.Window(64, 64, TITLE, visible=False, antialiasing=False)) as window:
        target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
        screen = Screen(window.ctx, live=False)

        def take(draw: Drawing) -> Rgba:
            with screen.frame(target, size):
                draw(screen)
            data = target.read(components=4)
            return np.frombuffer(data, np.uint8).reshape(size[1], size[0], 4)[::-1]

        yield take
