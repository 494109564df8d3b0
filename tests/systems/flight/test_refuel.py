import pytest

from components.flight import Fuel
from components.places import Pump
from components.players import Owner, Purse
from components.states import Standing
from systems.flight.refuel import Refuel
from systems.world import World


@pytest.mark.parametrize(
    ("deck", "level", "cents", "after"),
    [
        ([Pump()], 10, 100, (35, 25)),
        ([Pump()], 90, 100, (100, 70)),
        ([Pump(stock=4)], 10, 100, (14, 88)),
        ([Pump()], 10, 5, (35, 0)),
        ([], 10, 100, (10, 100)),
    ],
    ids=["a second", "until full", "until dry", "on an empty purse", "no pump"],
)
def test_a_pump_fills_the_tank_for_money(deck, level, cents, after):
    world = World(Refuel)
    owner = Owner(player=world.spawn(purse := Purse(cents=cents)))
    world.spawn(fuel := Fuel(capacity=100, level=level), Standing(deck=world.spawn(*deck)), owner)

    world.step(120)

    assert (fuel.level, purse.cents) == pytest.approx(after)
