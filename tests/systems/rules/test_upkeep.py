from components.flight import Body
from components.rules import Sliding, Spawned
from systems.rules.upkeep import Slide, SweepUp
from systems.world import World


def test_a_thing_slides_its_way_and_stops():
    world = World(Slide)
    thing = world.spawn(body := Body(), Sliding(dx=1, dy=-2, steps_left=10))
    world.step(10)
    assert (body.x, body.y, body.vx) == (10, -20, 120)
    world.step()
    assert (body.x, body.previous_x, body.vx, world.find(thing, Sliding)) == (10, 10, 0, None)


def test_only_what_was_spawned_and_is_far_out_is_swept_up():
    world = World(SweepUp)
    things = [world.spawn(Body(y=y), Spawned()) for y in (-500, -50, 450, 900)]
    things.append(world.spawn(Body(y=900)))
    world.step()
    assert [thing in world for thing in things] == [False, True, True, False, True]
