"""How a choice of fares is seen and heard."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from components.choice import Streak
from components.effects import Cue
from components.events import Spoke, StreakEnded, StreakGrew
from components.flight import Body, Controls
from components.riders import Rider, Riding, Waiting
from components.traits import Hurried, Queasy
from components.units import steps
from hovercab.art.edges import grown, overlap
from hovercab.play.flight import Flight
from hovercab.play.goals import goal_of
from hovercab.play.match import match_of
from hovercab.render.choice.meters import DrawMeters
from hovercab.render.choice.multiplier import ChimeMultiplier, DrawMultiplier
from hovercab.render.choice.tags import DrawFareArrows, DrawFareTags
from hovercab.render.choice.turns import TakeTurns
from hovercab.render.context import Watcher
from hovercab.render.hud.radio import Radio, taken_by_radio
from hovercab.render.matches.split import HALVES, QUARTERS
from hovercab.render.places.decks import plates
from hovercab.render.recording import RecordingCanvas, RecordingMixer
from hovercab.render.riders.bubbles import SayBubbles
from hovercab.render.riders.figures import DrawRiders
from hovercab.render.view import View, view_of_all
from tests.helpers import LIBRARY, flight_of, shift_of
from tests.hovercab.render.helpers import drawn_by, frame_of, heard_of, view_of

PADS = "craft bus\nwaiting 6\npad 1 270 360 100\npad 2 30 300 90\npad 3 520 200 90\n"
CROWD = "riders 2>1:twins 2>3:doctor 2>1:sailor 3>2:strongman 3>1:courier 3>2 1>up"
ABOARD = "riders 1>3:twins 1>2:sailor 1>3:doctor 2>up"


def after(seconds, text):
    flight = flight_of(text)
    for _ in range(steps(seconds)):
        flight.step(Controls())
    return flight


def seen(flight):
    return {"player": flight.player, "craft": flight.craft, "shift": flight.shift}


def boxes(canvas):
    cards = canvas.named("card")
    return [(it.x, it.y, it.x + it.picture.width - 2, it.y + it.picture.height - 2) for it in cards]


def meet(a, b):
    left, top, right, bottom = overlap(a, b)
    return left < right and top < bottom


def test_six_who_wait_each_have_a_card_that_covers_no_other_and_no_number():
    flight = after(6, PADS + CROWD)
    canvas = RecordingCanvas(**seen(flight))
    DrawFareTags().update(flight.world, canvas)
    DrawFareTags().draw(flight.world, canvas)
    assert [it.picture.arguments[:2] for it in canvas.named("card")] == [
        *((1, ("people",)), (3, ("bolt",)), (1, ("sick",))),
        *((2, ("weight",)), (1, ("glass",)), (2, ())),
    ]
    assert canvas.named("patience")[2].picture.arguments[0] == "60 s"
    twins = flight.world.query(Rider)[0][1][0]
    assert "".join(canvas.texts).startswith(canvas.language.money(twins.fare + twins.tip))
    everything = [*boxes(canvas), *plates(flight.world, canvas)]
    assert not any(meet(a, b) for a, b in combinations(everything, 2))


def test_fares_out_of_view_are_at_the_edge_and_point_their_way():
    far = "size 1900 400\nwaiting 6\npad 1 270 360 100\npad 2 1500 300 90\npad 3 1700 300 90\n"
    flight = after(6, far + CROWD)
    canvas = drawn_by(DrawFareArrows, flight.world, **seen(flight))
    assert len(canvas.named("pointer")) == 6
    assert all(it.x > 600 and it.angle < 0 for it in canvas.named("pointer"))
    assert not any(meet(a, b) for a, b in combinations(boxes(canvas), 2))


def within(box, edges):
    return overlap(box, edges) == box


@pytest.mark.parametrize("players", [2, 4])
def test_each_pane_has_every_card_whole_in_the_field_or_at_its_edge(players):
    pads = "pad 1 20 900 260\npad 2 900 300 90\npad 3 1700 600 90\n"
    shift = shift_of(f"size 2000 1000\nstart 1 1 1 1\n{pads}riders 2>1 3>1 2>3 1>up")
    flight = Flight(shift, match=match_of(players, "war"))
    for _ in range(steps(4)):
        flight.step(*[Controls()] * players)
    world, watchers = flight.world, [*map(Watcher, flight.players, flight.crafts)]
    waiting = [body for _, (body, _) in world.query(Body, Waiting)]
    for watcher, port in zip(watchers, HALVES if players == 2 else QUARTERS, strict=True):
        watcher.pane = View(x=0, y=600, port=port)
    # Its corner is so near a rider that their card would hang out of it.
    first = watchers[0].pane = replace(watchers[0].pane, x=waiting[0].x - 2, y=waiting[0].y - 2)
    canvas = RecordingCanvas(watchers=watchers, view=view_of_all(2000, 1000), **seen(flight))

    DrawFareTags().update(world, canvas)
    DrawFareTags().draw(world, canvas)
    in_field = boxes(canvas)
    DrawFareArrows().draw(world, canvas)

    assert in_field
    assert all(within(box, first.edges) for box in in_field)
    at_edges = boxes(canvas)[len(in_field) :]
    counts = [sum(within(box, it.pane.port) for box in at_edges) for it in watchers]
    assert counts == [len(waiting) - len(in_field), *[len(waiting)] * (players - 1)]


@pytest.mark.parametrize("size", ["", "size 1900 400\n"])
def test_the_radio_covers_no_card_and_no_instrument_of_a_rush_and_then_goes(size):
    high = "pad 1 270 360 100\npad 2 200 62 90\npad 3 520 200 90\n"
    flight = after(6, f"{size}rush 99\nwaiting 6\n{high}{CROWD}")
    show = view_of(flight)
    show.now.language = replace(show.now.language, briefings={"a": "Every fare buys time."})
    flight.world.add(flight.player, Radio(who=LIBRARY.usual_passenger, topic="a"))
    show.advance(0.0, None)
    show.draw((canvas := RecordingCanvas()).target)

    [box] = taken_by_radio(flight.world, show.now)
    gauges = [(it.x, it.y + it.picture.edges[1]) * 2 for it in canvas.named("gauge")]
    assert len(canvas.named("radio")) == 1 < len(boxes(canvas))
    assert not any(meet(box, grown(other, 0.1)) for other in (*boxes(canvas), *gauges))
    for _ in range(steps(2)):
        flight.step(Controls())
    assert not taken_by_radio(flight.world, show.now)


def test_the_radio_does_not_drive_a_card_under_the_meters():
    pads = "size 700 400\nrush 99\nwaiting 6\nstart 1\npad 1 20 360 100\npad 2 110 50 64\n"
    show = view_of(flight := after(6, f"{pads}riders 1>2 2>1 1>up"))
    show.now.language = replace(show.now.language, briefings={"a": "Every fare buys time."})
    flight.world.add(flight.player, Radio(who=LIBRARY.usual_passenger, topic="a"))
    show.advance(0.0, None)
    show.draw((canvas := RecordingCanvas()).target)
    assert len(boxes(canvas)) > 1
    assert not any(meet(*pair) for pair in combinations(boxes(canvas), 2))


def test_with_no_meters_beside_the_radio_the_huds_column_begins_below_it():
    show = view_of(flight := after(0, PADS.replace("waiting 6", "") + CROWD))
    show.now.language = replace(show.now.language, briefings={"a": "Sit still."})
    flight.world.add(flight.player, Radio(who=LIBRARY.usual_passenger, topic="a"))
    canvas = show.renderer.canvas_on(RecordingCanvas().target)
    [box] = taken_by_radio(flight.world, show.now)
    assert canvas.hud_place(90, 12)[1] >= box[3]


def test_a_shift_with_no_choice_shows_none_of_it():
    canvas = frame_of(after(3, PADS.replace("waiting 6", "") + CROWD))
    assert not canvas.named("card")
    assert not [text for text in canvas.texts if "×" in text]


def test_each_rider_aboard_has_a_meter_with_hurry_and_sickness():
    flight = after(6, PADS + ABOARD)
    world = flight.world
    world.query(Queasy)[0][1][0].nausea = 0.123
    world.query(Hurried)[0][1][0].spent = 22.5
    canvas = drawn_by(DrawMeters, world, **seen(flight))
    assert len(canvas.named("card")) == 3
    assert {0.123, 0.25} <= {it.wide for it in canvas.named("gauge")}


def test_the_goal_is_a_bonus_first_and_else_the_nearest_and_the_bar_lists_all():
    flight = after(6, PADS + ABOARD)
    world, pads = flight.world, flight.pads
    goal = goal_of(world, flight.craft)
    assert (goal.deck, goal.later) == (pads[3], (pads[2],))
    assert "3 · 2" in frame_of(flight).texts
    for _, (rider, _) in world.query(Rider, Riding):
        rider.bonus = 0
    assert goal_of(world, flight.craft).deck == pads[2]


def test_a_party_is_so_many_people_on_foot_and_in_the_windows():
    flight = after(2, PADS + "riders 2>1:twins 1>up")
    assert len(flight.world.query(Waiting)) == 1
    first, second = drawn_by(DrawRiders, flight.world, **seen(flight)).named("figure")
    assert second.x - first.x > flight.world.query(Body, Waiting)[0][1][0].width / 2
    (bus,) = frame_of(after(6, PADS + ABOARD)).named("hull")
    names = [who.name for (who,) in bus.picture.arguments[2:]]
    assert names == ["twins", "twins", "sailor", "doctor"]


@pytest.mark.parametrize(
    ("kind", "more", "points", "texts"),
    [
        (StreakGrew, {"feat": "near_miss"}, 4, ["×1.4", "Near miss"]),
        (StreakEnded, {}, 0, ["×1.0", "×1.4", "Streak lost"]),
    ],
)
def test_the_multiplier_is_seen_to_grow_and_to_end(kind, more, points, texts):
    flight = after(0, PADS + CROWD)
    flight.world.get(flight.player, Streak).points = points
    cue = Cue(name="", x=0, y=0, event=kind(craft=flight.craft, multiplier=1.4, **more))
    canvas = RecordingCanvas(cues=[cue], **seen(flight))
    DrawMultiplier().update(flight.world, canvas)
    DrawMultiplier().draw(flight.world, canvas)
    assert canvas.texts == texts
    assert drawn_by(DrawMultiplier, flight.world, seconds=2, **seen(flight)).texts == texts[:1]


@pytest.mark.parametrize(("times", "sound"), [(1.1, "streak-1"), (2, "streak-3"), (3, "streak-4")])
def test_its_chime_rises(times, sound):
    flight = after(0, PADS + CROWD)
    cue = Cue(
        name="", x=0, y=0, event=StreakGrew(craft=flight.craft, feat="chain", multiplier=times)
    )
    mixer = heard_of(ChimeMultiplier, flight.world, cues=[cue], **seen(flight))
    assert [name for name, _ in mixer.played] == [sound]


def test_lines_wait_for_their_turn_and_hails_give_way():
    flight = after(0, PADS + CROWD)
    people = [person for person, _ in flight.world.query(Rider)]
    cues = [
        Cue(name="Spoke", x=0, y=0, event=Spoke(craft=flight.craft, rider=person, call=call))
        for person, call in zip(people, ("taxi", "thanks", "ouch"), strict=False)
    ]
    heard = []
    for seconds in (0, 0.3, 2, 3, 6):
        mixer = RecordingMixer(seconds=seconds, cues=() if seconds else cues, **seen(flight))
        SayBubbles().sound(flight.world, mixer)
        TakeTurns().sound(flight.world, mixer)
        heard += [(seconds, line.text) for line, _ in mixer.said]
    assert heard == [(0, "I must run!"), (2, "Oh, my stomach!")]
