"""How tunes are written: bars of chords, and bars of steps. `docs/sound.md` has the manual."""

import re
from typing import TypeAlias

from components.base import Value
from hovercab.loading.diagnostics import WordError, quoted, unknown

OCTAVE = 12
LOWEST_NOTE, HIGHEST_NOTE = 24, 108  # C1 and C8, numbered as in MIDI
MOST_STEPS_IN_BEAT = 6
MOST_NOTES_AT_ONCE = 5
REST, HOLD, WHOLE_CHORD = ".", "-", "*"
HITS = {"X": 1.0, "x": 0.7, "o": 0.35}  # how hard each is struck
DEGREES = ("1", "3", "5", "7", "8", "10", "12")
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
SIGNS = {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}
NAME = "[A-Ga-g][#♯b♭]?"
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "aug": (0, 4, 8),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}

Bar: TypeAlias = list[str]


class Chord(Value):
    """A chord: its root, its bass note, and its notes' distances from the root."""

    root: int  # semitones above C
    bass: int
    intervals: tuple[int, ...]

    def close_above(self, low: int) -> tuple[int, ...]:
        """All its notes, in the octave from `low`. So from chord to chord, voices move least."""
        return tuple(_first_from(low, self.root + interval) for interval in self.intervals)

    def degree(self, degree: str, low: int) -> int:
        root, bass = _first_from(low, self.root), _first_from(low, self.bass)
        third, fifth, seventh = (root + interval for interval in (*self.intervals, OCTAVE)[1:4])
        notes = bass, third, fifth, seventh, bass + OCTAVE, third + OCTAVE, fifth + OCTAVE
        return notes[DEGREES.index(degree)]


def bars_of(line: str) -> list[Bar]:
    return [words for bar in line.split("|") if (words := bar.split())]


def check_steps(bar: Bar, beats: int) -> None:
    """A bar's words share it evenly, so a count that fits no beat is a word lost or doubled."""
    fitting = [n for n in range(1, beats * MOST_STEPS_IN_BEAT + 1) if not (n % beats and beats % n)]
    if len(bar) not in fitting:
        raise WordError(
            f"the bar {quoted(' '.join(bar))} has {len(bar)} steps, which do not fit {beats} "
            f"beats: write {', '.join(map(str, fitting[:-1]))} or {fitting[-1]}"
        )


def read_chord(word: str) -> Chord:
    match = re.fullmatch(f"({NAME})([^/]*)(?:/({NAME}))?", word)
    if not match:
        raise WordError(f"{quoted(word)} is no chord: write one like `C`, `F#m` or `G7/B`")
    root, quality, bass = match.groups()
    if quality not in QUALITIES:
        raise WordError(unknown("chord", word, [root + known for known in QUALITIES]))
    return Chord(root=_semitones(root), bass=_semitones(bass or root), intervals=QUALITIES[quality])


def read_note(word: str) -> int:
    match = re.fullmatch(f"({NAME})([0-9])", word)
    if not match:
        raise WordError(
            f"{quoted(word)} is no note: write a letter and an octave, like `C4` or `F#5`"
        )
    note = _semitones(match[1]) + OCTAVE * (int(match[2]) + 1)
    if not LOWEST_NOTE <= note <= HIGHEST_NOTE:
        raise WordError(f"{quoted(word)} is out of range: notes go from `C1` to `C8`")
    return note


def read_pitches(word: str, chord: Chord, low: int) -> tuple[int, ...]:
    """The notes that a step strikes over a chord."""
    if word == WHOLE_CHORD:
        return chord.close_above(low)
    names = word.split("+")
    if len(names) > MOST_NOTES_AT_ONCE:
        raise WordError(f"{quoted(word)} has too many notes: {MOST_NOTES_AT_ONCE} at most")
    for name in names:
        if name.isdecimal() and name not in DEGREES:
            raise WordError(f"a chord has no note {quoted(name)}: use {', '.join(DEGREES)}")
    return tuple(chord.degree(n, low) if n in DEGREES else read_note(n) for n in names)


def _semitones(name: str) -> int:
    return LETTERS[name[0].upper()] + SIGNS[name[1:]]


def _first_from(low: int, semitones: int) -> int:
    return low + (semitones - low) % OCTAVE
