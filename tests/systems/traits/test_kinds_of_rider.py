import pytest

from components.flight import Body, Thrusters
from components.riders import Rider, Riding, Seated
from components.traits import Delicate, Heavy, Hurried, Queasy
from systems.shared.money import tip_at
from systems.traits.hurry import Hurry
from systems.traits.jolt import Jolt
from systems.traits.sicken import Sicken
from systems.traits.weigh import Weigh
from systems.world import World


def ride(world, trait):
    cab = world.spawn(body := Body(), Thrusters(up=200))
    world.spawn(rider := Rider(tip=0, appeared=1), riding := Riding(craft=cab, since=0), trait)
    return body, rider, riding


def test_a_hurried_rider_pays_a_bonus_until_the_time_is_up():
    world = World(Hurry)
    _, rider, riding = ride(world, Hurried(seconds=2, cents=700))
    assert (world.step(235), tip_at(0, rider, riding)) == ([], 700)
    assert ([it.call for it in world.step(60)], tip_at(0, rider, riding)) == (["ouch"], 0)


@pytest.mark.parametrize(("rest", "is_sick"), [(0, True), (200, False)])
def test_a_queasy_rider_bears_speed_in_short_spells(rest, is_sick):
    world = World(Sicken)
    body, _, riding = ride(world, Queasy(above=100, seconds=1))
    for body.vx, steps in (101, 90), (99, rest), (-101, 90):
        world.step(steps)
    assert riding.spoiled == is_sick


def test_each_jolt_costs_a_parcel_a_share_and_smooth_speed_nothing():
    world = World(Jolt)
    body, _, riding = ride(world, Delicate(jolt=25, loss=0.5))
    for body.vy in 0, 20, 40, 60, 0, 30:
        world.step(2)
    assert riding.worth == 0.25


def test_the_weights_of_all_aboard_add_up():
    world = World(Weigh)
    *_, riding = ride(world, Seated(weight=0.25))
    world.spawn(Seated(weight=0.25), Heavy(weight=0.5), Riding(craft=riding.craft, since=0))
    world.step()
    assert world.get(riding.craft, Thrusters).load == 1
