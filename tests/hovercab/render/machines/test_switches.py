from components.units import steps
from hovercab.api import Switch, World
from hovercab.render.machines.switches import DrawCountdowns, DrawSwitches
from tests.hovercab.render.helpers import box, drawn_by


def test_a_door_wears_its_switchs_emblem():
    world = World()
    door = world.spawn(box(x=300))
    world.spawn(box(x=0), Switch())
    world.spawn(box(), Switch(doors=(door,)))
    other, own, worn = drawn_by(DrawSwitches, world).named("emblem")
    assert (worn.x, worn.picture) == (310, own.picture)
    assert other.picture is not own.picture


def test_each_running_switch_has_its_own_countdown():
    world = World()
    for seconds in (5, 0, 2):
        world.spawn(Switch(on=True, seconds=seconds, until=steps(seconds)))
    canvas = drawn_by(DrawCountdowns, world)
    assert canvas.texts == ["5", "2"]
    assert [it.y for it in canvas.named("label")] == [54, 82]
