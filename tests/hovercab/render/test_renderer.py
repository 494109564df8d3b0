import pytest
from msgspec.structs import replace

from components.units import steps
from hovercab.api import (
    STEP,
    Controls,
    FrameContext,
    Portal,
    Purse,
    RecordingCanvas,
    Spares,
    overlap,
    pay,
    play_sound,
    say,
)
from hovercab.play.spawn import spawn_player
from hovercab.render.hud.status_bar import FIELDS
from hovercab.render.machines.portals import DrawPortals
from hovercab.render.renderer import Renderer
from tests.helpers import LIBRARY, TWO_PADS, flight_of
from tests.hovercab.render.helpers import box, view_of


def test_a_system_runs_only_while_something_has_what_it_serves(monkeypatch):
    calls = []
    monkeypatch.setattr(DrawPortals, "draw", lambda *_: calls.append(1))
    view = view_of(flight := flight_of(TWO_PADS))

    def drawn():
        view.draw(RecordingCanvas().target)
        return len(calls)

    assert drawn() == 0
    portal = flight.world.spawn(box(), Portal())
    assert drawn() == 1
    flight.world.despawn(portal)
    assert drawn() == 1


def test_two_players_of_one_world_have_a_camera_a_goal_and_a_hud_each():
    flight = flight_of("size 3000 400\npad 1 400 300 100\npad 2 2400 300 100\nriders 1>2 2>up")
    world, shift = flight.world, flight.shift
    other = spawn_player(world, shift.craft, flight.pads[2], Purse(cents=700), Spares(count=9))
    common = {"shift": shift, "language": LIBRARY.language(), "effects": LIBRARY.effects}
    renderers = [
        Renderer(world, FrameContext(player=player, craft=craft, **common))
        for player, craft in ((flight.player, flight.craft), other)
    ]
    world.step(steps(5))
    seen = []
    for renderer in renderers:
        renderer.update(STEP)
        renderer.draw((canvas := RecordingCanvas()).target)
        left, width = FIELDS["purse"]
        purse = [
            it.picture.arguments[0] for it in canvas.named("label") if 0 <= it.x - left < width
        ]
        seen.append((renderer.frame.view.x, "".join(purse), "Pad 2" in canvas.texts))
    assert seen == [(130, "$0.00", True), (2130, "$7.00", False)]


def test_places_on_the_hud_never_overlap_and_stay_under_the_bar():
    canvas, taken = RecordingCanvas(), []
    for n in range(30):
        width, height = 20 + n * 7 % 50, 10 + n * 13 % 40
        place = box(*canvas.hud_place(width, height), width, height)
        assert not any(overlap(place, other) for other in taken)
        assert 36 < place.y < 400 - height
        taken.append(place)


def test_a_rule_changes_the_music_and_stops_it():
    view = view_of(flight_of(f"{TWO_PADS}when after 0.1 do music boss then wait 0.1 then music"))
    tunes = [view.listen(view.advance(0.04, Controls)).tune for _ in range(7)]
    assert [*dict.fromkeys(tunes)] == ["day", "boss", None]


def test_a_rules_line_is_said_in_the_players_language():
    view = view_of(flight_of(f"{TWO_PADS}when start do say Halt!"))
    view.translate(replace(view.now.language, lines={"Halt!": "Alt!"}))
    mixer = view.listen(view.advance(2 * STEP, Controls))
    assert [said.text for said, _ in mixer.said] == ["Alt!"]


def test_an_unknown_voice_is_refused_with_the_likely_one():
    flight = flight_of(TWO_PADS)
    say(flight.world, flight.craft, "Halt!", "Woman")
    with pytest.raises(ValueError, match="unknown voice `wman`: did you mean `woman`"):
        say(flight.world, flight.craft, "Halt!", "wman")


def test_a_said_line_has_a_bubble_and_a_voice_and_an_unknown_sound_is_silent():
    view = view_of(flight := flight_of(TWO_PADS))
    world = flight.world
    thing = world.spawn(box(x=300))
    say(world, thing, "Halt!")
    play_sound(world, thing, "crash")
    play_sound(world, thing, "no-such")
    pay(world, flight.craft, 250)
    mixer = view.listen(view.advance(STEP, Controls))
    assert [said.text for said, _ in mixer.said] == ["Halt!"]
    assert "crash" in dict(mixer.played)
    assert "no-such" not in dict(mixer.played)
    world.despawn(thing)
    view.advance(0.1, None)
    view.draw((canvas := RecordingCanvas()).target)
    assert [it.picture.arguments for it in canvas.named("bubble")] == [("Halt!",)]
    assert "+$2.50" in canvas.texts
