import pytest

from components.events import Landed
from components.riders import Rider, Riding
from components.traits import Fragile
from systems.shared.money import tip_at
from systems.traits.break_fragile import BreakFragile
from systems.world import World


@pytest.mark.parametrize(("touchdown", "tip"), [("soft", 500), ("hard", 0)])
def test_a_hard_landing_costs_a_fragile_riders_whole_tip_for_good(touchdown, tip):
    world = World(BreakFragile)
    cab = world.spawn()
    world.spawn(Fragile(), riding := Riding(craft=cab, since=0))

    for landing in (touchdown, "soft"):
        world.emit(Landed(craft=cab, deck=0, touchdown=landing))
        world.step()

    assert tip_at(0, Rider(), riding) == tip
