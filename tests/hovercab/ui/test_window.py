from unittest.mock import Mock

from pyglet.window import key

from components.flight import Fuel, Thrusters
from hovercab.ui.actions import DEFAULT_KEYS, Action, key_name
from tests.helpers import LIBRARY, ROOT


def test_lost_focus_pauses_and_no_key_sticks(player):
    player.play()
    player.send("on_key_press", key.UP, 0)
    player.wait(0.2)
    player.game.pressed_keys = {key.UP}
    player.send("on_deactivate")
    player.wait(0.2)
    assert (player.scene, player.game.pressed_keys) == ("Pause", set())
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


def test_full_screen_waits_for_the_keys_release(player):
    player.game.set_fullscreen = Mock()
    player.send("on_key_press", key.F11, 0)
    player.game.set_fullscreen.assert_not_called()
    player.send("on_key_release", key.F11, 0)
    player.game.set_fullscreen.assert_called_once_with(True)


def test_other_bindings_fly_and_are_named(player):
    player.game.inputs.bindings = {**DEFAULT_KEYS, Action.UP: (key.Z,)}
    player.play()
    player.hold(key.Z, 0.2)
    assert player.part(Thrusters).firing_y == -1
    assert [player.game.key_for(action) for action in (Action.UP, Action.GEAR)] == ["Z", "Space"]


def test_the_manual_names_every_key():
    page = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    table = page.partition("## Keys")[2].partition("##")[0].replace(",", " ").split()
    symbols = {symbol for keys in DEFAULT_KEYS.values() for symbol in keys} - {key.NUM_ENTER}
    assert {key_name(symbol, LIBRARY.language()) for symbol in symbols} <= set(table)
