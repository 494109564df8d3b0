import pytest

from components.flight import Body, Controls, Gear
from components.hazards import Swing
from components.mask import Mask
from components.places import Deck
from systems.crashes.hit_lifts import HitLifts
from systems.world import World


@pytest.mark.parametrize(
    ("y", "gear", "causes"), [(90, 1, []), (91, 1, ["hit"]), (104, 0, ["no_gear"]), (105, 0, [])]
)
def test_touching_a_lift_is_a_crash(y, gear, causes):
    world = World(HitLifts)
    world.spawn(Body(y=100, width=50, height=5), Mask(), Deck(), Swing(seconds=4))
    legs = Gear(soft=1, hard=2, position=gear)
    world.spawn(Body(y=y, width=10, height=10), Mask(), Controls(), legs)

    assert [event.cause for event in world.step()] == causes
