import pytest

from components.events import Cleared, Crashed, Earned, GameOver, Landed, Paid, Reached, TurnBegan
from components.flight import Body, Controls
from components.matches import Race, Round, Score, Turns
from components.places import Deck
from components.players import Garage, Owner, Player, Purse
from components.states import Finished
from systems.matches.end_round import EndRound
from systems.matches.keep_scores import KeepScores
from systems.matches.pass_checkpoints import PassCheckpoints
from systems.matches.take_turns import EndTurn, EvenOutTurns, PassCab
from systems.shared.standings import standings
from systems.world import World


def seat(world, cents=0, **score):
    player = world.spawn(Purse(cents=cents), Score(**score), Garage(deck=0, parts=()))
    craft = world.spawn(Body(width=32, height=16), Controls(), Owner(player=player))
    world.add(player, Player(number=len(world.query(Player)) + 1, craft=craft))
    return player, craft


def test_each_has_a_score():
    world = World(KeepScores)
    (one, cab), (other, _) = seat(world), seat(world)
    world.emit(Paid(craft=cab, rider=0, fare=300, tip=50))
    world.emit(Earned(craft=cab, cents=-20))
    world.emit(Crashed(craft=cab, cause="hit"))
    world.step()
    assert world.get(one, Score) == Score(cents=330, fares=1, crashes=1)
    assert world.get(other, Score) == Score()


def test_a_course_is_taken_in_order_and_a_pad_of_it_is_the_next_start():
    world = World(PassCheckpoints)
    pad, ring = world.spawn(Body(), Deck()), world.spawn(Body(width=9, height=9))
    world.set(Race(course=(pad, ring)))
    player, cab = seat(world)
    assert world.step() == []
    world.emit(Landed(craft=cab, deck=pad, touchdown="soft"))
    assert [it.thing for it in world.step(5) if isinstance(it, Reached)] == [pad, ring]
    assert world.get(player, Score) == Score(checkpoints=2, reached_at=3)
    assert world.get(player, Garage).deck == pad


def test_a_fare_ends_a_turn():
    world = World(EndTurn)
    world.set(turns := Turns())
    world.step()
    assert not turns.is_over
    world.emit(Paid(craft=0, rider=0, fare=1, tip=0))
    world.step()
    assert turns.is_over


def test_the_cab_goes_round():
    world = World(PassCab)
    (first, cab), second = seat(world), world.spawn(Player(number=2, craft=0), Purse())
    world.set(turns := Turns(level=(0, 0)))
    world.get(first, Purse).cents = 7
    for player, driven, level in (second, (first,), (0, 0)), (first, (), (7, 0)):
        turns.is_over = True
        assert world.step(2) == [TurnBegan(craft=cab)]
        assert (world.get(cab, Owner).player, turns.driven, turns.level) == (player, driven, level)


@pytest.mark.parametrize(
    ("driver", "is_over", "ending", "before", "after"),
    [
        (2, True, Cleared, [11, 24, 60], [11, 24, 60]),
        (1, True, Cleared, [12, 24, 60], [12, 24, 63]),
        (0, True, Cleared, [18, 20, 60], [18, 28, 68]),
        (1, False, GameOver, [18, 20, 60], [18, 20, 64]),
        (1, False, Cleared, [18, 20, 60], [18, 28, 68]),  # the clock cuts the second's turn short
        (0, False, Cleared, [10, 20, 60], [10, 20, 60]),
    ],
)
def test_a_turn_that_is_missed_is_paid_the_mean(driver, is_over, ending, before, after):
    world = World(EvenOutTurns)
    players = [world.spawn(Player(number=1, craft=0), Purse(cents=it)) for it in before]
    world.set(Turns(is_over=is_over, driven=tuple(players[:driver]), level=(10, 20, 60)))
    world.emit(ending(craft=world.spawn(Owner(player=players[driver]))))
    world.step(2)
    assert [world.get(it, Purse).cents for it in players] == after


@pytest.mark.parametrize("cleared", [False, True])
def test_a_round_ends_for_all_when_it_does_for_one(cleared):
    world = World(EndRound)
    world.set(Round())
    (_, one), (_, other) = seat(world), seat(world)
    world.step()
    assert not world.query(Finished)
    world.add(one, Finished(cleared=cleared))
    world.step()
    assert world.get(other, Finished).cleared == cleared


def test_the_clock_ends_a_fare_war_and_equals_share_a_place():
    world = World(EndRound)
    world.set(Round(way="war", ends_at=3))
    cabs = [seat(world, cents)[1] for cents in (5, 9, 9)]
    assert world.step(2) == []
    assert world.step(2) == [Cleared(craft=cab) for cab in cabs[1:]]
    assert [(it.number, it.place) for it in standings(world)] == [(2, 1), (3, 1), (1, 3)]


def test_the_first_home_ends_a_race_and_the_rest_go_by_how_far_they_came():
    world = World(EndRound)
    world.set(Round(way="race"), Race(course=(7, 8)))
    for checkpoints, step in (1, 50), (1, 40), (2, 90):
        _, cab = seat(world, checkpoints=checkpoints, reached_at=step)
    assert world.step() == [Cleared(craft=cab)]
    assert [it.number for it in standings(world)] == [3, 2, 1]
