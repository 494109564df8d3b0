import pytest

from components.loads import Tow
from components.places import Origin
from systems.shared.objectives import objectives
from tests.helpers import TWO_PADS, flight_of


def tasks(flight):
    line_of = {thing: origin.line for thing, (origin,) in flight.world.query(Origin)}
    return [(it.action, line_of[it.place]) for it in objectives(flight.world)]


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("spawn van 200 99", []),
        ("spawn button 200 99 Lock", [("touch", 1)]),
        ("spawn switch 200 99 Lock", [("land", 1)]),
        ("spawn drone 200 99 Stompable Lock", [("stomp", 1)]),
        ("spawn tow-truck 99 99 Switch Boss.switches=b\nspawn button 300 99 as b", [("touch", 2)]),
    ],
)
def test_each_lock_says_what_to_do_and_where(lines, wanted):
    assert tasks(flight_of(f"{lines}\n{TWO_PADS}")) == wanted


def test_a_load_is_first_fetched_and_then_carried_to_its_pad():
    flight = flight_of(f"spawn crate 200 99 Tow.goal=2\n{TWO_PADS}")
    assert tasks(flight) == [("fetch", 1)]
    flight.world.query(Tow)[0][1][0].craft = flight.craft
    assert tasks(flight) == [("carry", 3)]
