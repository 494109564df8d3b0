from components.machines import Stopped
from components.spawners import Sent
from components.units import steps
from hovercab.api import Momentum, Spawner
from hovercab.render.spawners.spawners import DrawClouds, DrawSpawners, DrawTrails
from tests.hovercab.render.helpers import box, drawn_by, names, world_with


def test_a_small_one_is_a_gun_that_aims_just_before_it_fires():
    gun = Spawner(sends="x", vx=100, seconds=3, count=1)
    world = world_with(box(), gun)
    assert names(drawn_by(DrawSpawners, world)) == ["turret"]
    while not drawn_by(DrawSpawners, world).named("dot"):
        gun.age += 1
        assert gun.age < steps(6)
    world.add(1, Stopped())
    assert names(drawn_by(DrawSpawners, world)) == ["turret"]


def test_a_wide_one_is_a_cloud_and_what_is_sent_has_a_trail():
    assert set(names(drawn_by(DrawClouds, world_with(box(width=99), Spawner(sends="x"))))) == {
        "cloud"
    }
    shot = world_with(box(vx=100), Sent(by=0, until=9), Momentum())
    assert drawn_by(DrawTrails, shot).named("speck")[0].x < 110
