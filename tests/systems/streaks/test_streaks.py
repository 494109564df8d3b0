import pytest

from components.choice import Streak
from components.events import Boarded, Crashed, Landed, Paid, StreakEnded, StreakGrew
from components.flight import Body
from components.mask import Mask
from components.places import Scenery
from components.players import Owner, Player
from components.riders import Rider, Riding
from components.states import Wreck
from systems.streaks.count_near_misses import CountNearMisses
from systems.streaks.keep_streaks import KeepStreaks
from systems.world import World


def seated(world, points=0):
    player = world.spawn(streak := Streak(points=points))
    cab = world.spawn(Body(x=100, y=100, width=32, height=16), Owner(player=player))
    world.add(player, Player(craft=cab))
    return cab, streak


def feats(world, *events):
    for event in events:
        world.emit(event)
    return [(it.feat, it.multiplier) for it in world.step() if isinstance(it, StreakGrew)]


@pytest.mark.parametrize(("touchdown", "gains"), [("soft", [("landing", 1.1)]), ("hard", [])])
def test_a_soft_landing_counts_once_and_only_if_somebody_gets_in_or_out(touchdown, gains):
    world = World(KeepStreaks)
    (cab, _), rider = seated(world), world.spawn(Rider())
    assert feats(world, Landed(craft=cab, deck=9, touchdown=touchdown)) == []
    assert feats(world, Boarded(craft=cab, rider=rider)) == gains
    assert feats(world, Boarded(craft=cab, rider=rider)) == []


@pytest.mark.parametrize(("pause", "gains"), [(1190, [("chain", 1.2)]), (1210, [])])
def test_a_rider_who_gets_in_soon_after_a_fare_counts(pause, gains):
    world = World(KeepStreaks)
    (cab, _), rider = seated(world), world.spawn(Rider())
    assert feats(world, Paid(craft=cab, rider=rider, fare=1, tip=0)) == []
    world.step(pause)
    assert feats(world, Boarded(craft=cab, rider=rider)) == gains


def test_a_fare_with_another_aboard_counts_and_the_multiplier_stops_at_three():
    world = World(KeepStreaks)
    (cab, _), rider = seated(world, points=19), world.spawn(Rider())
    world.spawn(Rider(), Riding(craft=cab, since=0))
    assert feats(world, Paid(craft=cab, rider=rider, fare=1, tip=0)) == [("chain", 3)]


def test_a_crash_ends_it():
    world = World(KeepStreaks)
    cab, streak = seated(world, points=5)
    world.emit(Crashed(craft=cab, cause="hit"))
    assert (world.step()[1:], streak.points) == ([StreakEnded(craft=cab, multiplier=1.5)], 0)


@pytest.mark.parametrize(
    ("speed", "survives", "points"), [(90, True, 3), (40, True, 0), (90, False, 0)]
)
def test_a_near_miss_counts_when_it_is_over_three_times_a_fare(speed, survives, points):
    world = World(CountNearMisses)
    cab, streak = seated(world)
    world.spawn(wall := Body(x=100, width=50, height=9), Mask(), Scenery())
    world.get(cab, Body).vx = speed
    for _ in range(5):
        wall.y = 120
        assert world.step(3) == []
        wall.y = 200
        if not survives:
            world.add(cab, Wreck(since=0, cause="hit"))
        world.step()
    assert streak.points == points
