import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglet.window import key

from components.flight import Body, Controls, Gear
from components.states import Standing
from components.units import STEP, TOP
from hovercab.play.goals import goal_of
from hovercab.render.effects.particles import Particles
from hovercab.render.flight_view import FlightView
from hovercab.render.hud.landing_aid import deck_below, outcome
from hovercab.render.hud.lessons import lesson
from hovercab.render.riders.bubbles import SPOTS, centre_at, free_spot
from tests.helpers import CAMPAIGN, LIBRARY, TWO_PADS, flight_of


def yellow_in(pixels):
    return ((pixels[..., 0] > 230) & (pixels[..., 1] > 170) & (pixels[..., 2] < 90)).sum()


def test_the_cab_is_drawn_where_it_is_and_a_wreck_is_not(player):
    player.play("theme night\n" + TWO_PADS)
    assert yellow_in(player.look()[284:300, 74:106]) > 50
    while player.flight.phase == "playing":
        player.hold(key.UP, 0.1)
    assert yellow_in(player.look()[284:300, 74:106]) == 0
    player.wait(2)
    assert player.flight.phase == "crashed"
    assert yellow_in(player.look()[36:52, 74:106]) == 0


def test_drawing_is_smooth_between_steps():
    flight = flight_of(TWO_PADS)
    show, body = (
        FlightView(flight, CAMPAIGN, LIBRARY.language()),
        flight.world.get(flight.craft, Body),
    )
    heights = []
    for _ in range(90):
        show.advance(STEP / 3, lambda: Controls(y=-100))
        heights.append(show.now.place(body)[1])
    assert len(set(heights[3:])) == len(heights[3:])
    assert heights == sorted(heights, reverse=True)


def test_watching_does_not_change_a_flight_and_particles_die():
    watched, unwatched = flight_of(TWO_PADS), flight_of(TWO_PADS)
    show, most = FlightView(watched, CAMPAIGN, LIBRARY.language()), 0
    for controls in [Controls(y=-100)] * 480 + [Controls()] * 600:
        show.advance(STEP, controls.__copy__)
        unwatched.step(controls)
        most = max(most, len(show.now.own(watched.world, Particles).rows))
    assert (
        watched.world.snapshot().entities[watched.craft]
        == (unwatched.world.snapshot().entities[unwatched.craft])
    )
    assert (most > 100, len(show.now.own(watched.world, Particles).rows)) == (True, 0)


@given(
    cab=st.tuples(st.floats(0, 608), st.floats(6, 384)),
    apart=st.tuples(st.floats(-120, 120), st.floats(-60, 60)),
    width=st.floats(20, 184),
    spot=st.sampled_from(SPOTS),
)
def test_a_bubble_stays_on_the_screen_and_off_the_cab(cab, apart, width, spot):
    (left, top), size = cab, (width, 17)
    head = min(max(left + apart[0], 0), 640), min(max(top + apart[1], TOP), 400)
    box = left, top, left + 32, top + 16
    x, y = centre_at(free_spot(head, size, [box], spot), head, size)
    assert width / 2 <= x <= 640 - width / 2
    assert TOP + 8.5 <= y <= 391.5
    assert abs(x - left - 16) >= width / 2 + 15.99 or abs(y - top - 8) >= 16.49


@pytest.mark.parametrize(
    ("x", "vx", "vy", "gear"),
    [
        (70, 0, 30, 1),
        (70, 0, 60, 1),
        (70, 0, 95, 1),
        (70, 30, 10, 1),
        (70, 0, 30, 0),
        (25, 0, 30, 1),
    ],
)
def test_the_landing_aid_tells_what_the_rules_then_do(x, vx, vy, gear):
    flight = flight_of(TWO_PADS)
    world, cab = flight.world, flight.craft
    world.remove(cab, Standing)
    body, legs = world.get(cab, Body), world.get(cab, Gear)
    body.x, body.y, body.vx, body.vy = x, 283, vx, vy
    legs.position, legs.wanted = gear, bool(gear)
    foretold = outcome(body, legs, world.get(deck_below(world, cab), Body))
    while not (events := flight.step(Controls())):
        pass
    assert getattr(events[0], "touchdown", "crash") == foretold


def test_the_lessons_follow_the_flight():
    flight, taught = flight_of(TWO_PADS), []
    rising = [Controls(y=-100)] * 30
    for controls in [Controls()] * 400 + rising + [Controls(gear=True)] + rising * 10:
        flight.step(controls)
        taught.append(lesson(flight.world, flight.craft, goal_of(flight.world, flight.craft)))
    expected = ["teach_wait", "teach_lift", "teach_steer", "teach_gear", None]
    assert list(dict.fromkeys(taught)) == expected
