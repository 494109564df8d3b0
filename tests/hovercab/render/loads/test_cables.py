from hovercab.api import Tow, World
from hovercab.render.loads.cables import DrawCables
from tests.hovercab.render.helpers import box, drawn_by, names


def test_a_cable_is_there_once_hitched_and_bulges_while_slack():
    world = World()
    craft = world.spawn(box(y=40))
    world.spawn(box(), tow := Tow(cable=40))
    assert names(drawn_by(DrawCables, world)) == ["ring"]
    tow.craft = craft
    assert {it.x for it in drawn_by(DrawCables, world).named("line")} == {110}
    tow.cable = 60
    assert max(it.x for it in drawn_by(DrawCables, world).named("line")) > 115
