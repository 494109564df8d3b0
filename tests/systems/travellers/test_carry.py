from components.flight import Body
from components.states import Standing
from systems.travellers.carry import Carry
from systems.world import World


def test_what_stands_on_a_deck_goes_where_it_went():
    world = World(Carry)
    deck = world.spawn(Body(previous_x=100, x=103, previous_y=200, y=198))
    world.spawn(body := Body(x=110, y=184, height=16), Standing(deck=deck))

    world.step()

    assert (body.x, body.y) == (113, 182)
    assert (body.previous_x, body.previous_y) == (110, 184)
