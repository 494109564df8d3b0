import pytest

from components.airframes import Tilt
from components.flight import Body, Gear
from components.places import Deck
from systems.airframes.topple import Topple
from systems.world import World


@pytest.mark.parametrize(
    ("y", "angle", "causes"),
    [(90, 3, []), (90, -3, []), (90, 3.1, ["not_level"]), (90, -12, ["not_level"]), (80, 12, [])],
)
def test_it_must_be_near_level_to_land(y, angle, causes):
    world = World(Topple)
    world.spawn(Body(y=100, previous_y=100, width=50), Deck())
    world.spawn(Body(y=y, previous_y=y - 1, height=10), Gear(soft=1, hard=2), Tilt(angle=angle))
    assert [event.cause for event in world.step()] == causes
