import pytest

from components.events import Cleared, Crashed, Paid, TimeBought, TimeLost, TimeShort
from components.players import Owner, Player
from components.riders import Queued, Rider
from components.rush import Rush
from components.states import Finished
from components.units import steps
from systems.rush.count_down import CountDown
from systems.rush.queue_riders import QueueRiders
from systems.world import World


def rush_of(seconds, players=1):
    world = World(CountDown)
    world.set(Rush(ends=steps(seconds)))
    crafts = [world.spawn(Rider()) for _ in range(players)]
    for craft in crafts:
        world.add(craft, Owner(player=world.spawn(Player(craft=craft))))
    return world, crafts


def after(world, event):
    world.emit(event)
    CountDown().process(world)
    return world.events(TimeBought) or world.events(TimeLost)


def pay(world, craft, fare):
    rider = world.spawn(Rider(fare=fare))
    return after(world, Paid(craft=craft, rider=rider, fare=3 * fare, tip=500))


def test_it_counts_the_last_seconds_and_then_every_player_has_cleared():
    world, crafts = rush_of(12, players=2)
    events = world.step(steps(12) - 1)
    own = [it for it in events if it.craft == crafts[1]]
    assert own == [TimeShort(craft=crafts[1], seconds=left) for left in range(10, 0, -1)]
    assert world.step(5) == [Cleared(craft=craft) for craft in crafts]
    assert all(world.get(craft, Finished).cleared for craft in crafts)


@pytest.mark.parametrize(("fare", "seconds"), [(300, 5), (900, 9), (9000, 15)])
def test_a_longer_fare_buys_more_whatever_the_multiplier(fare, seconds):
    world, [craft] = rush_of(60)
    assert [it.seconds for it in pay(world, craft, fare)] == [seconds]
    assert world.resource(Rush).ends == steps(60 + seconds)


def test_no_number_of_fares_buys_four_minutes():
    world, [craft] = rush_of(1000)
    for _ in range(300):
        pay(world, craft, 9000)
        world.step()
    assert steps(1200) < world.resource(Rush).ends < steps(1240)


@pytest.mark.parametrize(("seconds", "left"), [(60, 55), (3, 0)])
def test_a_crash_costs_five_seconds_or_all_that_are_left(seconds, left):
    world, [craft] = rush_of(seconds)
    after(world, Crashed(craft=craft, cause="hit"))
    assert world.resource(Rush).ends == steps(left)
    assert bool(world.find(craft, Finished)) == (not left)


def test_riders_queue_again_in_their_order_once_all_have_been_called():
    world = World(QueueRiders)
    world.set(Rush(riders=((Rider(number=1),), (Rider(number=2),))))
    for _ in range(2):
        world.step(3)
        queue = world.query(Rider, Queued)
        assert [(rider.number, rider.walked) for _, (rider, _) in queue] == [(1, 0), (2, 0)]
        for person, (rider, _) in queue:
            rider.walked = 9
            world.remove(person, Queued)
