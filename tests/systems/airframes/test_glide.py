from math import hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.airframes import Wings
from components.flight import Body
from components.units import STEP
from systems.airframes.glide import Glide
from systems.world import World


@pytest.mark.parametrize("vx", [0, 50, -50, 100])
def test_lift_is_density_by_area_by_camber_by_the_square_of_vx(vx):
    world = World(Glide)
    world.spawn(body := Body(vx=vx), Wings(density=2, area=0.1, camber=0.05))
    world.step()
    assert -body.vy / STEP == pytest.approx(2 * 0.1 * 0.05 * vx**2, rel=1e-4)


@pytest.mark.parametrize("way", [-1, 1])
def test_a_dive_is_turned_into_speed_ahead(way):
    world = World(Glide)
    world.spawn(body := Body(vx=60 * way, vy=80), Wings())
    world.step(120)
    assert body.vx * way > 85


@given(st.floats(-900, 900), st.floats(-900, 900), st.floats(0, 10))
def test_no_wings_add_speed(vx, vy, area):
    world = World(Glide)
    world.spawn(body := Body(vx=vx, vy=vy), Wings(area=area, camber=1))
    world.step(20)
    assert hypot(body.vx, body.vy) == pytest.approx(hypot(vx, vy))
