from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hovercab.loading.diagnostics import WordError
from hovercab.loading.sound.arranging import Meter, arrange, struck_by
from hovercab.loading.sound.notation import DEGREES, QUALITIES, read_chord, read_note, read_pitches

ROOTS = st.builds(str.__add__, st.sampled_from("ABCDEFG"), st.sampled_from(["", "#", "b"]))
CHORDS = st.builds(str.__add__, ROOTS, st.sampled_from(list(QUALITIES))).map(read_chord)
LOWS = st.integers(24, 108)
METERS = st.builds(Meter, tempo=st.floats(40, 240), beats=st.integers(2, 7), swing=st.floats(0, 1))
C_MAJOR = read_chord("C")


@pytest.mark.parametrize(
    ("word", "number"),
    [("C4", 60), ("a4", 69), ("F♯5", 78), ("bb2", 46), ("Cb5", 71), ("C1", 24), ("C8", 108)],
)
def test_notes_are_numbered_as_in_midi(word, number):
    assert read_note(word) == number


@pytest.mark.parametrize(
    ("word", "chord", "notes"),
    [
        ("*", "Am", "A3 C4 E4"),
        ("*", "F", "F4 A3 C4"),
        ("1+3+5+7", "G7", "G3 B3 D4 F4"),
        ("7+8+10+12", "C", "C5 C5 E5 G5"),
        ("1+8", "G7/B", "B3 B4"),
    ],
)
def test_words_take_their_notes_from_the_chord(word, chord, notes):
    expected = tuple(map(read_note, notes.split()))
    assert read_pitches(word, read_chord(chord), read_note("G3")) == expected


@given(CHORDS, LOWS, st.sampled_from(["*", *DEGREES]))
def test_notes_taken_from_a_chord_belong_to_it(chord, low, word):
    for pitch in read_pitches(word, chord, low):
        assert (pitch - chord.root) % 12 in chord.intervals
        assert low <= pitch < low + (12 if word in ("*", "1") else 32)


@given(st.text() | st.text("ABHbc#♭0148²٣+/*-.xm", max_size=6))
def test_no_word_raises_anything_but_a_notation_error(word):
    with suppress(WordError):
        assert -1 <= read_chord(word).root <= 12
    with suppress(WordError):
        assert all(pitch is None or 24 <= pitch <= 108 for pitch in struck_by(word, C_MAJOR, 55))


@given(METERS, st.lists(st.lists(st.sampled_from(["C4", "x", "-", "."]), min_size=1), min_size=1))
def test_each_struck_word_is_one_note_and_none_overlap(meter, bars):
    notes = arrange(bars, [[C_MAJOR]] * len(bars), meter, 55)
    assert len(notes) == sum(word not in "-." for bar in bars for word in bar)
    assert all(note.length > 0 for note in notes)
    assert all(a.start + a.length <= b.start + 1e-9 for a, b in pairwise(notes))
    end = len(bars) * meter.beats * 60 / meter.tempo
    assert all(note.start + note.length <= end + 1e-9 for note in notes)


def test_notes_are_held_across_bars_and_follow_changes_within_one():
    chords = [[C_MAJOR, read_chord("G")], [C_MAJOR]]
    meter = Meter(tempo=60, beats=4, swing=0)
    notes = arrange([["1", ".", "1", "-"], ["-", "."]], chords, meter, 60)
    assert [(n.start, n.length, n.pitch) for n in notes] == [(0, 1, 60), (2, 4, 67)]


def test_full_swing_makes_triplets():
    meter = Meter(tempo=60, beats=4, swing=1)
    assert [meter.seconds_at(beat) for beat in (1, 1.5, 2)] == pytest.approx([1, 5 / 3, 2])
