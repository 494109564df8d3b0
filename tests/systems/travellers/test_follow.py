from components.flight import Body
from components.travellers import Mounted
from systems.travellers.follow import Follow
from systems.world import World


def test_it_goes_as_far_and_as_fast_as_its_carrier_and_stays_when_that_is_gone():
    world = World(Follow)
    truck = world.spawn(carrier := Body(x=10, y=10))
    world.spawn(body := Body(x=50), Mounted(on=truck, seen_at=(10, 10)))
    carrier.x, carrier.y = 12, 9
    world.step()
    assert (body.x, body.y, body.previous_x, body.vx, body.vy) == (52, -1, 50, 240, -120)
    world.despawn(truck)
    world.step()
    assert (body.x, body.previous_x, body.vx) == (52, 52, 0)
