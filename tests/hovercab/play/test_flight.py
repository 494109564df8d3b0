"""Properties of whole flights."""

from math import pi

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from components.events import Crashed
from components.flight import Body, Controls, Fuel, Gear
from components.players import Purse, Spares
from components.states import Standing
from hovercab.play.spawn import spawn_player
from tests.helpers import CAB, flight_of

BUSY = """
wind 10 40 3
sea 395
block brick 250 250 60 150
pad 1 40 300 100
pad 2 490 180 100
fuel 150 320 60 30
lift 3 340 350 60 200 5
mover van 100 120 40 20 300 0 6
riders 1>2 2>3 3>up
"""
JETS = st.sampled_from([-100, -100, -60, 0, 0, 35, 100])
SCRIPTS = st.lists(st.tuples(st.integers(1, 90), JETS, JETS, st.booleans()), max_size=14).map(
    lambda holds: [
        Controls(x=x, y=y, gear=gear and step == 0)
        for steps, x, y, gear in holds
        for step in range(steps)
    ]
)


def state_of(world, craft):
    return [astuple(world.get(craft, kind)) for kind in (Body, Fuel, Gear)]


@settings(max_examples=60)
@given(y=st.floats(53, 400), y2=st.floats(53, 400), speed=st.floats(1, 999.9), x=st.floats(0, 600))
def test_a_cab_on_a_lift_never_crashes_by_itself(y, y2, speed, x):
    seconds = max(0.01, pi * abs(y2 - y) / speed)
    flight = flight_of(f"lift 1 {x!r} {y!r} 40 {y2!r} {seconds!r}\nriders 1>up")

    events = flight.world.step(min(600, round(seconds * 240) + 10))

    assert not any(isinstance(event, Crashed) for event in events)
    assert flight.world.find(flight.craft, Standing)


@settings(max_examples=40)
@given(SCRIPTS, st.floats(0, 3))
def test_fuel_and_money_are_never_negative(script, level):
    flight = flight_of(BUSY)
    flight.world.get(flight.craft, Fuel).level = level
    for controls in script:
        flight.step(controls)
        assert 0 <= flight.world.get(flight.craft, Fuel).level <= 100
        assert flight.savings.cents >= 0


@settings(max_examples=30)
@given(SCRIPTS, SCRIPTS)
def test_a_restored_snapshot_flies_the_same(before, after):
    flight, fresh = flight_of(BUSY), flight_of(BUSY)
    for controls in before:
        flight.step(controls)
    snapshot = flight.world.snapshot()

    def rest_of(flight):
        events = [flight.step(controls) for controls in after]
        return events, state_of(flight.world, flight.craft), flight.savings, flight.steps

    first_time = rest_of(flight)
    for again in (flight, fresh):
        again.world.restore(snapshot)
        assert rest_of(again) == first_time


@settings(max_examples=30)
@given(SCRIPTS, SCRIPTS)
def test_two_cabs_in_one_world_each_fly_as_they_would_alone(first, second):
    shift = BUSY.replace("riders 1>2", "riders 3>2").replace("60 30", "60")  # nothing to share
    together, alone = flight_of(shift), [flight_of(shift), flight_of(shift + "start 2")]
    world = together.world
    _, other = spawn_player(world, CAB, together.pads[2], Purse(), Spares(count=3))

    for both in zip(first, second, strict=False):
        world.steer(other, both[1])
        together.step(both[0])
        for craft, flight, controls in zip((together.craft, other), alone, both, strict=True):
            flight.step(controls)
            assert state_of(world, craft) == state_of(flight.world, flight.craft)
