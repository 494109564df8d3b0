from contextlib import closing

import arcade
import numpy as np
import pytest

from hovercab.art.ambience.cover import paint_cover
from hovercab.art.ambience.living import PICTURE, Ambience, X, Y
from hovercab.render.view import View
from hovercab.ui.drawing.quads import Lens
from hovercab.ui.drawing.scenery.ambience import Motes
from tests.helpers import TWO_PADS, shift_of

SIZE = 640, 400


def ink_of(text):
    """Its alpha, with the top row first."""
    with closing(arcade.Window(64, 64, visible=False, antialiasing=False)) as window:
        context = window.ctx
        target = context.framebuffer(color_attachments=[context.texture(SIZE)])
        motes, shift = Motes(context), shift_of(text + TWO_PADS)
        ambience = Ambience(shift)
        motes.load(ambience, 1.0, False, paint_cover(shift, *SIZE))
        with target.activate():
            target.clear(color=(0, 0, 0, 0))
            context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
            motes.draw(ambience.moment(2.0, True, (0, 0)), Lens())
        return np.frombuffer(target.read(components=4), np.uint8).reshape(400, 640, 4)[..., 3]


def test_clouds_pass_behind_a_wall_and_a_fan_turns_on_it():
    wall = "block plain 0 36 480 140\ndeco fan 100 150\n"
    assert ink_of("")[36:176, 130:480].max() > 200
    ink = ink_of(wall)
    assert ink[36:176, 130:480].max() == 0
    assert ink[137, 100] == 255


@pytest.mark.parametrize("seconds", [2.0, 3500.0, 90_000.0])
def test_the_shader_puts_things_where_numpy_does(drawn, player, seconds):
    shift = shift_of("theme snow\nwind 20 30 5\ndeco chimney 300 300\n" + TWO_PADS)
    ambience, motes, camera = Ambience(shift, rest=(0, 0)), Motes(player.game.ctx), (70, 30)
    motes.load(ambience, 1.0, False)
    moment, view = ambience.moment(seconds, True, camera), View(x=70, y=30)

    def draw(screen):
        screen.cover(screen.copy())  # a screen is cleared when it is first drawn on
        motes.draw(moment, Lens(), view)

    ink = drawn(draw).max(axis=2)
    poses = ambience.at(seconds, camera=camera)
    flakes = poses[[ambience.lives[int(n)].picture == "dot" for n in poses[:, PICTURE]]]
    places = [(int(x), int(y)) for x, y in flakes[:, [X, Y]] if 0 < x < 640 and 0 < y < 400]
    assert len(places) > 50
    assert min(ink[y, x] for x, y in places) > 20 > np.median(ink)
