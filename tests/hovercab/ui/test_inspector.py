"""The inspector, and faster time, at the real window."""

from itertools import count

import pytest
from pyglet.window import key, mouse

from components.flight import Body, Controls, Fuel, Seat, Thrusters
from components.labels import Label
from components.resources import Clock, Gravity
from components.rules import RuleTrace
from hovercab.loading.diagnostics import WordError
from hovercab.play.log import LoggedFlight
from hovercab.render.flight_view import FlightView
from hovercab.replay.playback import Playback
from hovercab.replay.recording import record
from hovercab.store.settings import Settings
from hovercab.store.standings import Standings
from hovercab.ui.controls.actions import Action
from hovercab.ui.controls.bindings import actions_of
from hovercab.ui.inspector import rows
from hovercab.ui.inspector.inspector import ZOOM
from hovercab.ui.inspector.probe import Probe, Slot
from hovercab.ui.inspector.stopwatch import Stopwatch
from systems.world import RESOURCES
from tests.helpers import CAMPAIGN, LIBRARY, library_of, shift_of

SHIFT = """pad 1 280 120 80
pad 2 500 300 80
riders 1>up
spawn fan 100 200 as fan hidden
when every 0.5 do count n 1
when every 0.5 if n > 100 do pay 5
"""
WORDS = LIBRARY.language()


def probe_of(shift):
    return Probe(FlightView(LoggedFlight(shift), CAMPAIGN, WORDS))


def click(player, x, y):
    player.look()
    player.send("on_mouse_press", x, 400 - y, mouse.LEFT, 0)


def change(player, slot, text):
    player.look()
    pane = player.game.inspector.side
    while not (
        ys := [y for y in range(400) if (it := pane.row_at((600, y))) and it.target == slot]
    ):
        first = pane.first
        player.tap(key.PAGEDOWN)
        assert pane.first > first
    click(player, 600, ys[3])
    player.send("on_text", text)
    player.tap(key.ENTER)


def test_it_pauses_and_steps_and_once_closed_leaves_nothing_running(player):
    player.play(SHIFT)
    player.tap(key.F3, key.F5, key.F7)
    player.wait(0.5)
    player.tap(key.F6, key.F6, key.F6)
    assert player.flight.steps == 3
    for _ in range(3):
        player.look()
        player.tap(key.TAB)
    watch = player.game.inspector.probe.steps
    assert "LiftOff" in watch.spent
    assert "Fall" not in watch.spent  # it sleeps while the cab stands
    player.tap(key.F3)
    watch.spent.clear()
    player.wait(0.5)
    assert player.flight.steps > 3
    assert not watch.spent
    assert not player.flight.world.query(RuleTrace)
    assert not player.flight.tampered


def test_a_click_finds_a_hidden_thing_and_what_is_behind_it(player):
    player.play(SHIFT)
    player.tap(key.F3)
    inspector = player.game.inspector
    click(player, 104 * ZOOM, 204 * ZOOM)
    assert player.flight.world.get(inspector.chosen, Label).name == "fan"
    for _ in range(2):
        click(player, 104 * ZOOM, 204 * ZOOM)
    assert inspector.chosen == RESOURCES


@pytest.mark.parametrize("changed", [False, True])
def test_a_changed_flight_leaves_no_record_replay_or_career(player, changed):
    player.title()
    player.choose("start", "fly")
    player.tap(key.F3)
    if changed:
        change(player, Slot(player.flight.craft, Fuel, "capacity"), "250,5")
        assert player.part(Fuel).capacity == 250.5
    player.wait(3)
    player.hold(key.UP, 2.5)
    player.wait(0.6)
    assert player.scene == "Results"
    profile = player.game.profile
    best = Standings(profile, player.game.campaign).best(player.paths[0])
    assert (best is None, profile.replays.last.exists()) == (changed, not changed)
    player.choose("next", "fly")
    player.wait(3)
    player.hold(key.UP, 2.5)
    player.wait(0.6)
    assert bool(Standings(profile, player.game.campaign).scores()) is not changed


