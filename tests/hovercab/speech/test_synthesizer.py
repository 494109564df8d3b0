"""Measures the samples themselves."""

import tomllib

import numpy as np
import pytest
from msgspec import structs

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.speech.notation import read_phonemes
from hovercab.loading.speech.spellings import Melody, Rhythm
from hovercab.loading.speech.voices import Voice
from hovercab.speech.mouth import FORMANTS, Mouth
from hovercab.speech.phrases import split_phrases
from hovercab.speech.speaker import RATE, Speaker
from hovercab.speech.synthesizer import synthesize
from hovercab.speech.throat import Throat
from hovercab.speech.timing import time_phrases

SPEAKER = Speaker()
TABLE = SPEAKER.library.phonemes
PLAIN = structs.replace(SPEAKER.library.spelling("en"), rhythm=Rhythm())
VOWELS = [name for name, p in TABLE.items() if p.manner == "vowel" and not p.nasal]
PITCHES = {"woman": 205, "man": 112, "child": 280, "old-man": 92, "young-woman": 235}
PITCHES |= {"builder": 92, "robot": 100}
ALL_VOICED = "We were away all year on a narrow lane"
FRAME, SHORTEST_PERIOD = 640, 35  # samples


def drawl(phonemes, table=TABLE, **voice):
    """Slowly and on one note, so that there is time to measure."""
    table = {name: structs.replace(p, ms=400, least_ms=400) for name, p in table.items()}
    throat = Throat(Voice(**{"pitch": 50, "melody": 0, "breath": 0, "pace": 0.5} | voice))
    phrases = split_phrases(read_phonemes(phonemes, table))
    return synthesize(phrases, structs.replace(PLAIN, phonemes=table), throat)


def spectrum(samples):
    return np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RATE))  # a bin for each hertz


def resonances(samples, seconds):
    """The peaks in the spectrum of one puff of a 50 Hz voice, with the puff's tilt taken off."""
    sharp, start = np.diff(samples), int(seconds * RATE)
    start += np.abs(sharp[start : start + 320]).argmax() - 40
    levels = np.abs(np.fft.rfft(sharp[start : start + 320] * np.hanning(641)[321:] ** 2, RATE))
    peaks = [at for at in range(200, 4500) if levels[at] == levels[at - 70 : at + 70].max()]
    return [at for at in peaks if levels[at] > 1.2 * levels[at - 200 : at + 200].min()]


