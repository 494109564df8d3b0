import pytest

from components.airframes import Balloon
from components.flight import Controls, Fuel
from components.states import Standing
from systems.airframes.turn_burners import TurnBurners
from systems.world import World


@pytest.mark.parametrize(("y", "throttle"), [(-100, 0.9), (-50, 0.7), (25, 0.4), (0, 0.5)])
def test_y_turns_the_throttle_in_proportion_and_it_stays(y, throttle):
    world = World(TurnBurners)
    world.spawn(balloon := Balloon(throttle=0.5, turn=0.4), controls := Controls(y=y))
    world.step(120)
    controls.y = 0
    world.step(120)
    assert balloon.throttle == pytest.approx(throttle)


@pytest.mark.parametrize(("y", "end"), [(-100, 1), (100, 0)])
def test_the_throttle_stops_at_its_ends(y, end):
    world = World(TurnBurners)
    world.spawn(balloon := Balloon(), Controls(y=y))
    world.step(600)
    assert balloon.throttle == end


def test_it_burns_by_its_setting_and_only_in_the_air():
    world = World(TurnBurners)
    world.spawn(Balloon(throttle=0.5, burn=4), flying := Fuel(capacity=3))
    world.spawn(Balloon(throttle=0.5, burn=4), standing := Fuel(capacity=3), Standing(deck=0))
    world.step(120)
    assert (flying.level, standing.level) == (pytest.approx(1), 3)
    world.step(120)
    assert flying.level == 0
