"""Blueprints in shifts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.events import Paid
from components.flight import Body, Controls, Fuel
from components.states import Standing
from hovercab.loading.blueprints.parts import FOR_THINGS
from hovercab.loading.mistakes import ContentError
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import LIBRARY, TWO_PADS, flight_of, library_of

HOP = [Controls(y=-100, x=30)] * 60 + [Controls()] * 240


@pytest.mark.parametrize("name", LIBRARY.names("blueprints"))
def test_every_blueprint_spawns_and_steps(name):
    flight = flight_of(f"{TWO_PADS}spawn {name} 250 200")
    assert len(flight.world.query(Body)) == len(flight_of(TWO_PADS).world.query(Body)) + 1
    assert fly(flight, HOP)["steps"] == len(HOP)


def test_a_pad_with_a_swing_and_a_pump_is_a_fuel_lift_that_riders_can_use():
    flight = flight_of("spawn FUEL-LIFT 100 300 deck.NUMBER = 4 Swing.dx=60,5\nriders 4>up")
    world, cab = flight.world, flight.craft
    world.get(cab, Fuel).level = 0.5

    world.step(480)

    assert world.find(cab, Standing)
    assert world.get(cab, Fuel).level == 100
    assert (world.get(cab, Body).x, world.get(cab, Body).y) == pytest.approx((174.5, 204))


def test_a_named_passenger_changes_the_ride_and_is_never_cast_by_chance(tmp_path):
    library = library_of(tmp_path, {"passengers/rich.toml": "[Rider]\ntip = 9000\npatience = 3600"})
    crowd = read_shift(TWO_PADS.replace("1>2", "1>2 " * 20), library).cast
    flight = Flight(read_shift("pad 1 280 120 80\nriders 1>up : Rich", library))

    events = flight.world.step(360) + [e for _ in range(300) for e in flight.step(Controls(y=-100))]

    assert "rich" not in {passenger.name for passenger in crowd}
    assert [event.tip for event in events if isinstance(event, Paid)] == [
        pytest.approx(9000, abs=9)
    ]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("spawn vann 1 1", "did you mean `van`?"),
        ("spawn van 1", "too few values"),
        ("spawn van 1 1 fast", "is no override"),
        ("spawn van 1 1 Swign.dx=1", "did you mean `Swing`?"),
        ("spawn van 1 1 Swing.secs=1", "did you mean `seconds`?"),
        ("spawn van 1 1 Swing.home_x=1", "unknown field"),
        ("spawn van 1 1 Swing.dx=nan", "must be a number"),
        ("spawn van 1 1 Swing.seconds=-1", "`Swing.seconds` is wrong"),
        ("spawn van 1 1 Swing.seconds=0.1", "too fast"),
        ("spawn van 1 1 Pump.rate=1", "Pump needs Deck"),
        ("spawn pad 200 300 Deck.number=1", "pad 1 is given twice"),
        ("spawn pad 200 300 Body.width=9", "at least 24"),
        ("spawn fuel-lift 200 100", "outside the field"),
        ("craft van", "it has no Controls"),
        ("craft cba", "did you mean `cab`?"),
    ],
)
def test_a_mistake_in_a_line(line, says):
    with pytest.raises(ContentError) as error:
        flight_of(TWO_PADS + line)
    [mistake] = error.value.mistakes
    assert mistake.line == 4
    assert says in mistake.message


REQUIRED = {
    "Thrusters": "up = 209\nside = 100\nburn = 900",
    "Fuel": "capacity = 50",
    "Gear": "soft = 40\nhard = 80",
    "Swing": "seconds = 1\ndx = -100\ndy = 50",
}
ALL_BUT_A_FEW = st.sets(st.sampled_from(list(FOR_THINGS)), max_size=6).map(
    lambda few: set(FOR_THINGS) - few
)


@settings(max_examples=120)
@given(st.sets(st.sampled_from(list(FOR_THINGS))) | ALL_BUT_A_FEW, st.booleans())
def test_any_mix_of_components_runs_or_names_what_is_missing(tmp_path_factory, names, as_craft):
    names -= {"Deck", "Pump", "Swing", "Scenery"} if as_craft else set()
    text = "[[shapes]]\noval = [0, 0, 30, 20]\n"
    text += "".join(f"[{name}]\n{REQUIRED.get(name, '')}\n" for name in sorted(names))
    library = library_of(tmp_path_factory.getbasetemp() / "mix", {"blueprints/mix.toml": text})
    wanted = {needed for name in names for needed in FOR_THINGS[name].needs}
    missing = (wanted - names) or ({"Controls", "Thrusters", "Seat"} - names if as_craft else None)
    shift = TWO_PADS + ("craft mix" if as_craft else "spawn mix 120 240")

    if missing:
        with pytest.raises(ContentError) as error:
            read_shift(shift, library)
        assert all(name in str(error.value) for name in missing)
    else:
        assert fly(Flight(read_shift(shift, library)), HOP)["steps"] == len(HOP)
