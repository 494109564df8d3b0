"""The render systems for several players, each alone; and the camera that they share."""

from itertools import pairwise
from math import sin
from unittest.mock import Mock

import pytest

from components.effects import Cue
from components.events import Reached, Spoke
from components.flight import Body, Controls, Thrusters
from components.matches import Passable
from components.players import Owner, Purse
from components.riders import Rider, Riding
from components.states import Wreck
from hovercab.art.sprites.liveries import repainted
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.play.goals import Goal
from hovercab.play.match import COLOURS, match_of
from hovercab.render.context import Watcher
from hovercab.render.flight_view import FlightView
from hovercab.render.goal import Guidance
from hovercab.render.matches.bar import DrawPlayersBar
from hovercab.render.matches.cabs import FAINT, DrawCabNumbers, DrawWreckNotes, HumRivals
from hovercab.render.matches.pointers import DrawPointers
from hovercab.render.matches.race import DrawRaceGates
from hovercab.render.matches.split import QUARTERS, DrawPaneFrames, DrawSpareMap, SplitScreen
from hovercab.render.matches.turns import DrawTurn, FollowTurn
from hovercab.render.recording import RecordingCanvas
from hovercab.render.riders.bubbles import DrawBubbles
from hovercab.render.things.shaped import draw_shaped
from hovercab.render.view import View
from hovercab.ui.drawing.screen import Screen
from systems.shared.boxes import jump
from tests.helpers import CAMPAIGN, LIBRARY
from tests.hovercab.render.helpers import drawn_by, frame_of, heard_of, names

SMALL = "start 1 1 1 1\npad 1 20 300 260\npad 2 480 300 100\nriders 2>up\n"
LARGE = f"size 2000 1000\n{SMALL}"


def flight_of(players=2, way="war", text=SMALL):
    return Flight(read_shift(text, LIBRARY, "a.txt"), match=match_of(players, way))


def seat(flight, index=0):
    return {"player": flight.players[index], "craft": flight.crafts[index], "shift": flight.shift}


def watched(flight, **more):
    watchers = [*map(Watcher, flight.players, flight.crafts)]
    return RecordingCanvas(watchers=watchers, flying=True, **seat(flight), **more)


def badges(canvas):
    return [it.picture.arguments[:2] for it in canvas.named("badge")]


def put(flight, index, x, y):
    jump(flight.world.get(flight.crafts[index], Body), x, y)


def test_cabs_have_colours_and_numbers_and_a_passable_one_is_faint():
    flight, canvas = flight_of(), RecordingCanvas()
    flight.world.remove(flight.crafts[0], Passable)
    flight.world.add(flight.crafts[1], Passable())
    DrawCabNumbers().prepare(flight.world, canvas)
    DrawCabNumbers().draw(flight.world, canvas)
    looks = [(it.livery, it.alpha) for it in map(canvas.appearance, flight.crafts)]
    assert looks == [(COLOURS[0], 1), (COLOURS[1], FAINT)]
    assert badges(canvas) == [(1, COLOURS[0]), (2, COLOURS[1])]


@pytest.mark.parametrize("name", ["cab", "balloon", "crate"])
def test_any_shapes_take_a_livery(name):
    shapes = LIBRARY.blueprint(name).shapes
    assert repainted(shapes, COLOURS[1]) != repainted(shapes, COLOURS[2])


def test_a_wreck_says_why():
    flight = flight_of()
    flight.world.add(flight.crafts[1], Wreck(cause="cab", since=0))
    assert not drawn_by(DrawWreckNotes, flight.world, **seat(flight)).sprites
    (note,) = drawn_by(DrawWreckNotes, flight.world, **seat(flight, 1)).sprites
    assert note.picture.arguments[0] == "You hit another cab too hard"


def test_a_rivals_jet_is_heard_softly_and_every_players_in_full():
    flight = flight_of()
    flight.world.get(flight.crafts[1], Thrusters).firing_y = -1
    listener = flight.world.get(flight.craft, Body)
    ((level, _),) = heard_of(
        HumRivals, flight.world, listener=listener, **seat(flight)
    ).hums.values()
    assert 0 < level < 0.4
    hums = FlightView(flight, CAMPAIGN, LIBRARY.language()).listen([]).hums
    assert [level for level, _ in hums.values()] == [1]


@pytest.mark.parametrize(("view", "x"), [(View(), 523.5), (View(port=QUARTERS[0], y=200), 304)])
def test_a_pointer_is_over_the_goal_or_at_the_edge(view, x):
    flight = flight_of()
    flight.world.add(flight.players[1], Guidance(goal=Goal(place=flight.pads[2])))
    canvas = drawn_by(DrawPointers, flight.world, view=view, **seat(flight, 1))
    assert (badges(canvas), canvas.sprites[0].x) == ([(2, COLOURS[1])], x)


