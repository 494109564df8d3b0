import pytest

from components.flight import Controls
from hovercab.ui.controls.actions import Action
from hovercab.ui.controls.inputs import Inputs, Source


def pressed(*actions):
    inputs = Inputs()
    for symbol, action in enumerate(actions):
        inputs.move(Source(symbol), 1, [Action(action)])
    return inputs


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (("left", "right"), Controls()),
        (("down", "up"), Controls(y=-100)),
        (("down", "left", "gear"), Controls(x=-100, y=100, gear=True)),
    ],
)
def test_keys_become_controls(actions, expected):
    assert pressed(*actions).controls() == expected


def test_a_tap_between_two_steps_counts_once():
    inputs = pressed("up")
    inputs.move(Source(0), 0, [Action.UP])
    assert [inputs.controls().y for _ in range(2)] == [-100, 0]


def test_each_press_of_the_gear_key_gets_a_step():
    inputs = pressed("gear", "gear")
    assert [inputs.controls().gear for _ in range(3)] == [True, True, False]


def test_an_action_lasts_while_any_of_its_keys_is_down():
    inputs = pressed("up", "up")
    inputs.move(Source(0), 0, [Action.UP])
    assert [inputs.controls().y for _ in range(2)] == [-100, -100]


def test_a_trembling_stick_presses_once():
    inputs, stick = Inputs(), Source("leftstick_up", "pad")
    presses = [inputs.move(stick, level, []) for level in (0.4, 0.6, 0.45, 0.6, 0.1, 0.6)]
    assert presses == [False, True, False, False, False, True]
