import pytest

from components.flight import Body
from components.riders import Rider, Riding
from components.traits import LovesSpeed
from systems.shared.money import tip_at
from systems.traits.enjoy_speed import EnjoySpeed
from systems.world import World


@pytest.mark.parametrize(("vx", "seconds", "tip"), [(80, 1, 500), (81, 1, 560), (81, 9, 700)])
def test_speed_adds_to_the_tip_up_to_a_limit(vx, seconds, tip):
    world = World(EnjoySpeed)
    cab = world.spawn(Body(vx=vx, vy=-60))
    world.spawn(LovesSpeed(above=100, cents=60, most=200), riding := Riding(craft=cab, since=0))
    world.step(120 * seconds)
    assert tip_at(0, Rider(), riding) == tip
