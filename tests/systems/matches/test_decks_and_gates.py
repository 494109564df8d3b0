import pytest

from components.events import TookOff
from components.flight import Body, Controls
from components.matches import OffDuty, Parked, Passable, Round
from components.places import Gate
from components.players import Owner
from components.riders import Coming, Rider, Riding
from components.states import Hovering, Standing
from components.units import CEILING, TOP
from systems.matches.park import OFF_DUTY_STEPS, PASSABLE_AFTER, RIDERS_SIT, GiveUpOnCab, Park
from systems.matches.set_off import SetOff
from systems.matches.turn_back import TurnBack
from systems.world import World


def test_a_cab_that_stays_becomes_passable():
    world = World(Park)
    cab = world.spawn(Round(), Body(), Owner(player=0), Standing(deck=0))
    world.step(PASSABLE_AFTER)
    assert (world.get(cab, Parked).since, world.find(cab, Passable)) == (1, None)
    world.step()
    assert world.find(cab, Passable)
    world.remove(cab, Standing)
    world.step()
    assert not world.find(cab, Parked)


def test_a_rider_is_not_held_hostage():
    world = World(GiveUpOnCab)
    world.spawn(Round(), Owner(player=0), gate := Gate(open=True))
    cab = world.spawn(Owner(player=0), Parked(since=0))
    person = world.spawn(Riding(craft=cab, since=0))
    world.step(RIDERS_SIT - 1)
    assert world.find(person, Riding)
    world.step()
    assert world.find(person, Coming)
    assert world.find(cab, OffDuty)
    assert not gate.open
    world.step(OFF_DUTY_STEPS)
    assert not world.find(cab, OffDuty)


def test_a_cab_hangs_in_the_air_until_it_is_steered():
    world = World(SetOff)
    cab = world.spawn(body := Body(vx=9), Controls(), Hovering())
    assert world.step(5) == []
    world.steer(cab, Controls(x=100))
    assert world.step(2) == [TookOff(craft=cab)]
    assert body.vx == 0


@pytest.mark.parametrize(("destination", "y"), [(None, 30), (7, CEILING)])
def test_the_gate_is_only_for_a_rider_who_wants_up(destination, y):
    world = World(TurnBack)
    world.spawn(Round(), Body(y=TOP, width=80, height=CEILING - TOP), Gate(open=True))
    cab = world.spawn(body := Body(y=30, vy=-50, width=32, height=16), Owner(player=0))
    world.spawn(Rider(destination=destination), Riding(craft=cab, since=0))
    world.step()
    assert (body.y, body.vy > 0) == (y, y == CEILING)