@pytest.mark.parametrize(
    ("kind", "field", "text"),
    [(Seat, "count", "1.5"), (Fuel, "capacity", "-1"), (Thrusters, "up", "x"), (Body, "x", "1")],
)
def test_what_a_field_cannot_hold_is_refused_and_marks_nothing(kind, field, text):
    probe = probe_of(shift_of(SHIFT))
    before = probe.world.snapshot()
    with pytest.raises(WordError):
        probe.change(Slot(probe.flight.craft, kind, field), text)
    assert (probe.world.snapshot(), probe.flight.tampered) == (before, False)


def test_resources_counters_and_hidden_things_can_be_changed_but_not_the_clock():
    probe = probe_of(shift_of(SHIFT))
    fan = probe.world.query(Label)[0][0]
    probe.change(Slot(RESOURCES, Gravity, "factor"), "0.5")
    probe.change(Slot(RESOURCES, None, "n"), "7")
    probe.change(Slot(fan, Body, "width"), "33")
    assert probe.world.resource(Gravity).factor == 0.5
    assert (probe.counters(), probe.world.get(fan, Body).width) == ({"n": 7}, 33)
    assert Slot(RESOURCES, Clock, "step").bounds is None


def test_it_lists_counters_what_fired_and_what_failed():
    probe = probe_of(shift_of(SHIFT))
    for _ in range(130):
        probe.flight.step(Controls())
    names = [row.name.strip() for row in rows.rule_rows(probe, WORDS)]
    assert names[0] == "n"
    assert names[2:] == ["failed: n > 100", "5: when every 0.5 do count n 1"]
    assert any(row.name.startswith("Spoke") for row in rows.event_rows(probe))


def test_a_mods_component_is_listed_and_held_to_its_own_bounds(tmp_path):
    code = """from typing import Annotated
from msgspec import Meta
from hovercab.api import Component
class Well(Component):
    depth: Annotated[int, Meta(ge=1, le=9)] = 3
def setup(mod):
    mod.add_component(Well)
"""
    files = {
        "mod.py": code,
        "blueprints/well.toml": "[Body]\nwidth = 9\nheight = 9\n[Well]\n",
        "shifts/a.txt": "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\nspawn well 50 200 as w",
    }
    library = library_of(tmp_path, files, trusted=True)
    probe = probe_of(library.load(tmp_path / "shifts/a.txt"))
    well = probe.world.query(Label)[0][0]
    row = next(it for it in rows.component_rows(probe.world, well, WORDS) if "depth" in it.name)
    with pytest.raises(WordError, match="1, 2 … 9"):
        probe.change(row.target, "10")
    probe.change(row.target, "9")
    assert (row.value, probe.world.get(well, row.target.kind).depth) == ("3", 9)


def test_seeking_in_a_replay_undoes_a_change():
    shift = shift_of(SHIFT)
    playback = Playback(record(CAMPAIGN, shift, [Controls()] * 700), shift)
    playback.seek(100)
    Probe(FlightView(playback.flight, CAMPAIGN, WORDS)).change(Slot(RESOURCES, None, "n"), "500")
    while held := playback.controls():
        playback.flight.step(*held)
    assert playback.flight.savings.cents > 0
    playback.seek(650)
    assert playback.difference() is None


def test_a_stopwatch_averages_over_rounds():
    class Slow:
        def process(self):
            pass

    watch = Stopwatch(count(0, 0.001).__next__)
    for _ in range(4):
        watch.timed(Slow().process)()
    watch.read(2)
    assert watch.averages == [("Slow", pytest.approx(2000))]


def test_a_held_key_runs_time_faster_only_while_the_cab_stands(player):
    player.play("pad 1 280 320 80\npad 2 500 300 80\nriders 2>up\n")
    player.wait(1)
    usual = player.flight.steps
    player.hold(key.F, 1)
    assert player.flight.steps == 5 * usual
    assert set(map(repr, player.flight.controls)) == {repr(Controls())}
    player.hold(key.UP, 0.4)
    before = player.flight.steps
    player.send("on_key_press", key.F, 0)
    player.hold(key.UP, 1)
    assert player.flight.steps == before + usual


def test_a_key_that_a_player_had_bound_is_not_taken_by_a_newer_action():
    assert actions_of(Settings(key_places={"gear": (key.F,)}), key.F) == [Action.GEAR]
