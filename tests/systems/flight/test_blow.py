import pytest

from components.flight import Body, Drag
from components.resources import Wind
from components.states import Standing
from systems.flight.blow import Blow
from systems.world import World


def test_a_steady_wind_pushes_only_what_has_drag_and_is_in_the_air():
    world = World(Blow)
    world.set(Wind(steady=-30))
    world.spawn(flying := Body(), Drag())
    world.spawn(standing := Body(), Drag(), Standing(deck=0))
    world.spawn(piston := Body())

    world.step(120)

    assert (flying.vx, standing.vx, piston.vx) == pytest.approx((-30, 0, 0))


def test_a_gust_blows_in_the_first_half_of_its_period():
    world = World(Blow)
    world.set(Wind(gust=60, seconds=4))
    world.spawn(body := Body(), Drag())

    world.step(240)
    after_the_gust = body.vx
    world.step(240)

    assert after_the_gust == pytest.approx(52.01, abs=0.01)  # the integral of the formula
    assert body.vx == pytest.approx(after_the_gust)
