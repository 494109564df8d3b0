from components.flight import Body, Controls
from components.states import Standing
from systems.flight.turn import Turn
from systems.world import World


def test_a_craft_faces_the_way_that_it_was_last_steered():
    world = World(Turn)
    cab = world.spawn(body := Body(), Controls())

    for x, faces_left in [(-1, True), (0, True), (100, False), (0, False)]:
        world.steer(cab, Controls(x=x))
        world.step()
        assert body.faces_left == faces_left


def test_a_standing_craft_does_not_turn():
    world = World(Turn)
    world.spawn(body := Body(), Controls(x=-100), Standing(deck=0))
    world.step()
    assert not body.faces_left
