import pytest

from components.flight import Body
from components.hazards import Deadly
from components.mask import Mask
from components.places import Scenery
from components.riders import Riding
from components.traits import LovesNearMisses
from systems.traits.enjoy_near_misses import EnjoyNearMisses
from systems.world import World


@pytest.mark.parametrize("danger", [Scenery, Deadly])
@pytest.mark.parametrize(("gap", "vy", "extra"), [(7, 50, 200), (8, 50, 0), (7, 0, 0)])
def test_passing_close_at_speed_adds_to_the_tip(danger, gap, vy, extra):
    world = World(EnjoyNearMisses)
    world.spawn(Body(width=100, height=100), Mask(), danger())
    cab = world.spawn(Body(x=100 + gap, width=32, height=16, vy=vy))
    world.spawn(LovesNearMisses(), riding := Riding(craft=cab, since=0))
    world.step(120)
    assert riding.extra == pytest.approx(extra)
