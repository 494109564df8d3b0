"""The pilot's model of flight is held equal to the systems."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.flight import Body, Controls, Fuel, Gear
from components.states import Standing
from hovercab.pilot.model.motion import BEAT, Model
from tests.helpers import flight_of

JET, SPEED = st.integers(-100, 100), st.floats(-250, 250)


@given(st.floats(0, 608), SPEED, SPEED, JET, JET, st.integers(0, 42), st.booleans())
def test_a_beat_ends_where_the_systems_end(x, vx, vy, jet_x, jet_y, travel, wanted):
    flight = flight_of("pad 1 0 400 24\nriders 1>up\nwind 20 -70 0.3\ngravity 1.3\nair 0.1")
    world, cab = flight.world, flight.craft
    world.remove(cab, Standing)
    body, gear, model = world.get(cab, Body), world.get(cab, Gear), Model(world, cab)
    body.x, body.y, body.vx, body.vy = x, 200, vx, vy
    gear.position, gear.wanted = travel / 42, wanted

    gears = model.gear_track(np.array([gear.position]), np.array([wanted]))
    kept, winds = model.speed_kept(gears), model.winds(0)
    across = model.track_x(np.array([x]), np.array([vx]), np.array([[jet_x]]), kept, winds)
    down = model.track_y(np.array([200]), np.array([vy]), np.array([[jet_y]]), kept)
    burned = model.burn(model.push_x(np.array(jet_x))) + model.burn(model.push_y(np.array(jet_y)))
    for _ in range(BEAT):
        flight.step(Controls(x=jet_x, y=jet_y))

    tracks = across.position, down.position, across.speed, down.speed, gears
    assert [body.x, body.y, body.vx, body.vy, gear.position] == pytest.approx(
        [track[-1].item() for track in tracks], abs=1e-6
    )
    assert world.get(cab, Fuel).level == pytest.approx(100 - burned)
