from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.flight import Controls
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.key_scripts import each_step, read_key_script, write_key_script


def steps_of(text):
    return list(each_step(read_key_script(text)))


@pytest.mark.parametrize(
    ("keys", "x", "y"),
    [
        *(("-", 0, 0), ("UR", 100, -100), ("d l", -100, 100), ("LR", 0, 0), ("DU", 0, -100)),
        *(("x=-40 y=75", -40, 75), ("X = −40, U  # a comment", -40, -100)),
    ],
)
def test_keys_and_sticks(keys, x, y):
    assert steps_of(f"\n2\t{keys}\r\n") == [Controls(x=x, y=y)] * 2


def test_the_gear_key_is_pressed_once():
    assert [controls.gear for controls in steps_of("3 UG")] == [True, False, False]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("U 60", "starts with a whole number"),
        ("1.5 U", "starts with a whole number"),
        ("60", "write `-` for none"),
        ("60 W", "unknown key `w`"),
        ("60 x=101", "from -100 to 100"),
        ("60 x=1 x=2", "given twice"),
        ("60 x=1 L", "keep one"),
        ("9" * 5000 + " -", "the limit is 2,000,000 steps"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_its_line(line, says):
    with pytest.raises(ContentError, match=rf"^flight\.keys:2: .*{says}"):
        read_key_script(f"1 -\n{line}")


STICK = st.sampled_from([-100, 0, 100]) | st.integers(-100, 100)


@given(st.lists(st.builds(Controls, x=STICK, y=STICK, gear=st.booleans())))
def test_a_written_script_gives_the_same_controls(flight):
    assert steps_of(write_key_script(flight)) == flight


@given(st.text(alphabet="0129 \n#-=xyUDLRGé٣,"))
def test_any_text_either_reads_or_gets_the_readers_own_error(text):
    with suppress(ContentError):
        assert all(abs(hold.controls.x) <= 100 for hold in read_key_script(text))
