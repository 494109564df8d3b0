import re

import pytest
from pyglet.window import key

from components.flight import Fuel, Thrusters
from hovercab.ui.controls.actions import USUAL_BUTTONS, USUAL_KEYS
from hovercab.ui.controls.bindings import name_of
from tests.helpers import LIBRARY, ROOT


def test_lost_focus_pauses_and_no_key_sticks(player):
    player.play()
    player.send("on_key_press", key.UP, 0)
    player.wait(0.2)
    player.send("on_deactivate")
    player.wait(0.2)
    assert player.scene == "Pause"
    player.send("on_activate")
    player.tap(key.ENTER)
    player.wait(0.1)
    assert player.part(Thrusters).firing_y == 0


def test_focus_that_is_lost_on_its_way_to_the_window_does_not_pause(player):
    player.play()
    player.send("on_deactivate")
    player.send("on_activate")
    player.wait(1)
    assert player.scene == "Play"


def test_a_key_that_worked_a_menu_fires_no_jet(player):
    player.play()
    player.tap(key.P, key.UP, key.P)
    player.wait(0.1)
    assert player.part(Fuel).level == 100


def test_a_stall_does_not_fast_forward(player):
    player.play()
    player.game.on_update(2.0)
    player.game.on_update(0.0)
    assert player.flight.steps == 12


@pytest.mark.parametrize(
    ("symbol", "modifiers"), [(key.F11, 0), (key.F, key.MOD_COMMAND | key.MOD_CTRL)]
)
def test_full_screen_goes_there_and_back_and_is_kept(player, symbol, modifiers):
    for wanted in (True, False):
        player.send("on_key_press", symbol, modifiers)
        player.send("on_key_release", symbol, modifiers)
        assert player.game.fullscreen == player.game.settings.full_screen == wanted


def test_the_manual_names_every_key_and_button():
    page = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    table = page.partition("## Controls")[2].partition("##")[0]
    cells = {cell.strip() for cell in re.split("[|,]", table)}
    signals = {s for usual in (*USUAL_KEYS.values(), *USUAL_BUTTONS.values()) for s in usual}
    assert {name_of(signal, LIBRARY.language()) for signal in signals} <= cells


def test_f12_shows_and_hides_the_frame_times(player):
    player.play()
    player.tap(key.P)
    player.wait(0.5)
    plain = player.look()
    player.tap(key.F12)
    player.wait(0.5)
    assert (player.look() != plain).any()
    player.tap(key.F12)
    assert (player.look() == plain).all()


def test_a_damaged_file_is_told_once_in_the_window_and_on_the_terminal(player, home, caplog):
    player.play()
    (home / "settings.json").write_text("{")
    before = player.look()
    player.game.change_settings(lambda settings: settings)
    player.wait(0.1)

    assert player.look()[360:390].mean() < before[360:390].mean() / 2
    [message] = caplog.messages
    assert str(home / "settings.damaged-1.json") in message
    player.wait(11)
    assert player.game.overlays[0].shown == []