def pitches(samples):
    """By autocorrelation, for each loud frame; with the formants flattened, as they would pull."""
    found = []
    for frame in np.lib.stride_tricks.sliding_window_view(samples, FRAME)[:: FRAME // 2]:
        if frame.std() > samples.std() / 2:
            power = np.abs(np.fft.rfft(frame * np.hanning(FRAME), 2 * FRAME))[:250] ** 2
            flat = power / np.convolve(power, np.hanning(60), "same")
            likeness = np.fft.irfft(flat, 8 * FRAME)[SHORTEST_PERIOD * 4 : FRAME * 2]
            found.append(RATE / (SHORTEST_PERIOD + likeness.argmax() / 4))
    return np.array(found)


def semitones(high, low):
    return 12 * np.log2(high / low)


@pytest.mark.parametrize("name", VOWELS)
def test_a_vowel_starts_and_ends_on_the_formants_of_the_table(name):
    vowel, samples = TABLE[name], drawl(f"{name}1")
    assert resonances(samples, 0.16)[:3] == pytest.approx(vowel.formants, rel=0.05)
    ends = resonances(samples, 0.75)[:3]
    assert ends == pytest.approx(vowel.ends or vowel.formants, rel=0.05)


@pytest.mark.parametrize("factor", [0.7, 1.15, 1.5])
def test_a_voice_scales_the_formants(factor):
    expected = [formant * factor for formant in TABLE["a"].formants]
    assert resonances(drawl("a1", formants=factor), 0.4)[:3] == pytest.approx(expected, rel=0.05)


@pytest.mark.parametrize(("voice", "pitch"), PITCHES.items())
def test_a_voice_speaks_around_its_pitch(voice, pitch):
    heard = pitches(SPEAKER.say(ALL_VOICED, voice, "en"))
    assert np.median(heard) == pytest.approx(pitch, rel=0.06)


@pytest.mark.parametrize("mark", ".!?")
def test_the_robot_stays_on_one_note_where_a_man_moves(mark):
    assert pitches(SPEAKER.say(ALL_VOICED + mark, "robot", "en")) == pytest.approx(100, rel=0.01)
    low, high = np.percentile(pitches(SPEAKER.say(ALL_VOICED + mark, "man", "en")), [5, 95])
    assert semitones(high, low) > 3


def test_a_statement_sinks_a_call_is_higher_and_a_question_rises():
    statement, call, question = (pitches(SPEAKER.say(ALL_VOICED + m, "man", "en")) for m in ".!?")
    assert semitones(statement[-1], statement[0]) < -2
    assert semitones(np.percentile(call, 95), np.percentile(statement, 95)) > 1
    assert semitones(question[-1], question[0]) > 2


def test_the_old_man_is_slower_than_the_builder():
    slow, quick = (len(SPEAKER.say(ALL_VOICED, voice, "en")) for voice in ("old-man", "builder"))
    assert quick / slow == pytest.approx(0.85, abs=0.02)


@pytest.mark.parametrize(
    ("name", "lowest", "highest", "decibels"),
    [("s", 4000, 7000, -10), ("sh", 2300, 4000, -10), ("f", 1000, 8000, -26)],
)
def test_a_hiss_has_its_place_and_its_level_under_a_vowel(name, lowest, highest, decibels):
    samples = drawl(f"{name} aa1", pitch=110)
    hiss, vowel = samples[3000:9000], samples[17000:23000]
    assert lowest < np.average(np.arange(8001), weights=spectrum(hiss) ** 2) < highest
    assert 20 * np.log10(hiss.std() / vowel.std()) == pytest.approx(decibels, abs=5)


@pytest.mark.parametrize("voice", PITCHES)
def test_sounds_join_without_a_click(voice):
    """A click has all frequencies, and vowels, glides and nasals have none so high."""
    throat = Throat(structs.replace(SPEAKER.library.voice(voice), breath=0))  # breath has them too
    phrases = split_phrases(SPEAKER.transcribe("We all know you, Mona. No, no! Really?", "en"))
    samples = synthesize(phrases, PLAIN, throat)
    frames = np.lib.stride_tricks.sliding_window_view(samples, 64)[::16] * np.blackman(64)
    levels = np.abs(np.fft.rfft(frames))
    assert levels[:, -2:].max() < levels.max() / 100


@pytest.mark.parametrize("pitch", [40, 189, 190, 600])
@pytest.mark.parametrize("formants", [0.7, 1.5])
def test_the_most_extreme_voices_keep_their_pitch(pitch, formants):
    samples = drawl("a1", pitch=pitch, formants=formants)[4000:12000]
    levels = spectrum(samples) ** 2
    off_harmonic = np.abs((np.arange(len(levels)) + pitch / 2) % pitch - pitch / 2) > 5
    assert levels[off_harmonic].sum() < levels.sum() / 100


def phrases_in(value):
    if isinstance(value, str):
        return [value.replace("{pad}", str(pad)) for pad in range(1, 10 if "{pad}" in value else 2)]
    parts = value.values() if isinstance(value, dict) else value
    return [phrase for part in parts for phrase in phrases_in(part)]


@pytest.mark.parametrize("file", sorted(BASE_GAME.glob("languages/*.toml")), ids=lambda f: f.stem)
@pytest.mark.parametrize("voice", PITCHES)
def test_no_call_clips_or_starts_or_ends_with_a_click(file, voice):
    calls = phrases_in(tomllib.loads(file.read_text(encoding="utf-8"))["calls"])
    assert len(calls) >= 16
    for call in calls:
        samples = SPEAKER.say(call, voice, file.stem)
        assert 0.5 < np.abs(samples).max() < 0.95, call
        assert samples.std() > 0.04, call
        assert np.abs(samples[[0, -1]]).max() < 0.001, call


def test_every_phoneme_can_be_spoken_alone_and_beside_any_other():
    for name in TABLE:
        text = " ".join(f"{name} {other}" for other in ("a1", "s", "t", "m", "l", "hh", name))
        for phonemes in (name, text):
            samples = SPEAKER.say(phonemes, "child", "en", phonemes=True)
            assert np.abs(samples).max() < 0.95, phonemes
            assert np.abs(samples[[0, -1]]).max() < 0.001, phonemes


def timed(phonemes, table=TABLE, **rhythm):
    phrases = split_phrases(read_phonemes(phonemes, table))
    return time_phrases(phrases, table, Rhythm(**rhythm), 1)[0]


@pytest.mark.parametrize(
    ("factor", "places"),
    [
        ("first", [0, 1]),
        ("closed", [1]),
        ("last_stress", [4]),
        ("inner_consonant", [2, 3, 5]),
        ("weak_consonant", [0, 5]),
    ],
)
def test_a_factor_of_rhythm_lengthens_its_own_sounds_alone(factor, places):
    word = "m a l n o1 m a"
    pairs = zip(timed(word)[1:], timed(word, **{factor: 2})[1:], strict=True)
    assert [at for at, (usual, changed) in enumerate(pairs) if changed.ms > usual.ms] == places


@pytest.mark.parametrize(
    ("factor", "places"),
    [
        ("small_word", [0]),
        ("word_start", [0, 7]),
        ("word_end", [0, 6]),
        ("final_consonant", [1]),
        ("doubled", [4, 5]),
    ],
)
def test_a_factor_of_rhythm_knows_where_words_part(factor, places):
    words = "i l / n o1 n n o / a1 m a"
    pairs = zip(timed(words)[1:], timed(words, **{factor: 2})[1:], strict=True)
    assert [at for at, (usual, changed) in enumerate(pairs) if changed.ms > usual.ms] == places


def test_a_short_phrase_is_stretched_more_than_a_long_one():
    short, long = (timed(words, short_phrase=2)[1].ms for words in ("m a1", "m a1 m a m a m a"))
    assert short > long > timed("m a1 m a m a m a")[1].ms


def test_a_language_sets_the_pause_at_a_comma_alone():
    assert timed("a1 , a1", comma=2)[-1].ms == 2 * timed("a1 , a1")[-1].ms
    assert timed("a1 . a1", comma=2) == timed("a1 . a1")


def test_a_sentence_ends_on_a_longer_pause_than_the_longest_comma():
    assert timed("a1 . a1", comma=4)[-1].ms > timed("a1 , a1", comma=4)[-1].ms


def test_a_high_voice_has_more_breath_between_its_harmonics():
    def between(pitch):
        clean, airy = (drawl("a1", pitch=pitch, breath=b)[4000:12000] for b in (0, 0.01))
        return (airy - clean).std() / clean.std()

    assert between(400) > 1.5 * between(200)


def test_a_phoneme_has_its_own_colour_and_pitch():
    bright = TABLE | {"a": structs.replace(TABLE["a"], colour=(0, 0, 0, 6, 6, 0), lift=2)}
    usual, changed = (spectrum(drawl("a1", table)[4000:12000]) for table in (TABLE, bright))
    assert (changed / usual)[[700, 3000]] / (changed / usual)[200] == pytest.approx([1, 2], 0.02)
    low, high = (pitches(drawl("a1", table, pitch=120, melody=1)) for table in (TABLE, bright))
    assert semitones(np.median(high), np.median(low)) == pytest.approx(2, abs=0.5)


def test_a_language_bends_the_tune_and_its_loudness():
    phrases, throat = split_phrases(read_phonemes("m a1 m a m a", TABLE)), Throat(Voice(pitch=150))
    usual, lower, fading = (
        synthesize(phrases, structs.replace(PLAIN, melody=melody), throat)
        for melody in (Melody(), Melody(start=-3, finish=-3, end=-3), Melody(effort=2))
    )
    assert semitones(pitches(lower)[0], pitches(usual)[0]) == pytest.approx(-3, abs=0.5)
    assert fading[-4000:].std() < usual[-4000:].std() / 1.5


def test_a_consonant_leans_towards_its_neighbours():
    table = TABLE | {"l": structs.replace(TABLE["l"], lean=(0, 0.5, 0), least_ms=300)}
    mouth = Mouth(timed("i l i", table))
    own, vowel = table["l"].formants, table["i"].formants
    middle = mouth.poses(mouth.starts[2:3] + 150)[0, FORMANTS]
    assert middle == pytest.approx([own[0], (own[1] + vowel[1]) / 2, own[2]])
