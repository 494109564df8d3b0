import pytest

from components.flight import Body, Controls, Fuel
from components.states import LiftingOff, Standing
from systems.flight.lift_off import LiftOff
from systems.world import World


def test_the_main_jet_frees_a_craft_at_the_speed_of_its_deck():
    world = World(LiftOff)
    lift = world.spawn(Body(vy=-30))
    cab = world.spawn(Body(), Controls(y=-1), Fuel(capacity=1), Standing(deck=lift))

    world.step()

    assert world.find(cab, Standing) is None
    assert world.get(cab, LiftingOff).deck == lift
    assert world.get(cab, Body).vy == -30


@pytest.mark.parametrize(
    ("controls", "level"), [(Controls(x=100), 1), (Controls(y=100), 1), (Controls(y=-100), 0)]
)
def test_other_jets_and_an_empty_tank_do_not(controls, level):
    world = World(LiftOff)
    deck = world.spawn(Body())
    cab = world.spawn(Body(), controls, Fuel(capacity=1, level=level), Standing(deck=deck))

    world.step()

    assert world.find(cab, Standing)
