import pytest

from components.assists import AutomaticGear
from components.flight import Body, Controls, Gear
from components.places import Deck
from components.players import Owner
from systems.flight.work_the_gear import WorkTheGear
from systems.world import World


def presses(body, *, out, assists=(AutomaticGear,)):
    world = World(WorkTheGear)
    world.spawn(Body(x=300, y=200, width=80, height=5), Deck())
    owner = Owner(player=world.spawn(*(kind() for kind in assists)))
    gear = Gear(soft=40, hard=80, seconds=0.35, wanted=out)
    world.spawn(body, gear, controls := Controls(), owner)
    world.step()
    return controls.gear


@pytest.mark.parametrize(
    ("body", "needed"),
    [
        (Body(x=330, y=180), True),
        (Body(x=330, y=120), False),
        (Body(x=330, y=120, vy=80), True),
        (Body(x=200, y=180), False),
        (Body(x=200, y=180, vx=120), True),
        (Body(x=330, y=220), False),
    ],
)
def test_the_gear_is_wanted_out_when_a_deck_is_near_or_soon_will_be(body, needed):
    assert presses(body, out=False) == needed
    assert presses(body, out=True) != needed


def test_in_between_it_stays_as_it_is():
    assert not any(presses(Body(x=330, y=162), out=out) for out in (False, True))


def test_other_players_work_their_own():
    assert not presses(Body(x=330, y=180), out=False, assists=())
