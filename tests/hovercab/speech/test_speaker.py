import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.speech.speaker import RATE, Speaker, SpeechError

SPEAKER = Speaker()
VOICES = ["woman", "man", "child", "old-man", "young-woman", "builder", "robot"]
LANGUAGES = ["en", "de", "fr", "es", "it"]


@pytest.mark.parametrize("voice", VOICES)
def test_a_call_lasts_a_second_or_two_and_is_always_the_same(voice):
    samples = SPEAKER.say("Pad 3, please!", voice, "en")
    assert samples.dtype == np.float32
    assert 1 < len(samples) / RATE < 2.2
    assert np.array_equal(samples, Speaker().say("Pad 3, please!", voice, "en"))


def test_phonemes_sound_like_the_word_that_they_spell():
    word = SPEAKER.say("Cab!", "man", "en")
    assert np.array_equal(word, SPEAKER.say("k ae1 b !", "man", "en", phonemes=True))
    assert np.array_equal(word, SPEAKER.say("[K AE1 B]!", "man", "en"))


@pytest.mark.parametrize("text", ["", "  \n", "?!", "🚕🚕", "такси", "出租车", "[]", "\0"])
def test_a_text_with_no_words_gets_a_message(text):
    with pytest.raises(SpeechError, match="nothing to say"):
        SPEAKER.say(text, "man", "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_emoji_and_other_scripts_are_passed_over(language):
    plain = SPEAKER.say("Taxi!", "man", language)
    assert np.array_equal(plain, SPEAKER.say("🚕 Taxi такси 出租车!", "man", language))


@pytest.mark.parametrize(
    ("text", "voice", "language", "message"),
    [
        ("Hi", "womn", "en", "unknown voice `womn`: did you mean `woman`"),
        ("Hi", "../voices/man", "en", "unknown voice"),
        ("Hi", "man", "xx", "unknown language `xx`: use one of de, en, es, fr, it"),
        ("[hh aye1]", "man", "en", "unknown phoneme `aye1`: did you mean `ay`"),
        ("[hh1 ay]", "man", "en", "`hh1` is no vowel"),
        ("[hh ay1", "man", "en", "a bracket has no partner"),
        ("a" * 501, "man", "en", "the limit is 500 characters"),
        ("777777777 " * 50, "man", "en", "the limit is 1,500 sounds"),
    ],
)
def test_what_cannot_be_said_is_named(text, voice, language, message):
    with pytest.raises(SpeechError, match=message):
        SPEAKER.say(text, voice, language)


def test_a_text_at_the_limit_is_spoken():
    assert len(SPEAKER.say("Taxi " * 100, "man", "en")) > 20 * RATE


TEXTS = st.text(max_size=30) | st.text("aehlnqrstuéß'[]/,.!?-$€0123 ²٣", max_size=30)


@settings(max_examples=300)
@given(TEXTS, st.sampled_from(LANGUAGES), st.booleans())
def test_any_text_gives_sound_or_a_message(text, language, phonemes):
    try:
        samples = SPEAKER.say(text, "child", language, phonemes=phonemes)
    except SpeechError as error:
        assert str(error).isprintable()  # noqa: PT017 (either outcome is right)
    else:
        assert np.abs(samples).max() < 1
