"""The Long Night and the daily in the real window, on shifts that one key clears."""

import pytest
from msgspec.structs import replace
from pyglet.window import key

from components.units import steps
from hovercab.art import lettering
from hovercab.art.interface import night
from hovercab.cli.main import main
from hovercab.night.run import SPARE_CAB
from hovercab.store.profile import Profile
from tests.helpers import LIBRARY, write_mod
from tests.hovercab.ui.flows.test_every_scene import Gamepad, Keyboard, Mouse
from tests.nights import cleared, easy_shift


@pytest.fixture
def clipboard(player, monkeypatch):
    copied = []
    monkeypatch.setattr("hovercab.night.run.generate", easy_shift)
    monkeypatch.setattr(player.game, "set_clipboard_text", copied.append)
    return copied


def clear(player, hands, offer="offer 1"):
    hands.choose(offer)
    player.wait(3)
    hands.fire(3)
    player.wait(0.6)


def killed(player, home):
    player.game.profile = Profile(home)
    player.title()


def saved(home, daily=False):
    return Profile(home).nights.value.under_way(daily=daily)


@pytest.mark.parametrize("hands", [Keyboard, Gamepad, Mouse])
def test_a_daily_is_flown_to_its_end_by_each_device(player, clipboard, hands, home, monkeypatch):
    monkeypatch.setattr("hovercab.night.run.SHIFTS", 2)
    hands = hands(player)
    player.title()
    hands.choose("daily")
    hands.choose("start")
    clear(player, hands, "offer 3")
    hands.choose("garage")
    hands.choose(min(saved(home, True).stock, key=saved(home, True).stock.get))
    hands.choose("next")
    clear(player, hands, "offer 2")
    [record] = Profile(home).nights.value.records
    assert (player.scene, record.shifts, len(record.fittings)) == ("NightReport", 2, 1)
    assert clipboard == [record.line]
    [path] = (home / "replays").glob("daily-*.replay")
    assert main(["replay", str(path), "--verify"]) == 0
    hands.choose("night_watch")
    player.wait(7)
    assert player.flight.shift.fittings == record.fittings
    hands.tap("leave")
    hands.choose("to_title")
    assert player.scene == "Title"


@pytest.mark.parametrize("name", ["long_night", "daily"])
def test_back_leads_to_the_same_button_of_the_title(player, name):
    player.title()
    player.choose(name, "back")
    assert (player.scene, player.game.scene.menu.chosen.name) == ("Title", name)


def test_a_kill_loses_no_purchase_and_gives_no_cab_back(player, clipboard, home):
    hands = Keyboard(player)
    player.title()
    player.choose("long_night", "start")
    clear(player, hands)
    player.choose("garage")
    hands.choose(ware := min(saved(home).stock, key=saved(home).stock.get))
    killed(player, home)
    player.choose("long_night", "continue")
    hands.choose("next")
    hands.choose("offer 1")
    player.tap(key.R)
    hands.fire(2, "right")
    assert player.flight.phase == "crashed"
    killed(player, home)
    player.choose("long_night", "continue")
    assert "restart" not in [item.name for item in player.game.scene.menu.items]
    player.choose("resume")
    player.wait(2.5)
    assert (player.flight.savings.spares, player.flight.shift.fittings) == (1, (ware,))
    player.tap(key.P)
    player.choose("to_title", "long_night", "night_give_up", "night_give_up")
    assert (player.scene, saved(home), clipboard) == ("NightReport", None, [])
    assert [it.shifts for it in Profile(home).nights.value.best()] == [1]


def test_a_kill_in_flight_takes_back_only_a_moment(player, clipboard, home):
    player.title()
    player.choose("long_night", "start", "offer 1")
    Keyboard(player).fire(0.7, "right")
    flown = player.flight.controls
    killed(player, home)
    player.choose("long_night", "continue", "resume")
    again = player.flight.controls
    assert len(flown) - steps(0.2) < len(again) <= len(flown) + steps(0.2)
    assert again[: len(flown) - steps(0.2)] == flown[: -steps(0.2)]


@pytest.mark.parametrize("pauses", [True, False])
def test_a_window_that_another_has_overtaken_leaves_the_run_to_it(player, clipboard, home, pauses):
    player.title()
    player.choose("long_night", "start", "offer 1")
    further = cleared(replace(saved(home), progress=None))
    Profile(home).nights.change(lambda it: it.with_run(further, "2031-01-01"))
    (keys := home / "night.keys").write_text("the other's")
    player.tap(key.P) if pauses else player.wait(0.3)
    assert (player.scene, saved(home), keys.read_text()) == ("NightRecords", further, "the other's")
    assert "another window" in player.game.troubles.shown[0]
    player.choose("continue")
    assert player.scene == "Garage"


def test_a_jet_that_is_still_being_tapped_does_not_close_the_report(player, clipboard):
    pad = player.plug_in()
    player.title()
    player.choose("daily", "start")
    player.tap(key.ESCAPE)
    player.choose("daily", "night_give_up", "night_give_up")
    pad.tap("a")
    assert player.scene == "NightReport"


def test_mods_take_part_in_the_long_night_but_not_in_the_daily(player, clipboard, home):
    write_mod(home / "mods" / "mine", {"fittings/horn.toml": 'price = 1\nname = "Horn"'})
    for mode, has_it in (("long_night", True), ("daily", False)):
        player.title()
        player.choose(mode, "start")
        assert ("horn" in player.game.scene.backdrop.campaign.library.fittings) == has_it


def test_a_shift_that_no_longer_loads_gives_way_to_new_offers(player, clipboard, home):
    player.title()
    player.choose("long_night", "start", "offer 1")
    player.tap(key.P)
    path = home / "nights.json"
    path.write_text(path.read_text().replace("riders 1>up", "spawn gone 9 9"))
    killed(player, home)
    player.choose("long_night", "continue", "offer 1")
    assert player.scene == "Play"


@pytest.mark.parametrize("code", LIBRARY.names("languages"))
def test_every_text_fits_its_place(player, clipboard, code, squeezed):
    player.game.change_settings(lambda settings: replace(settings, language=code))
    hands = Keyboard(player)
    player.title()
    route = "long_night back daily start clear garage to_title daily night_give_up night_give_up"
    for step in (*route.split(), "to_title", "daily", "back"):
        player.wait(0.6)
        player.look()
        clear(player, hands) if step == "clear" else hands.choose(step)
    for fitting in LIBRARY.fittings.values():
        words = tuple(fitting.text(it, code) for it in ("name", "gives", "takes"))
        assert night.ware(lettering.label("", 9), words, "", "#ffffff", False).width
    assert squeezed == set()


def test_the_report_shows_a_spare_cab_that_was_bought(player, clipboard):
    player.title()
    player.choose("long_night", "start")
    clear(player, Keyboard(player))
    player.choose("garage", "to_title", "long_night", "night_give_up", "night_give_up")
    report, without = player.game.scene, player.look()
    report.run = replace(report.run, stages=(replace(report.run.stages[0], bought=(SPARE_CAB,)),))
    assert (player.look() != without)[114:130, 290:312].any()
