from types import SimpleNamespace

import pytest

from components.effects import Cue
from components.events import TimeBought, TimeLost
from components.flight import FULL, Body, Controls
from components.players import Purse
from components.rush import Rush
from components.states import Wreck
from components.units import steps
from hovercab.play.flight import Savings
from hovercab.render.flight.rush import DrawPacer, DrawPacersPurse, DrawRushClock, Pacer
from hovercab.render.hud.crash_line import DrawCrashLine
from hovercab.render.recording import RecordingCanvas
from tests.helpers import flight_of
from tests.hovercab.render.helpers import drawn_by, world_with


def test_the_clock_shows_what_is_left_and_what_it_has_just_gained():
    world = world_with(Purse())
    world.set(Rush(ends=steps(61.5)))
    events = [TimeBought(craft=1, seconds=7.5), TimeLost(craft=1, seconds=5)]
    canvas = RecordingCanvas(player=1)
    canvas.cues = [Cue(name="", x=0, y=0, event=event) for event in events]
    DrawRushClock().update(world, canvas)
    DrawRushClock().draw(world, canvas)
    news, *time = canvas.texts
    assert (news, "".join(time)) == ("+2.5 s", "1:02")


@pytest.mark.parametrize("y", [30, 100, 140, 380])
def test_the_cause_of_a_crash_keeps_off_the_clock_and_what_it_has_lost(y):
    world = world_with(Body(y=y), Wreck(since=0, cause="hit"))
    world.set(Rush(ends=steps(60)))
    canvas = RecordingCanvas(player=1, craft=1)
    canvas.cues = [Cue(name="", x=0, y=0, event=TimeLost(craft=1, seconds=5))]
    DrawRushClock().update(world, canvas)
    DrawRushClock().draw(world, canvas)
    DrawCrashLine().draw(world, canvas)
    *clock, line = canvas.sprites
    assert max(it.y + it.picture.edges[3] for it in clock) < line.y + line.picture.edges[1]


def test_the_ghost_is_flown_as_far_as_the_player_is():
    ghost = flight_of("pad 1 40 300 50\npad 2 540 300 50\nrush 60\nriders 1>2")
    playback = SimpleNamespace(flight=ghost, ended=False, controls=lambda: [Controls(y=-FULL)])
    world = world_with(Pacer(playback=playback, name="ghost_ace", aces_cents=None))
    world.step(100)
    DrawPacer().update(world, SimpleNamespace(player=1))
    [phantom, *_] = drawn_by(DrawPacer, world, player=1).named("phantom")
    assert ghost.steps == 100
    assert phantom.y < 270
    assert not drawn_by(DrawPacer, world, player=0).sprites


def test_the_ghosts_purse_is_shown_and_a_medal_once_it_is_won():
    playback = SimpleNamespace(flight=SimpleNamespace(savings=Savings(cents=1250)))
    pacer, purse = Pacer(playback=playback, name="ghost_ace", aces_cents=10_000), Purse()
    world = world_with(pacer, purse)
    canvas = drawn_by(DrawPacersPurse, world, player=1)
    assert ("".join(canvas.texts), canvas.named("medal")) == ("Ace$12.50", [])
    purse.cents = 5000
    assert drawn_by(DrawPacersPurse, world, player=1).named("medal")
