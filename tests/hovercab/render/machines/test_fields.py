from components.machines import Stopped
from hovercab.api import Field
from hovercab.render.machines.fields import DrawFields, HumFields
from tests.hovercab.render.helpers import box, drawn_by, heard_of, names, world_with


def test_darts_fly_the_way_that_it_pushes_until_it_is_stopped():
    fan = box(width=200, height=100), Field(dx=-80, source="fan")
    darts = drawn_by(DrawFields, world_with(*fan)).named("dart")
    assert {round(it.angle, 2) for it in darts} == {3.14}
    assert set(names(drawn_by(DrawFields, world_with(*fan, Stopped())))) == {"bank", "fan"}


def test_its_draught_is_heard_only_inside():
    world = world_with(box(), Field(dx=75))
    assert heard_of(HumFields, world, listener=box()).hums["draught"][0] == 0.5
    assert not heard_of(HumFields, world).hums
