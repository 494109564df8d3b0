from contextlib import closing

import arcade
import numpy as np

from hovercab.ui.drawing.alive import Alive
from tests.helpers import TWO_PADS, shift_of

SIZE = 640, 400


def drawn(text):
    """Its alpha, with the top row first."""
    with closing(arcade.Window(64, 64, visible=False, antialiasing=False)) as window:
        context = window.ctx
        target = context.framebuffer(color_attachments=[context.texture(SIZE)])
        alive = Alive(context)
        alive.load(shift_of(text + TWO_PADS), SIZE)
        with target.activate():
            target.clear(color=(0, 0, 0, 0))
            context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
            alive.draw(2.0, (0, 0), 1.0)
        return np.frombuffer(target.read(components=4), np.uint8).reshape(400, 640, 4)[::-1, :, 3]


def test_clouds_pass_behind_a_wall_and_a_fan_turns_on_it():
    wall = "block plain 0 36 480 140\ndeco fan 100 150\n"
    assert drawn("")[36:176, 130:480].max() > 200
    ink = drawn(wall)
    assert ink[36:176, 130:480].max() == 0
    assert ink[137, 100] == 255
