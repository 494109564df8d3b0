import pytest
from pyglet.window import key

from components.flight import Controls
from hovercab.ui.inputs import Inputs


def pressed(*symbols):
    inputs = Inputs()
    for symbol in symbols:
        inputs.press(symbol)
    return inputs


@pytest.mark.parametrize(
    ("symbols", "expected"),
    [
        ((key.LEFT, key.D), Controls()),
        ((key.DOWN, key.W), Controls(y=-100)),
        ((key.S, key.A, key.G), Controls(x=-100, y=100, gear=True)),
    ],
)
def test_keys_become_controls(symbols, expected):
    assert pressed(*symbols).controls() == expected


def test_a_tap_between_two_steps_counts_once():
    inputs = pressed(key.UP)
    inputs.release(key.UP)
    assert [inputs.controls().y for _ in range(2)] == [-100, 0]


def test_each_press_of_the_gear_key_gets_a_step():
    inputs = pressed(key.SPACE, key.G)
    assert [inputs.controls().gear for _ in range(3)] == [True, True, False]


def test_an_action_lasts_while_any_of_its_keys_is_down():
    inputs = pressed(key.UP, key.W)
    inputs.release(key.UP)
    assert [inputs.controls().y for _ in range(2)] == [-100, -100]
