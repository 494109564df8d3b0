import pytest

from components.effects import Cues
from components.flight import Body, Thrusters
from components.looks import Nozzles
from components.states import Standing
from systems.effects.cue_exhaust import PUFF_SPEED, PUFFS_A_SECOND, CueExhaust
from systems.world import World


def puffs_in_ten_seconds(*more, faces_left=False, **firing):
    world = World(CueExhaust)
    body = Body(x=100, y=200, width=32, faces_left=faces_left)
    nozzles = Nozzles(main=((16, 14),), side=((1, 9),))
    world.spawn(body, Thrusters(up=200, **firing), nozzles, *more)
    cues = world.resource(Cues)
    world.step(1200)
    return cues.latest


@pytest.mark.parametrize("power", [0, 0.5, 1])
def test_the_wider_open_the_more_puffs(power):
    expected = 10 * PUFFS_A_SECOND * power
    assert len(puffs_in_ten_seconds(firing_y=-power)) == pytest.approx(expected, rel=0.15)


def test_the_side_jet_blows_from_the_tail():
    puffs = puffs_in_ten_seconds(firing_x=-1, faces_left=True)
    assert {(p.variant, p.x, p.y, p.vx) for p in puffs} == {("side", 131, 209, PUFF_SPEED)}


def test_a_standing_craft_does_not_puff():
    assert not puffs_in_ten_seconds(Standing(deck=0), firing_y=-1)
