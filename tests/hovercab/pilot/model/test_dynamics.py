"""The model is measured on the systems. Here it is held against them, for a beat."""

from math import inf

import numpy as np
import pytest

from components.flight import Body, Controls, Fuel, Gear
from components.states import Standing
from hovercab.pilot.model.forecast import BEAT
from hovercab.pilot.model.survey import Survey
from systems.shared.boxes import jump
from tests.helpers import flight_of

SKY = "size 2000 1200\npad 1 0 1100 90\npad 2 900 1100 90\nriders 1>up\n"
FAN = "spawn fan 700 400 Body.width=600 Body.height=400 Field.dx=90 Field.fade=0.5"


def surveyed(text):
    flight = flight_of(SKY + text)
    survey = Survey(flight, inf, has_parts=True)
    survey.begin()
    return flight, survey


def misses(flight, survey, beats=1):
    """How far the model is from the systems in place, speed and fuel, after some random beats."""
    world, cab, dice = flight.world, flight.craft, np.random.default_rng(0)
    worst, start = np.zeros(3), world.snapshot()
    for _ in range(12):
        world.restore(start)
        if world.find(cab, Standing):
            world.remove(cab, Standing)
            body, gear = world.get(cab, Body), world.get(cab, Gear)
            jump(body, *dice.uniform((850, 520), (1100, 650)).tolist())
            body.vx, body.vy = dice.uniform(-200, 200, 2).tolist() if beats == 1 else (0, 0)
            gear.position, gear.wanted = dice.integers(43) / 42, bool(dice.integers(2))
        now = survey.situation(world, (), fresh=False)
        state = now.state
        for across, down in dice.integers(-100, 101, (beats, 2, 1)):
            table = now.forecast.timetable(world.clock.step)
            state = now.craft.fly(state, across, down, table).end
            for _ in range(BEAT):
                flight.step(now.craft.controls(across.item(), down.item()))
        body, fuel = world.get(cab, Body), world.get(cab, Fuel).level
        off = (
            state.place.T - (body.x, body.y),
            state.speed.T - (body.vx, body.vy),
            state.fuel - fuel,
        )
        worst = np.maximum(worst, [np.abs(it).max() for it in off])
    return worst


@pytest.mark.parametrize(
    ("text", "place", "speed"),
    [
        ("wind 20\ngravity 1.3\nair 0.1", 1e-6, 1e-6),
        ("wind 20 -70 3", 0.001, 0.01),
        ("craft glider", 0.05, 0.5),
        (FAN, 0.01, 0.1),
    ],
    ids=["cab", "gusts", "wings", "field"],
)
def test_a_beat_ends_where_the_systems_end(text, place, speed):
    assert (misses(*surveyed(text)) < (place, speed, 1e-6)).all()


def test_it_foresees_a_late_answer_for_a_second():
    flight, survey = surveyed("craft balloon")
    assert survey.situation(flight.world, (), fresh=False).craft.lag.delay > 0.5
    assert (misses(flight, survey, beats=6)[:2] < (3, 8)).all()


def test_it_swings_a_load_as_the_systems_do():
    flight, survey = surveyed("spawn crate 1000 620 Tow.goal=2")
    flight.world.remove(flight.craft, Standing)
    jump(flight.world.get(flight.craft, Body), 990, 590)
    for _ in range(60):
        flight.step(Controls(x=60, y=-100))
    assert survey.situation(flight.world, (), fresh=False).craft.tether.length == pytest.approx(44)
    assert (misses(flight, survey, beats=4) < (0.01, 0.1, 1e-6)).all()


def test_it_finds_out_how_level_a_craft_must_land():
    flight, survey = surveyed("craft leaner")
    lean = survey.situation(flight.world, (), fresh=False).craft.lean
    assert (lean.allowed, lean.rate) == pytest.approx((3 / 12, 24 / 12), rel=0.15)
