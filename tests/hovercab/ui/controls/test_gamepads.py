import pytest
from pyglet import input as devices

from components.flight import Controls, Gear
from hovercab.ui.controls.actions import Action


@pytest.mark.parametrize(
    ("x", "y", "controls"),
    [
        (150, -150, Controls()),
        (550, -550, Controls(x=50, y=-50)),
        (-950, 375, Controls(x=-100, y=25)),
    ],
)
def test_the_stick_is_analogue_and_has_a_dead_zone(player, x, y, controls):
    player.play()
    player.plug_in().set(leftx=x, lefty=y)
    player.wait(0.1)
    assert player.part(Controls) == controls


def test_buttons_fire_jets_and_move_the_gear_and_prompts_name_them(player):
    player.play()
    pad = player.plug_in()
    assert pad.is_open
    pad.set(a=True, hat_x=1)
    player.wait(0.1)
    pad.tap("x")
    player.wait(0.1)

    assert player.part(Controls) == Controls(x=100, y=-100)
    assert not player.part(Gear).wanted
    assert [player.game.key_for(a) for a in (Action.UP, Action.INSPECT)] == ["A", "F3"]


def test_pulling_a_pad_pauses_and_lets_go_and_another_takes_over(player):
    player.play()
    pad = player.plug_in()
    pad.set(a=True, leftx=1000)
    player.wait(0.1)
    pad.pull_out()
    assert player.scene == "Pause"

    player.plug_in().set(a=True)  # and it stays down
    player.wait(0.1)
    assert (player.scene, player.part(Controls)) == ("Play", Controls())


def test_the_main_jets_button_does_not_dismiss_a_card_that_has_just_come(player):
    player.play()
    pad = player.plug_in()
    player.wait(3)
    pad.set(a=True)
    while player.scene == "Play":
        player.wait(0.1)
    pad.set(a=False)
    pad.tap("a")
    assert player.scene == "Results"


def test_a_held_direction_repeats_in_a_menu(player):
    player.title()
    player.choose("settings")
    player.plug_in().set(leftx=-1000)
    player.wait(0.3)
    assert player.game.settings.music == 60
    player.wait(2)
    assert player.game.settings.music == 0


def test_a_machine_without_input_devices_plays_on(player, monkeypatch):
    def missing():
        raise FileNotFoundError("/dev/input")

    monkeypatch.setattr(devices, "ControllerManager", missing, raising=False)
    player.play()
    player.game.gamepads.watch()
    player.wait(0.1)
    assert player.flight.steps == 12


def test_a_gamepad_alone_empties_a_place_in_the_controls(player):
    player.title()
    player.choose("settings", "controls", "gear button 1")
    pad = player.plug_in()
    player.wait(5.1)
    pad.tap("x")
    assert player.game.settings.buttons == {"gear": ("y",)}
