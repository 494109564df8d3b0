import pytest

from components.events import Startled
from components.flight import Body, Controls, Momentum
from components.states import Standing
from components.travellers import Bird
from systems.flight.move import Move
from systems.travellers.flit import Flit, pose_at
from systems.travellers.startle import Startle
from systems.world import World


@pytest.mark.parametrize(
    ("craft", "leaves"),
    [
        (Body(x=460), True),
        (Body(x=450), False),
        (Body(x=160, vx=100), True),
        (Body(x=150, vx=100), False),
        (Body(x=160, vx=50), False),
        (Body(x=400, vx=-100), False),
        (Body(x=300, y=60, vx=100), False),
    ],
)
def test_it_leaves_earlier_for_a_faster_craft_that_is_coming(craft, leaves):
    world = World(Startle)
    world.spawn(Body(x=500), Bird())
    world.spawn(craft, Controls())
    assert [type(event) for event in world.step()] == [Startled] * leaves


def test_it_plans_once_for_the_perch_furthest_from_the_craft():
    world = World(Startle)
    world.spawn(Body(x=500), bird := Bird(perches=((-60, 0), (30, 0), (0, -90))))
    world.spawn(craft := Body(x=470), Controls())
    assert len(world.step()) == 1
    craft.x, craft.y = 500, -30
    assert world.step(360) == []
    assert (bird.perch, bird.left_at) == (3, 1)


def test_a_standing_craft_does_not_trouble_it():
    world = World(Startle)
    world.spawn(Body(), Bird())
    world.spawn(Body(), Controls(), Standing(deck=0))
    assert world.step() == []


@pytest.mark.parametrize("speed", [40, 140])
def test_it_is_down_before_the_craft_arrives(speed):
    world = World(Move, Startle, Flit)
    world.spawn(body := Body(x=600), bird := Bird(perches=((0, 200),)))
    world.spawn(craft := Body(vx=speed), Controls(), Momentum())
    while craft.x < 600 - bird.near + 2:
        world.step()
    assert (pose_at(world.clock.step, bird), body.y) == (None, pytest.approx(200))
