import pytest

from components.flight import Body, Controls, Fuel, Thrusters
from components.states import Standing
from systems.flight.fire_jets import FireJets
from systems.world import World


def one_second(controls, *more, level=100):
    world = World(FireJets)
    body, fuel = Body(), Fuel(capacity=100, level=level)
    jets = Thrusters(up=200, side=100, down=50, burn=4)
    world.spawn(body, fuel, jets, controls, *more)
    world.step(120)
    return body, fuel, jets


@pytest.mark.parametrize(
    ("x", "y", "vx", "vy", "burned"),
    [(0, -100, 0, -200, 4), (0, 100, 0, 50, 1), (-100, 0, -100, 0, 2), (50, -25, 50, -50, 2)],
)
def test_jets_push_and_burn_in_proportion(x, y, vx, vy, burned):
    body, fuel, jets = one_second(Controls(x=x, y=y))

    assert (body.vx, body.vy, fuel.level) == pytest.approx((vx, vy, 100 - burned))
    assert (jets.firing_x, jets.firing_y) == (x / 100, y / 100)


def test_the_last_drop_gives_only_its_share_of_a_push():
    body, fuel, jets = one_second(Controls(y=-100), level=1.01)

    assert body.vy == pytest.approx(-200 * 1.01 / 4)
    assert fuel.level == 0
    assert jets.firing_y == 0


def test_a_standing_craft_burns_nothing():
    body, fuel, _ = one_second(Controls(x=100), Standing(deck=0))
    assert (body.vx, fuel.level) == (0, 100)


def test_a_load_weakens_the_push_and_not_the_thirst():
    body, fuel, _ = one_second(Controls(y=-100), Thrusters(up=200, burn=4, load=1))
    assert (body.vy, fuel.level) == pytest.approx((-100, 96))
