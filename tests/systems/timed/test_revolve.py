import pytest

from components.looks import Spin
from systems.timed.revolve import Revolve
from systems.world import World


def test_it_turns_at_its_rate_and_comes_round():
    world = World(Revolve)
    world.spawn(spin := Spin(rate=300))
    world.step(180)
    assert spin.angle == pytest.approx(90)