def test_gates_are_numbered_and_burst_in_the_racers_colour():
    gates = "spawn checkpoint 300 99 RaceGate.number=2\nspawn checkpoint 100 99\n"
    flight = flight_of(2, "race", SMALL + gates)
    event = Reached(craft=flight.crafts[1], thing=0, x=1, y=2)
    canvas = RecordingCanvas(cues=[Cue(name="Reached", x=1, y=2, event=event)])
    DrawRaceGates().update(flight.world, canvas)
    DrawRaceGates().draw(flight.world, canvas)
    flags = [(it.x, *it.picture.arguments) for it in canvas.named("race_flag")]
    assert flags == [(120, "1", False), (320, "2", True)]
    assert COLOURS[1] in canvas.emissions[0].burst.colour


def test_the_screen_follows_the_turn_and_says_whose_it_is():
    flight = flight_of(3, "turns")
    canvas = watched(flight, seconds=60)
    flight.world.get(flight.craft, Owner).player = flight.players[2]
    FollowTurn().update(flight.world, canvas)
    DrawTurn().draw(flight.world, canvas)
    assert [it.player for it in canvas.watchers] == [flight.players[2]]
    assert canvas.sprites[0].picture.arguments[0] == "Player 3’s turn"


def test_the_bar_has_each_players_money_as_it_changes():
    flight = flight_of(3)
    drawn_by(DrawPlayersBar, flight.world, **seat(flight))
    flight.world.get(flight.players[2], Purse).cents = 1250
    canvas = drawn_by(DrawPlayersBar, flight.world, **seat(flight))
    assert [it for it in canvas.texts if it.startswith("$")] == ["$0.00", "$0.00", "$12.50"]
    assert "5:00" in "".join(canvas.texts)


def test_a_riders_words_have_the_badge_of_their_cab():
    flight = flight_of()
    person, craft = flight.world.query(Rider)[0][0], flight.crafts[1]
    flight.world.add(person, Riding(craft=craft, since=0))
    cue = Cue(name="Spoke", x=99, y=99, event=Spoke(craft=craft, rider=person, call="up"))
    canvas = watched(flight, cues=[cue], elapsed=0.5)
    DrawBubbles().update(flight.world, canvas)
    DrawBubbles().draw(flight.world, canvas)
    assert badges(canvas) == [(2, COLOURS[1])]


def test_three_far_apart_get_a_pane_on_their_side_and_a_map():
    flight = flight_of(3, text=LARGE)
    put(flight, 0, 1800, 100), put(flight, 1, 900, 900), put(flight, 2, 100, 100)
    canvas = watched(flight)
    SplitScreen().update(flight.world, canvas)
    assert [QUARTERS.index(it.pane.port) for it in canvas.watchers] == [1, 2, 0]
    DrawPaneFrames().draw(flight.world, canvas)
    assert [number for number, _ in badges(canvas)] == [1, 2, 3]
    DrawSpareMap().draw(flight.world, canvas)
    assert names(canvas).count("window") == 3


@pytest.mark.parametrize("players", [2, 4])
def test_every_cab_stays_in_view_and_the_screen_does_not_flicker(players):
    """One cab goes away, dithers about the limit, and comes back."""
    flight, states = flight_of(players, text=LARGE), []
    show = FlightView(flight, CAMPAIGN, LIBRARY.language())
    way = [*range(100, 600, 10), *(600 + 60 * sin(n / 6) for n in range(200)), *[300] * 70]
    for x in way:
        put(flight, 1, x, 200)
        show.advance(1 / 30, lambda: None)
        states.append(show.now.is_split)
        for it in show.now.watchers:
            body = flight.world.get(it.craft, Body)
            left, top, right, bottom = (it.pane or show.now.view).edges
            assert left <= body.x <= right - body.width
            assert top <= body.y <= bottom - body.height
    assert [now for was, now in pairwise(states) if was != now] == [True, False]


def test_a_rival_takes_no_part_of_the_screen():
    flight = flight_of(text=LARGE)
    put(flight, 0, 1500, 800)
    show = FlightView(flight, CAMPAIGN, LIBRARY.language(), rivals=[0])
    assert not show.now.is_split
    assert show.now.view.shows(100, 290)


def test_what_is_drawn_once_for_all_panes_looks_as_if_each_had_drawn_it(drawn, monkeypatch):
    flight = flight_of(4, text=f"{LARGE}spawn fan 200 150 Body.width=200 Body.height=200\n")
    for index, place in enumerate([(100, 100), (250, 150), (1800, 900), (400, 250)]):
        put(flight, index, *place)
    show, spy = FlightView(flight, CAMPAIGN, LIBRARY.language()), Mock(wraps=draw_shaped)
    monkeypatch.setattr("hovercab.render.things.things.draw_shaped", spy)
    once, count = drawn(show.draw, size=(1280, 800)), spy.call_count
    monkeypatch.setattr(Screen, "repeat", lambda _, key, draw, *given: draw(*given))
    assert abs(drawn(show.draw, size=(1280, 800)) - once).max() <= 3
    assert spy.call_count == 5 * count > 0


def test_a_shared_field_is_drawn_once():
    flight = flight_of(4)
    flight.step(*[Controls()] * 4)
    drawn = names(frame_of(flight))
    assert (drawn.count("deck"), drawn.count("hull"), drawn.count("bar")) == (2, 4, 1)
