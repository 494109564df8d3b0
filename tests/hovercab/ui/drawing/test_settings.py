import numpy as np
import pytest
from msgspec.structs import replace

from components.assists import EndlessCabs
from components.effects import Cue
from components.flight import Controls
from components.players import Spares
from components.units import steps
from hovercab.art.sprite import Sprite
from hovercab.art.still import Easel, paint_still
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.store.settings import Settings
from hovercab.ui.frame_times import FrameTimes
from tests.helpers import CAMPAIGN, LIBRARY, TWO_PADS, flight_of

PIXELS = Settings(drawing="pixels")


def show_of(text=""):
    return FlightView(flight_of(text + TWO_PADS), CAMPAIGN, LIBRARY.language())


def test_pixels_are_enlarged_by_a_whole_factor_and_letterboxed(drawn):
    show = show_of()
    small, large = drawn(show.draw), drawn(show.draw, PIXELS, (1500, 1100))
    assert np.array_equal(large[150:950, 110:1390], small.repeat(2, 0).repeat(2, 1))
    assert large.sum() == 4 * small.sum()


def test_a_window_too_small_for_pixels_still_shows_all(drawn):
    show, size = show_of(), (400, 300)
    assert np.array_equal(drawn(show.draw, PIXELS, size), drawn(show.draw, size=size))


@pytest.mark.parametrize(
    ("settings", "window", "corner"),
    [
        (Settings(), (1500, 1100), (0, 1019)),
        (PIXELS, (1500, 1100), (110, 950)),
        (PIXELS, (750, 550), (55, 475)),  # two pixels to a point
    ],
)
def test_the_mouse_is_found_in_units(drawn, screen, settings, window, corner):
    drawn(lambda _: None, settings, (1500, 1100))
    opposite = window[0] - corner[0], window[1] - corner[1]
    assert screen.in_units(*corner, window) == pytest.approx((0, 0), abs=0.01)
    assert screen.in_units(*opposite, window) == pytest.approx((640, 400), abs=0.01)


def test_a_crash_can_do_without_its_shake_and_its_flash(drawn):
    calm, show = show_of("theme cave\n"), show_of("theme cave\n")
    show.react(Cue(name="Crashed", x=300, y=200))
    for each in (calm, show):
        each.advance(0.03, None)
    far, near, steady = np.s_[300:], np.s_[190:210, 318:330], Settings(shake=False)
    assert not np.array_equal(drawn(show.draw)[far], drawn(calm.draw)[far])
    assert np.array_equal(drawn(show.draw, steady)[far], drawn(calm.draw)[far])
    gentle = drawn(show.draw, Settings(shake=False, flashes=False))
    assert gentle[near].mean() < drawn(show.draw, steady)[near].mean() - 10


def test_nothing_blinks_without_flashes(screen):
    assert {screen.blink(n / 10) for n in range(10)} == {True, False}
    screen.apply(Settings(flashes=False))
    assert all(screen.blink(n / 10) for n in range(10))


def test_high_contrast_darkens_the_backdrop_and_rims_the_solids(drawn):
    show = show_of("block brick 200 100 100 100\n")
    usual, stark = drawn(show.draw), drawn(show.draw, Settings(high_contrast=True))
    assert stark[40:280, 320:].mean() < usual[40:280, 320:].mean() / 3
    assert stark[110:190, [200, 299]].min() > 240
    assert np.array_equal(drawn(show.draw), usual)


def test_a_flight_changes_its_language(drawn):
    show, german = show_of(), LIBRARY.language("de")
    english = drawn(show.draw)
    show.translate(german)
    assert not np.array_equal(drawn(show.draw), english)
    assert np.array_equal(drawn(show.draw), drawn(FlightView(show.flight, CAMPAIGN, german).draw))


def test_endless_cabs_are_not_counted(drawn):
    show = show_of()
    world, player, counted = show.flight.world, show.flight.player, drawn(show.draw)
    world.add(player, EndlessCabs())
    endless = drawn(show.draw)
    world.get(player, Spares).count = 1
    assert not np.array_equal(endless, counted)
    assert np.array_equal(drawn(show.draw), endless)


def test_frame_times_show_only_when_asked_for_and_bake_nothing_new(drawn, monkeypatch):
    times = FrameTimes()
    times.advance(0.016)
    assert drawn(times.draw).max() == 0
    times.toggle()
    times.advance(0.0125)
    first = drawn(times.draw)
    monkeypatch.delattr(Sprite, "bake")
    times.advance(0.0125)
    assert drawn(times.draw).sum() > first.sum() > 0
    times.toggle()
    assert drawn(times.draw).max() == 0


def test_the_next_shift_is_painted_behind_the_card(player, drawn, monkeypatch):
    library = player.game.library
    first, second = map(library.load, player.paths)
    show = FlightView(Flight(first), player.game.campaign, library.language())
    show.flight.world.step(steps(6))  # the rider boards
    while not show.flight.ended:
        show.advance(0.1, lambda: Controls(y=-100))
    monkeypatch.setattr("hovercab.ui.drawing.screen.SECONDS_AHEAD", 0)
    for _ in range(3):
        drawn(lambda screen: show.draw_dimmed(screen, 0.5))
    whole = paint_still(second, 640, 400)[..., :3]
    monkeypatch.setattr(Easel, "__init__", None)  # only the one that was begun can go on
    assert (drawn(lambda screen: screen.scenery(second, 0)) == whole).mean() > 0.9
    assert player.game.campaign.after(second) is None


def test_signs_are_in_the_players_language(drawn):
    sign = "sign red 200 100 90 24 {}\n"
    translating = show_of(sign.format("OPEN"))
    translating.translate(replace(LIBRARY.language(), signs={"OPEN": "AUF"}))
    assert np.array_equal(drawn(translating.draw), drawn(show_of(sign.format("AUF")).draw))
