from contextlib import closing

import arcade
import numpy as np

from hovercab.art.ambience.cover import paint_cover
from hovercab.art.ambience.living import Ambience
from hovercab.ui.drawing.quads import Lens
from hovercab.ui.drawing.scenery.ambience import Motes
from tests.helpers import TWO_PADS, shift_of

SIZE = 640, 400


def drawn(text):
    """Its alpha, with the top row first."""
    with closing(arcade.Window(64, 64, visible=False, antialiasing=False)) as window:
        context = window.ctx
        target = context.framebuffer(color_attachments=[context.texture(SIZE)])
        motes, shift = Motes(context), shift_of(text + TWO_PADS)
        ambience = Ambience(shift)
        motes.load(ambience, 1.0, paint_cover(shift, *SIZE))
        with target.activate():
            target.clear(color=(0, 0, 0, 0))
            context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
            motes.draw(ambience.at(2.0), Lens(), high_contrast=False)
        return np.frombuffer(target.read(components=4), np.uint8).reshape(400, 640, 4)[..., 3]


def test_clouds_pass_behind_a_wall_and_a_fan_turns_on_it():
    wall = "block plain 0 36 480 140\ndeco fan 100 150\n"
    assert drawn("")[36:176, 130:480].max() > 200
    ink = drawn(wall)
    assert ink[36:176, 130:480].max() == 0
    assert ink[137, 100] == 255
