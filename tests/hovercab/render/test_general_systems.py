"""The systems of every shift, each alone."""

import pytest

from components.effects import Cue
from components.events import Earned, Paid
from components.flight import Body, Fuel, Thrusters
from components.places import Deck, Gate, Lock, Pump
from components.resources import Wind
from components.riders import Rider, Waiting
from components.states import Standing, Wreck
from hovercab.play.goals import Goal
from hovercab.render.camera import Camera, ShakeCamera
from hovercab.render.effects.notices import DrawNotices
from hovercab.render.effects.sounds import PlayCues
from hovercab.render.flight.hums import HumJets, HumPumps
from hovercab.render.goal import DrawGoalArrow, Guidance
from hovercab.render.hud.crash_line import DrawCrashLine
from hovercab.render.hud.lessons import DrawLessons, Pupil
from hovercab.render.hud.wind_gauge import DrawCeilingGauge
from hovercab.render.places.decks import DrawDecks
from hovercab.render.places.gates import DrawGates, DrawPadlocks
from hovercab.render.recording import RecordingCanvas
from hovercab.render.riders.figures import DrawRiders
from systems.world import World
from tests.hovercab.render.helpers import box, drawn_by, heard_of, names, world_with


def test_only_the_wanted_deck_is_marked_and_its_number_lit():
    world = World()
    craft = world.spawn(box(y=0))
    decks = [world.spawn(box(x=100 * n), Deck(number=n)) for n in (1, 2)]
    world.set(Guidance(goal=Goal(deck=decks[1])))
    canvas = drawn_by(DrawDecks, world, craft=craft)
    assert [it.x for it in canvas.named("beacon")] == [200]
    assert [it.picture.arguments for it in canvas.named("plate")] == [(1, False), (2, True)]


def test_the_gate_takes_time_to_open_and_has_a_padlock():
    world, seen = world_with(box(), Gate(open=True), Lock()), []
    for _ in range(3):
        seen.append(names(drawn_by(DrawGates, world)))
        DrawGates().update(world, RecordingCanvas(elapsed=0.3))
    assert seen == [["gate_leaf"] * 2, ["gate_light", "gate_leaf", "gate_leaf"], ["gate_light"]]
    assert names(drawn_by(DrawPadlocks, world)) == ["padlock"]


@pytest.mark.parametrize("can_begin", [True, False])
def test_the_arrow_is_over_a_chore_that_can_be_begun(can_begin):
    world = world_with(box())
    world.set(Guidance(goal=Goal(chore=1, can_begin=can_begin)))
    assert [it.x for it in drawn_by(DrawGoalArrow, world).sprites] == [110] * can_begin


def test_a_rider_who_waits_waves_a_second_arm():
    rider = box(), Rider(), Standing(deck=0)
    worlds = world_with(*rider), world_with(*rider, Waiting(since=0))
    assert [len(drawn_by(DrawRiders, it).named("arm")) for it in worlds] == [1, 2]


def test_a_fare_floats_up_and_is_gone_in_two_seconds():
    world, paid = World(), Paid(craft=0, rider=0, fare=300, tip=0)
    DrawNotices().update(world, RecordingCanvas(cues=[Cue(name="Paid", x=99, y=300, event=paid)]))
    early, late, gone = (drawn_by(DrawNotices, world, seconds=it) for it in (0, 1, 2))
    assert (early.texts, gone.texts) == (["+$3.00"], [])
    assert late.sprites[0].y < early.sprites[0].y


def test_what_is_earned_at_one_moment_is_one_sum():
    cues = [Cue(name="Earned", x=99, y=300, event=Earned(craft=0, cents=it)) for it in (500, 1)]
    DrawNotices().update(world := World(), RecordingCanvas(cues=cues))
    assert drawn_by(DrawNotices, world).texts == ["+$5.01"]


@pytest.mark.parametrize(("x", "near"), [(100, True), (2000, False)])
def test_a_cue_is_felt_and_heard_only_near_the_view(x, near):
    world, cues = World(), [Cue(name="Crashed", x=x, y=100)]
    ShakeCamera().update(world, RecordingCanvas(cues=cues))
    assert bool(world.resource(Camera).shake) == near
    assert bool(heard_of(PlayCues, world, cues=[Cue(name="Shoved", x=x, y=100)]).played) == near


def test_the_jets_and_the_pump_are_heard_while_they_work():
    world = World()
    deck = world.spawn(Pump())
    jets = Thrusters(up=1, firing_y=-0.5)
    craft = world.spawn(jets, fuel := Fuel(capacity=9, level=1), Standing(deck=deck))
    assert {k: v[0] for k, v in heard_of(HumJets, world, craft=craft).hums.items()} == {
        "jet-main": 0.5
    }
    assert list(heard_of(HumPumps, world, craft=craft).hums) == ["refuel"]
    fuel.level = 9
    assert not heard_of(HumPumps, world, craft=craft).hums


def test_the_crash_line_and_the_lessons_are_for_their_own_player():
    world = World()
    wrecked, standing = (
        world.spawn(Body(), Wreck(since=0, cause="hit")),
        world.spawn(Standing(deck=0)),
    )
    pupil = world.spawn(Pupil(keys={"up": "W"}))
    assert [
        len(drawn_by(DrawCrashLine, world, craft=it).sprites) for it in (wrecked, standing)
    ] == [1, 0]
    taught = [drawn_by(DrawLessons, world, player=it, craft=standing) for it in (pupil, 0)]
    assert [names(it) for it in taught] == [["prompt"], []]


def test_the_gauge_points_with_the_wind_and_is_not_there_in_a_calm():
    world = World()
    assert not drawn_by(DrawCeilingGauge, world).sprites
    world.set(Wind(steady=-24))
    chevrons = drawn_by(DrawCeilingGauge, world).named("chevron")
    assert [(it.wide, it.alpha) for it in chevrons] == [(-1, 1)] * 2 + [(-1, 0.15)] * 3
