"""The camera of a large field, and what shows the way in it."""

from copy import copy
from itertools import pairwise
from math import inf

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.effects import Cue
from components.flight import Body, Controls, Drag
from components.states import Shielded, Standing
from components.units import STEP, TOP
from hovercab.art.ambience.living import PICTURE, Ambience, X, Y
from hovercab.play.flight import Flight
from hovercab.render.camera import coming_corners
from hovercab.render.effects.particles import Particles
from hovercab.render.flight_view import FlightView
from hovercab.render.goal import goal_in
from hovercab.render.hud.compass import at_the_edge
from hovercab.render.hud.minimap import Minimap
from hovercab.render.hud.warnings import threats
from hovercab.render.riders.bubbles import Bubbles
from tests.helpers import CAMPAIGN, LIBRARY, shift_of

FIELD = "size 3000 1600\npad 1 1400 1000 100\npad 2 2800 300 100\nriders 1>2 2>up\n"
FRAME = 2 * STEP


def show_of(text=FIELD):
    return FlightView(Flight(shift_of(text)), CAMPAIGN, LIBRARY.language())


def cab_of(show):
    return show.flight.world.get(show.flight.craft, Body)


def adrift(x, y, vx=0, vy=0, text=""):
    """With no gravity and no drag, it keeps its speed."""
    show = show_of(f"gravity 0\n{text}{FIELD}")
    for part in (Standing, Shielded, Drag):
        show.flight.world.remove(show.flight.craft, part)
    cab = cab_of(show)
    cab.x, cab.y, cab.previous_x, cab.previous_y, cab.vx, cab.vy = x, y, x, y, vx, vy
    return FlightView(show.flight, CAMPAIGN, LIBRARY.language())


def run(show, seconds, controls=Controls, frame=FRAME):
    for _ in range(round(seconds / frame)):
        show.advance(frame, controls)
        yield show.now


def test_it_starts_on_the_cab_and_a_field_of_one_screen_never_moves():
    show = show_of()
    assert show.now.view.to_screen(1450, 992) == (320, (400 + TOP) / 2)
    small = show_of("pad 1 500 300 100\nriders 1>up\n")
    assert {(now.view.x, now.view.y) for now in run(small, 1, lambda: Controls(y=-100))} == {(0, 0)}


@pytest.mark.parametrize(("vx", "vy"), [(200, 0), (-400, 0), (0, 300), (100, -150)])
def test_it_looks_ahead(vx, vy):
    show = adrift(1500 - 1.5 * vx, 700 - 1.5 * vy, vx, vy)
    list(run(show, 2))
    x, y = show.now.view.to_screen(cab_of(show).x + 16, cab_of(show).y + 8)
    assert (320 - x, 211 - y) == pytest.approx(
        (np.clip(0.6 * vx, -150, 150), np.clip(0.6 * vy, -70, 70)), abs=8
    )


@settings(max_examples=15)
@given(
    st.lists(
        st.builds(Controls, x=st.sampled_from((-100, 100)), y=st.sampled_from((-100, -50, 0))),
        min_size=6,
        max_size=6,
    )
)
def test_it_is_smooth_keeps_the_cab_in_view_and_stays_in_the_field(script):
    show, corners = show_of("air 0\n" + FIELD), []
    list(run(show, 0.5, lambda: Controls(y=-100)))
    show.advance(STEP, lambda: Controls(y=-100, gear=True))
    for held in script:
        for now in run(show, 1, held.__copy__):
            left, top, right, bottom = now.view.edges
            assert min(left, top, 3000 - right, 1600 - bottom) >= 0
            if show.flight.phase != "playing":
                return
            assert now.view.shows(cab_of(show).x, cab_of(show).y, 32, 16)
            corners.append((left, top))
            if len(corners) > 2 and min(left, top, 3000 - right, 1600 - bottom) > 0:
                assert np.abs(np.diff(corners[-3:], 2, axis=0)).max() / FRAME**2 < 1500


def test_its_way_does_not_depend_on_the_rate_of_frames():
    slow, quick = (list(run(adrift(500, 700, 200), 2, frame=it))[-1] for it in (4 * STEP, STEP))
    assert slow.view.x == pytest.approx(quick.view.x, abs=4)


def test_it_cuts_to_a_new_cab_whose_place_it_has_foreseen():
    show = adrift(100, 100, vy=-200)
    *_, home = coming_corners(show.flight.world, show.now)
    corners = [(now.view.x, now.view.y) for now in run(show, 5)]
    assert [b for a, b in pairwise(corners) if a[0] != b[0]] == [show_of().now.view.edges[:2]]
    assert home == pytest.approx(corners[-1], abs=12)


def test_it_locks_on_an_arena_while_the_boss_fights():
    show = adrift(
        2050,
        900,
        vx=60,
        text="spawn tow-truck 2500 1150 Boss.arena=2000,800,640,400 Boss.switches=a\n"
        "spawn button 2300 820 as a\n",
    )
    corners = [(now.view.x, now.view.y) for now in run(show, 4)]
    assert np.allclose(corners[-60:], (2000, 800), atol=0.1)
    assert show.flight.world.get(goal_in(show.flight.world, show.now).chore, Body).x == 2300


def test_a_show_can_be_made_of_a_flight_that_is_under_way():
    flight = adrift(2500, 300, vx=50).flight
    assert FlightView(flight, CAMPAIGN, LIBRARY.language()).now.view.shows(2500, 300, margin=-100)


