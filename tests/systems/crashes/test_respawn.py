from components.assists import EndlessCabs
from components.events import GameOver, Respawned
from components.flight import Body, Fuel
from components.players import Garage, Owner, Spares
from components.states import Shielded, Standing, Wreck
from systems.crashes.respawn import Respawn
from systems.world import World


def wreck_in(world, spares):
    deck = world.spawn(Body(x=100, y=200, width=80))
    garage = Garage(deck=deck, parts=(Body(width=32, height=16), Fuel(capacity=100)))
    owner = Owner(player=world.spawn(spares, garage))
    return world.spawn(Body(), Fuel(capacity=100, level=1), Wreck(since=0, cause="hit"), owner)


def test_a_spare_cab_stands_in_the_middle_of_the_start_pad():
    world = World(Respawn)
    cab = wreck_in(world, spares := Spares(count=1))

    assert world.step(263) == []
    assert world.step() == [Respawned(craft=cab)]
    body = world.get(cab, Body)
    assert (body.x, body.y, world.get(cab, Fuel).level, spares.count) == (124, 184, 100, 0)
    assert world.find(cab, Standing)
    assert world.find(cab, Shielded)
    assert not world.find(cab, Wreck)


def test_with_no_spare_the_game_is_over_once():
    world = World(Respawn)
    cab = wreck_in(world, Spares(count=0))
    assert world.step(1000) == [GameOver(craft=cab)]


def test_endless_cabs_need_no_spare():
    world = World(Respawn)
    cab = wreck_in(world, spares := Spares(count=0))
    world.add(world.get(cab, Owner).player, EndlessCabs())

    assert world.step(264) == [Respawned(craft=cab)]
    assert spares.count == 0
