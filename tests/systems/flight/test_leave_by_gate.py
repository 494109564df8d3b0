import pytest

from components.events import BonusCab, Cleared, Paid
from components.flight import Body, Controls
from components.places import Gate
from components.players import Owner, Purse, Spares
from components.riders import Rider, Riding
from components.states import Finished
from systems.flight.leave_by_gate import LeaveByGate
from systems.world import World


def test_the_last_rider_pays_and_the_shift_is_cleared():
    world = World(LeaveByGate)
    world.spawn(Gate(open=True))
    player = world.spawn(purse := Purse(earned=9900), spares := Spares(count=3))
    cab = world.spawn(Body(y=5.9, height=16), Controls(), Owner(player=player))
    rider = world.spawn(Rider(fare=300), Riding(craft=cab, since=-119))

    assert world.step() == [
        Paid(craft=cab, rider=rider, fare=300, tip=480),
        BonusCab(craft=cab),
        Cleared(craft=cab),
    ]
    assert (purse.cents, spares.count) == (780, 4)
    assert world.get(cab, Finished).cleared
    assert world.step() == []


@pytest.mark.parametrize(("y", "is_open"), [(6, True), (0, False)])
def test_the_craft_must_be_all_the_way_through_an_open_gate(y, is_open):
    world = World(LeaveByGate)
    world.spawn(Gate(open=is_open))
    world.spawn(Body(y=y, height=16), Controls())
    assert world.step() == []