def test_the_view_never_changes_the_flight(drawn):
    text = FIELD + "mover van 100 100 30 14 900 0 7\nwind 20 30 3\n"
    show, blind = show_of(text), Flight(shift_of(text))
    for step in range(600):
        held = Controls(x=-60, y=-100 if step % 90 < 60 else 0)
        show.advance(STEP, held.__copy__)
        blind.step(copy(held))
        if step % 150 == 0:
            drawn(show.draw, size=(160, 100))
    assert show.flight.world.snapshot() == blind.world.snapshot()


def test_a_call_from_out_of_sight_is_shown_in_view(drawn):
    show = adrift(200, 200)
    next(now for now in run(show, 5) if now.own(show.flight.world, Bubbles).by_speaker)
    list(run(show, 0.5))
    paper = (drawn(show.draw) == (255, 251, 234)).all(axis=2)
    assert paper[380:, 540:].sum() > 300


def test_what_happens_far_away_throws_up_no_dust():
    show = show_of()
    for x, y, felt in ((100, 100, False), (1400, 900, True)):
        show.react(Cue(name="Crashed", x=x, y=y))
        show.advance(0, None)
        assert bool(len(show.now.own(show.flight.world, Particles).rows)) == felt


def test_the_arrow_is_at_the_edge_toward_the_wanted_pad(drawn):
    show = adrift(200, 992)
    list(run(show, 4))
    red, green, blue = drawn(show.draw)[TOP:, :].transpose(2, 0, 1)
    y, x = np.argwhere(
        (green > 180) & (red < 100) & (blue < 150) & (np.arange(378) > 120)[:, None]
    ).mean(axis=0)
    assert (x, y + TOP) == pytest.approx((617, 217), abs=8)


@given(st.floats(-7000, 7000), st.floats(-4000, -10))
def test_the_arrow_keeps_off_the_bar_and_the_map(x, y):
    left, _, _, bottom = minimap = Minimap(shift_of(FIELD)).edges
    x, y = at_the_edge((320, 211), (x, y), 14, minimap)
    assert min(x, 640 - x, y - TOP) >= 14 - 1e-6
    assert max(left - x, y - bottom) >= 14 - 1e-6


def test_the_map_shows_what_is_solid_and_makes_way_for_the_cab(drawn):
    show = show_of(FIELD + "block rock 0 800 1000 800\n")
    minimap = Minimap(show.flight.shift)
    world, on = show.flight.world, show.renderer.canvas_on
    picture = drawn(lambda screen: minimap.draw(world, on(screen), show.now.view))
    for x, solid in ((535, True), (620, False)):
        field_x, field_y = minimap.to_field(x, 72)
        assert (field_x < 1000 and field_y > 800, picture[72, x].sum() > 400) == (solid, solid)
    opacities = [minimap.opacity(it.flight.world, it.now) for it in (show, adrift(2930, 50))]
    assert opacities == [1, 0.2]


@pytest.mark.parametrize(
    ("hazard", "vx"),
    [
        ("mover van 2900 500 30 16 -2800 0 9 -1", 0),  # from rest, at nearly the top speed
        ("mover drone 1000 1500 20 14 0 -1400 4.5 -1", 0),
        ("mover van 2600 500 30 16 0 2 5", 450),
        ("spawn cannon 2200 500 Spawner.vx=-500 Spawner.vy=0 Spawner.spread=0", 0),
    ],
)
def test_no_hazard_strikes_without_warning_from_outside_the_view(hazard, vx):
    show, since = adrift(1000, 500, vx, text=hazard + "\n"), None
    for now in run(show, 9):
        since = since or (threats(show.flight.world, now) and now.seconds)
        if show.flight.phase == "crashed":
            break
    assert show.flight.phase == "crashed"
    assert now.seconds - (since or inf) > 1.5


def test_there_is_no_warning_of_what_is_in_view_or_keeps_away():
    movers = "mover van 1100 450 30 16 -200 0 3\nmover van 100 1200 30 16 2000 0 9\n"
    show = adrift(1000, 500, text=movers)
    assert not any(threats(show.flight.world, now) for now in run(show, 4))


@pytest.mark.parametrize("camera", [(0, 0), (1234, 567), (2360, 1200)])
def test_weather_is_everywhere_and_each_of_many_flags_has_its_cloth(camera):
    poles = [(x, y) for x in range(50, 3000, 150) for y in range(100, 1600, 150)]
    flags = "".join(f"deco flag {x} {y}\n" for x, y in poles)
    ambience = Ambience(shift_of(f"theme snow\n{flags}{FIELD}"), rest=(1180, 1200))
    left, top = camera
    ambience.keep_near((left, top, left + 640, top + 400))
    poses = ambience.at(3.0, camera=camera)
    names = np.array([life.picture for life in ambience.lives])[poses[:, PICTURE].astype(int)]
    snow, cloths = (poses[names == it][:, [X, Y]] for it in ("dot", "pennant"))
    assert np.histogram2d(*snow.T, bins=3, range=((0, 640), (TOP, 400)))[0].min() > 5
    in_view = {
        (x - left, y - top - 22) for x, y in poles if 0 < x - left < 640 and 0 < y - top < 400
    }
    assert in_view <= set(map(tuple, cloths.round().tolist()))
    assert len(cloths) < len(poles) / 3
