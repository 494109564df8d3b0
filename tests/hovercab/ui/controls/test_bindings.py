import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglet.window import key

from hovercab.store.settings import Settings
from hovercab.ui.controls.actions import ANSWERS, Action
from hovercab.ui.controls.bindings import MOST_KEYS, actions_of, bound, name_of, rebind, unbind
from tests.helpers import LIBRARY


def test_a_key_that_is_taken_is_exchanged():
    settings = rebind(Settings(), Action.UP, 0, key.SPACE)
    assert settings.key_places == {"up": (key.SPACE, key.W), "gear": (key.UP, key.G)}
    assert rebind(settings, Action.UP, 0, key.UP) == Settings()


KEYS = st.sampled_from([key.UP, key.W, key.ENTER, key.ESCAPE, key.R, key.Z, key.user_key(25)])


@given(st.lists(st.tuples(st.sampled_from(Action), st.integers(0, MOST_KEYS - 1), KEYS)))
def test_a_key_never_does_two_things_in_flight(changes):
    settings = Settings()
    for action, slot, symbol in changes:
        settings = rebind(settings, action, slot, symbol)
        assert [
            a for a in actions_of(settings, symbol) if (a in ANSWERS) == (action in ANSWERS)
        ] == [action]
        assert all(len(bound(settings, a, gamepad=False)) <= MOST_KEYS for a in Action)


@given(st.lists(st.tuples(st.sampled_from(ANSWERS), st.integers(0, 1), KEYS | st.none())))
def test_the_menus_answers_always_have_a_key(changes):
    settings = Settings()
    for action, slot, symbol in changes:
        if symbol:
            settings = rebind(settings, action, slot, symbol)
        else:
            settings = unbind(settings, action, slot, gamepad=False)
        assert all(bound(settings, answer, gamepad=False) for answer in ANSWERS)


@pytest.mark.parametrize(
    ("signal", "name"),
    [
        *((key.Z, "Z"), (key._1, "1"), (key.COMMA, ","), (key.F12, "F12"), (key.NUM_8, "Num 8")),
        *((key.user_key(25), "Key 25"), (-5, "Key -1"), (0xFEFE, "65278")),
        *(("a", "A"), ("cross_up", "D-pad ↑"), ("lefttrigger", "LT"), ("misc_1", "Misc")),
    ],
)
def test_every_signal_has_a_name(signal, name):
    assert name_of(signal, LIBRARY.language()) == name
