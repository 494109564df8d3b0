import pytest

from components.players import Purse, Spares
from components.states import Finished
from hovercab.play.assists import NO_ASSISTS, Assists
from hovercab.play.career import Career, Checkpoint
from hovercab.play.flight import Savings
from systems.shared.crashes import crash
from tests.helpers import TWO_PADS, shift_of


@pytest.fixture
def career():
    return Career([shift_of(f"name {name}\n{TWO_PADS}") for name in "AB"])


def give(career, *, cents, earned, spares):
    flight = career.flight
    flight.world.add(flight.player, Purse(cents=cents, earned=earned), Spares(count=spares))


def test_purse_and_cabs_go_on_to_the_next_shift(career):
    give(career, cents=1234.5, earned=1300, spares=2)
    assert not career.on_last_shift

    career.next_shift()

    assert career.flight.shift.name == "B"
    assert career.flight.savings == Savings(cents=1234.5, earned=1300, spares=2)
    assert career.on_last_shift


def test_a_restart_takes_back_money_and_bonus_cabs_and_lost_cabs_stay_lost(career):
    give(career, cents=9000, earned=9500, spares=3)
    career.next_shift()
    give(career, cents=10_000, earned=10_500, spares=3 + 1 - 2)

    assert career.restart()

    assert career.flight.savings == Savings(cents=9000, earned=9500, spares=1)


def test_a_restart_does_not_undo_a_crash(career):
    crash(career.flight.world, career.flight.craft, "hit")
    assert career.restart()
    assert (career.flight.phase, career.flight.savings.spares) == ("playing", 2)


def test_the_last_cab_cannot_be_saved_by_a_restart(career):
    give(career, cents=0, earned=0, spares=0)
    crash(career.flight.world, career.flight.craft, "hit")
    assert not career.restart()
    assert career.flight.phase == "crashed"


def test_a_career_that_is_left_goes_on_as_if_restarted_or_from_the_next_shift(career):
    give(career, cents=500, earned=500, spares=2)
    assert career.checkpoint() == Checkpoint(index=0, savings=Savings(spares=2))

    career.flight.world.add(career.flight.craft, Finished(cleared=True))
    again = Career(career.shifts, career.checkpoint())

    assert (again.flight.shift.name, again.flight.savings) == ("B", career.flight.savings)
    again.flight.world.add(again.flight.craft, Finished(cleared=True))
    assert again.checkpoint() is None


def test_assists_last_through_a_restart_and_mark_the_career_for_good(career):
    career.assist(Assists(endless_cabs=True))
    career.restart()
    crash(career.flight.world, career.flight.craft, "hit")
    career.flight.world.step(300)
    assert (career.flight.phase, career.flight.savings.spares) == ("playing", 3)

    career.assist(NO_ASSISTS)
    career.next_shift()
    assert career.checkpoint().assisted
