from hovercab.api import Bird, Body, Controls, Deck, Mask, Scenery, Sea, World
from systems.shared.placing import start
from systems.travellers.startle import Startle


def among(*ledges, more=()):
    world, bird = World(Startle), Bird(finds=200)
    for x, y in ledges:
        world.spawn(Body(x=x, y=y, width=12, height=10), Mask(), Scenery())
    for parts in more:
        world.spawn(*parts)
    start(world, world.spawn(Body(x=300, y=191, width=12, height=9), bird))
    return world, bird


def test_it_finds_the_dry_ledges_in_reach_that_have_room_and_are_no_pads():
    pad = Body(x=195, y=195, width=30, height=5), Mask(), Deck()
    ledges = (300, 200), (400, 150), (600, 200), (200, 200), (300, 350)
    _, bird = among(*ledges, more=[pad, [Sea(surface=340)]])
    assert bird.perches == ((100, -50),)


def test_it_takes_no_way_through_a_wall():
    world, bird = among((400, 200))
    wall = world.spawn(Body(x=350, width=1, height=400), Mask(), Scenery())
    world.spawn(Body(x=290, y=190), Controls())
    assert world.step(10) == []
    world.despawn(wall)
    assert len(world.step(430)) == 1
    assert bird.perch == 1
