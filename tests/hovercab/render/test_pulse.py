"""On a live screen, what is slow is not drawn anew in every frame."""

from collections import Counter

import pytest

from components.events import FuelLow
from components.flight import Body, Controls, Fuel
from components.units import steps
from hovercab.render.hud.status_bar import DrawStatusBar
from hovercab.render.places.decks import DrawDecks
from hovercab.render.things.things import DrawThings
from hovercab.ui.drawing.shader import CORNERS, Shader
from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.render.helpers import view_of

FRAME = 1 / 60


def counted(show):
    counts = Counter()

    def counting(method):
        def call(*arguments):
            counts[type(method.__self__)] += method.__name__ == "draw"
            method(*arguments)

        call.__self__ = method.__self__
        return call

    show.renderer.run_through(counting)
    return counts


def watch(show, drawn, frames):
    for _ in range(frames):
        show.advance(FRAME, Controls)
        picture = drawn(show.draw)
    return picture


@pytest.mark.parametrize(("more", "decks"), [("", 15), ("lift 3 300 366 62 190 12\n", 30)])
def test_only_what_moves_is_drawn_in_every_frame(drawn, more, decks):
    show = view_of(flight_of(f"{more}{TWO_PADS}"))
    counts = counted(show)
    watch(show, drawn, 3)
    counts.clear()
    watch(show, drawn, 30)
    assert (counts[DrawThings], counts[DrawDecks], counts[DrawStatusBar]) == (30, decks, 10)


def test_what_is_put_again_looks_as_it_did_when_it_was_drawn(drawn):
    show = view_of(flight_of(TWO_PADS))
    counts = counted(show)
    watch(show, drawn, 4)
    for _ in range(6):
        kept = watch(show, drawn, 1)
        before = counts[DrawStatusBar]
        assert (kept == drawn(show.draw)).all()
        assert counts[DrawStatusBar] == before + 1


@pytest.mark.parametrize("frames", [4, 5, 6])
def test_an_event_shows_in_its_own_frame(drawn, frames):
    show = view_of(flight := flight_of(TWO_PADS))
    before = watch(show, drawn, frames)
    flight.world.get(flight.craft, Fuel).level = 30.0
    flight.world.emit(FuelLow(craft=flight.craft))
    assert (watch(show, drawn, 1)[:22] != before[:22]).any()


def test_a_change_shows_while_time_stands_still(drawn):
    show = view_of(flight := flight_of(TWO_PADS))
    before = watch(show, drawn, 4)
    flight.world.get(flight.craft, Fuel).level = 30.0
    assert (drawn(show.draw)[:22] != before[:22]).any()


def test_a_card_is_seen_in_every_frame_as_its_rider_comes_into_view(drawn, screen, monkeypatch):
    text = "size 2000 400\nwaiting 2\npad 1 300 300 100\npad 2 700 300 100\nriders 2>1 1>up"
    show = view_of(flight := flight_of(text))
    flight.world.step(steps(3))
    watch(show, drawn, 2)
    cards, load = [], Shader.load

    def counting(shader, vertices):
        slots = [slot[0] for it, (slot, _) in screen._atlas.slots.items() if it.name == "card"]
        cards[-1] += sum(map(vertices.count, slots)) // CORNERS
        load(shader, vertices)

    monkeypatch.setattr(Shader, "load", counting)
    for x in range(300, 900, 9):
        flight.world.get(flight.craft, Body).x = min(x, 500)
        cards.append(0)
        watch(show, drawn, 1)
    assert show.now.view.shows(800, 290)
    assert set(cards) == {1}
