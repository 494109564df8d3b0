"""A shift with a `rush` line, in whole flights."""

import pytest

from components.events import BonusCab, Paid
from components.flight import FULL, Body, Controls
from components.riders import Rider, Waiting
from components.states import Standing
from hovercab.loading.diagnostics import ContentError
from hovercab.play.career import Career
from hovercab.play.flight import Flight, Savings
from hovercab.play.report import fly
from systems.shared.boxes import jump
from tests.helpers import flight_of, shift_of

PADS = "pad 1 40 300 50\npad 2 540 300 50\n"


def test_riders_come_without_end_and_leave_nothing_behind():
    flight = flight_of(f"{PADS}rush 180\nwaiting 1\nriders 1>2 2>1 1>up")
    world, events, counts = flight.world, [], []
    for x in [49, 549] * 6:
        world.remove(flight.craft, Standing)
        jump(world.get(flight.craft, Body), x, 283)
        events += world.step(360)
        counts.append(len(world.query(Rider)))
    assert sum(isinstance(it, Paid) for it in events) == 11
    assert max(counts) <= 4
    assert flight.savings.earned > 10_000
    assert not any(isinstance(it, BonusCab) for it in events)


def test_three_wait_unless_it_says_otherwise_and_nobody_wants_up():
    world = flight_of(f"{PADS}start 1\nrush 60\nriders 2>1 2>up").world
    world.step(400)
    assert [rider.number for _, (rider, _) in world.query(Rider, Waiting)] == [1, 1, 1]


def test_crashes_cost_time_and_no_cab_and_the_end_clears_it():
    shift = shift_of(f"{PADS}rush 20\nriders 2>1")
    report = fly(Flight(shift, Savings(spares=0)), [Controls(y=-FULL)] * 3000)
    crashes = [it for it in report["events"] if it["type"] == "Crashed"]
    assert (report["phase"], report["spare"], len(crashes)) == ("cleared", 0, 2)
    assert report["steps"] == 10 * 120


def test_in_a_career_a_restart_after_a_crash_costs_no_cab():
    career = Career([shift_of(f"{PADS}rush 20\nriders 2>1")])
    while career.flight.phase == "playing":
        career.flight.step(Controls(y=-FULL))
    assert career.flight.phase == "crashed"
    assert career.restart()
    assert career.flight.savings.spares == 3


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("rush 3\nriders 1>2", "three minutes are `rush 180`"),
        ("rush 60\nriders 1>up", "a Rush needs riders who go from pad to pad"),
        ("rush 60", "a Rush needs riders who go from pad to pad"),
    ],
)
def test_a_mistake_gets_one_message(lines, message):
    with pytest.raises(ContentError, match=message) as caught:
        shift_of(PADS + lines)
    assert len(caught.value.mistakes) == 1
