from math import pi

import pytest

from components.looks import Look, Spin
from components.shapes import Box, Shape
from hovercab.render.recording import RecordingCanvas
from hovercab.render.things.things import DrawDecor
from hovercab.render.timed.spinning import DrawSpin
from systems.timed.revolve import Revolve
from systems.world import World
from tests.hovercab.render.helpers import box


def test_a_picture_turns_round_the_middle_of_its_body():
    shape = Shape(outline=Box(x=0, y=0, width=20, height=20), paint="#ffffff", solid=False)
    world, canvas = World(Revolve), RecordingCanvas()
    world.spawn(box(), Look(name="wheel", shapes=(shape,)), Spin(rate=90))
    world.step(120)
    DrawSpin().prepare(world, canvas)
    DrawDecor().draw(world, canvas)
    [drawn] = canvas.sprites
    assert (drawn.x, drawn.y, drawn.angle) == pytest.approx((120, 100, pi / 2))
