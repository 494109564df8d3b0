import pytest

from hovercab.api import Look, Thrusters, Tilt
from hovercab.render.airframes.tilt import DrawTilt, HumTilt
from tests.helpers import LIBRARY
from tests.hovercab.render.helpers import box, drawn_by, dressed_by, heard_of, world_with


def test_the_hull_leans_and_the_bubble_is_off_centre():
    world = world_with(box(), Tilt(angle=6), LIBRARY.blueprint("cab").get(Look), Thrusters(up=1))
    assert dressed_by(DrawTilt, world).named("hull")[0].angle == pytest.approx(0.1047, abs=1e-4)
    assert drawn_by(DrawTilt, world).named("bubble")[0].x == 114.5
    assert list(heard_of(HumTilt, world, craft=1).hums) == ["leaning"]
