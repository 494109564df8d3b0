import pytest

from hovercab.loading.diagnostics import ContentError
from tests.helpers import LIBRARY, library_of, shift_of

LIMBS = 'hands = "#ffffff"\narms = "#ffffff"\nlegs = "#ffffff"\n'


def passenger_of(tmp_path, text):
    return library_of(tmp_path, {"passengers/guest.toml": LIMBS + text}).passenger("guest")


def test_seven_passengers_take_turns_each_in_a_voice_of_their_own():
    shift = shift_of("pad 1 40 300 100\npad 2 490 180 100\nriders " + "1>2 " * 6 + "2>up")
    assert len({passenger.voice for passenger in shift.cast}) == 7


def test_their_own_phrase_comes_before_the_languages(tmp_path):
    guest = passenger_of(tmp_path, 'voice = "man"\n[phrases.en]\npad = "To {pad}!"')
    said = [guest.says(call, 4, LIBRARY.language()).text for call in ("pad", "up")]
    assert said == ["To 4!", "Up, please!"]


def test_a_languages_code_may_be_in_capitals(tmp_path):
    guest = passenger_of(tmp_path, '[phrases.EN]\nhey = "Oi!"')
    assert guest.says("hey", None, LIBRARY.language()).text == "Oi!"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('voice = "mann"', "guest.toml:4: unknown voice `mann`: did you mean `man`"),
        ('voice = "man"\n[phrases.en]\nthank = "Ta"', "guest.toml:6: unknown call `thank`"),
        ('voice = "man"\n[phrases.en]\nwow = "[w xx]"', "guest.toml:6: unknown phoneme `xx`"),
        ('voice = "man"\nshapes = [{ paint = "#ffffff" }]', "guest.toml:5: a shape needs"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, text, message):
    with pytest.raises(ContentError, match=message):
        passenger_of(tmp_path, text)
