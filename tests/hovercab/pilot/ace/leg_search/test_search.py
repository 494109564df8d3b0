"""What a search promises is what the systems do."""

from math import inf
from random import Random

import pytest
from msgspec.structs import replace

from components.events import Landed
from components.riders import Riding
from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.ace.goal import Leg
from hovercab.pilot.ace.itinerary import Itinerary
from hovercab.pilot.ace.leg_search.search import LegSearch
from hovercab.pilot.ace.style import Style, any_style
from hovercab.pilot.beam_search.departure import departure_of
from hovercab.pilot.cockpit import HANDS_OFF, Cockpit
from hovercab.pilot.model.survey import Survey
from tests.helpers import flight_of

FETCH = "pad 1 40 300 100\nriders 2>up\nstart 1\n"
FAR_PAD = "pad 2 450 200 140\n"
PLAIN = Style(flights=80)


def search_leg(text, style=PLAIN, thrift=0.004, deadline=inf):
    cockpit = Cockpit(flight_of(FETCH + text))
    navigator = Navigator(Survey(cockpit.flight))
    start = departure_of(cockpit.world, cockpit.craft)
    [goal], _ = Itinerary(navigator, cockpit).goals(0, start, cockpit.flight.pads[2])
    leg = Leg(start=start, goal=replace(goal, thrift=thrift), fuel=100, load=0)
    return cockpit, LegSearch(navigator, leg, style).run(deadline)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "text",
    [
        FAR_PAD + "block rock 280 150 30 250\nwind 10 -50 3",
        FAR_PAD + "mover van 250 100 60 60 0 200 3\ngravity 0.4\nair 0",
        "lift 2 400 300 70 150 7",
    ],
    ids=["wall and gusts", "mover in space", "lift"],
)
def test_a_route_lands_softly_in_its_last_step_with_the_fuel_foreseen(text, seed):
    cockpit, arrival = search_leg(text, any_style(80, Random(seed), traffic=False))
    *way, last = arrival.route.controls

    assert cockpit.fly(way)
    landings = [event for event in cockpit.flight.step(last) if isinstance(event, Landed)]
    assert [(e.deck, e.touchdown) for e in landings] == [(cockpit.flight.pads[2], "soft")]
    assert cockpit.fuel == pytest.approx(100 - arrival.route.fuel)


def test_it_lands_where_the_rider_stands():
    cockpit, arrival = search_leg("pad 2 10 150 140")
    cockpit.fly(arrival.route.controls)
    cockpit.fly([HANDS_OFF] * 20)  # to the middle, the walk would take 230 steps
    assert cockpit.world.query(Riding)


def test_thrift_saves_fuel_and_costs_time():
    quick, thrifty = (search_leg(FAR_PAD, thrift=thrift)[1].route for thrift in (0.004, 0.3))
    assert thrifty.fuel < 0.9 * quick.fuel
    assert len(thrifty.controls) > len(quick.controls)


def test_it_ends_where_there_is_no_way_or_no_time():
    assert search_leg(FAR_PAD + "block rock 280 0 30 400")[1] is None
    assert search_leg(FAR_PAD, deadline=0)[1] is None
