import pytest

from components.events import Crashed, Landed
from components.flight import Body, Fuel
from components.states import Standing
from systems.crashes.tow_away import TowAway
from systems.world import World


@pytest.mark.parametrize(("state", "steps"), [([Standing(deck=0)], 300), ([], 1800)])
def test_an_empty_craft_is_towed_away_sooner_on_a_deck_than_in_the_air(state, steps):
    world = World(TowAway)
    cab = world.spawn(Body(), Fuel(capacity=100, level=0), *state)

    assert world.step(steps - 1) == []
    assert world.step() == [Crashed(craft=cab, cause="empty")]


def test_a_landing_starts_the_count_again():
    world = World(TowAway)
    cab = world.spawn(Body(), Fuel(capacity=100, level=0))
    world.step(1000)
    world.add(cab, Standing(deck=0))
    world.emit(landed := Landed(craft=cab, deck=0, touchdown="soft"))

    assert world.step(299) == [landed]
    assert world.step() == [Crashed(craft=cab, cause="empty")]


def test_so_does_a_drop_of_fuel():
    world = World(TowAway)
    world.spawn(Body(), fuel := Fuel(capacity=100, level=0))
    world.step(1799)
    fuel.level = 1
    world.step()
    fuel.level = 0
    assert world.step(1799) == []
