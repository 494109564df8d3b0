from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from pyglet.window import key

from components.flight import Thrusters
from components.units import STEP
from hovercab.store.profile import Profile
from hovercab.ui.controls.actions import Action
from hovercab.ui.controls.keyboard import MAC_PLACES, PC_PLACES, key_at
from hovercab.ui.desktop.native import NativeWindow
from hovercab.ui.desktop.window import FIRST_SIZE, frame_seconds, size_within

FRENCH = dict(zip("qwaz;m", "azqwm,", strict=True))


@pytest.fixture
def layout(monkeypatch):
    """What the keyboard types, by US letter, where that differs."""
    typed = {}
    monkeypatch.setattr(NativeWindow, "typed_at", lambda _, at: typed.get(chr(at), chr(at)))
    return typed


@pytest.fixture
def french_player_of_1_0_0(layout, home):
    layout.update(FRENCH)
    (home / "settings.json").write_text(
        '{"version": 1, "music": 10, "keys": {"gear": [122, null], "left": [65361, 113]}}'
    )


@pytest.mark.parametrize(
    "display", [(1280, 720), (1280, 800), (960, 540), (1366, 768), (720, 1280)]
)
def test_the_first_window_leaves_room_on_a_small_display(display):
    width, height = size_within(*display)
    assert width < display[0]
    assert height <= display[1] - 60
    assert width / height == pytest.approx(1.6, abs=0.01)


def test_the_first_window_is_whole_on_a_large_display():
    assert size_within(1440, 900) == size_within(3840, 2160) == FIRST_SIZE


@pytest.mark.parametrize("rate", [50, 59.94, 75, 144, 240])
def test_frames_follow_the_display_and_the_flight_does_not(player, rate):
    seconds = frame_seconds([30, rate])
    assert 0.9 < seconds * rate < 1
    player.play()
    player.game.draw = Mock()
    for frame in range(frames := 2 * round(rate / 2)):
        player.game._dispatch_frame((1.2 if frame % 2 else 0.8) / frames)
        player.game.dispatch_events()
    assert (player.game.draw.call_count, player.flight.steps) == (frames, 120)


def test_a_display_that_tells_no_rate_gets_a_frame_for_each_step():
    assert frame_seconds([]) == frame_seconds([0]) == frame_seconds([1]) == STEP


def test_every_system_has_the_same_places():
    assert sorted(MAC_PLACES.values()) == sorted(set(PC_PLACES.values()))


@pytest.mark.parametrize(
    ("symbol", "shortcut"), [(key.Z, key.Z), (key.user_key(25), key.W), (None, key.W)]
)
def test_a_key_flies_by_its_place_and_is_a_shortcut_by_its_letter(player, symbol, shortcut):
    player.play()
    player.game.push_handlers(on_key_press=(heard := Mock(return_value=None)))
    player.send("on_key_press", key_at(key.W, symbol), 0)
    player.wait(0.1)
    assert player.part(Thrusters).firing_y < 0
    heard.assert_called_once_with(shortcut, 0)


def test_a_key_that_was_made_into_escape_is_escape(player):
    player.play()
    player.tap(key_at(key.GRAVE, key.ESCAPE))
    assert player.scene == "Pause"


@pytest.mark.parametrize(
    ("typed", "name"), [("z", "Z"), ("ц", "Ц"), ("ß", "ß"), ("ص", "W"), ("", "W"), ("\0", "W")]
)
def test_a_key_is_named_as_the_keyboard_shows_it(layout, player, typed, name):
    assert player.game.name_of(key.W) == "W"
    layout["w"] = typed
    player.tap(key.LSHIFT)
    assert (player.game.name_of(key.W), player.game.key_for(Action.UP)) == (name, "↑")


def test_keys_that_were_bound_by_their_letter_stay_where_they_were(
    french_player_of_1_0_0, player, home
):
    kept = Profile(home).settings.value
    assert (kept.music, kept.keys) == (10, {})
    assert kept.key_places == {"gear": (key.W,), "left": (key.LEFT, key.A), "up": (key.UP,)}
    assert player.game.key_for(Action.GEAR) == "Z"


def test_a_key_with_no_code_is_not_bound(player):
    player.title()
    player.choose("settings", "controls", "up key 1")
    before = player.game.settings
    player.tap(None)
    assert player.game.settings == before
    player.tap(key.J)
    assert player.game.settings == replace(before, key_places={"up": (key.J, key.W)})


@pytest.mark.parametrize(
    ("event", "sent", "heard"),
    [
        ("on_key_press", (key.Z, key.MOD_COMMAND), (key.Z, key.MOD_CTRL)),
        ("on_key_press", (key.LCOMMAND, key.MOD_SHIFT), (key.LCTRL, key.MOD_SHIFT)),
        ("on_mouse_press", (1, 2, 1, key.MOD_COMMAND), (1, 2, 1, key.MOD_CTRL)),
    ],
)
def test_cmd_is_heard_as_ctrl(player, event, sent, heard):
    player.game.push_handlers(**{event: (handler := Mock())})
    player.send(event, *sent)
    handler.assert_called_once_with(*heard)


def test_a_key_that_was_let_go_under_cmd_does_not_stick(player):
    player.play()
    player.send("on_key_press", key.UP, 0)
    player.tap(key.LCOMMAND)
    player.wait(0.1)
    assert player.part(Thrusters).firing_y == 0


def test_cmd_q_asks_as_the_close_button_does(player):
    player.game.push_handlers(on_close=(ask := Mock(return_value=True)))
    player.send("on_key_press", key.Q, key.MOD_CTRL)
    ask.assert_not_called()
    player.send("on_key_press", key.Q, key.MOD_COMMAND)
    ask.assert_called_once()


def test_the_window_has_no_depth_buffer(player):
    assert not player.game.config.depth_size
