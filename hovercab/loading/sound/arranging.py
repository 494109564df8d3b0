"""A part's bars, laid over the chords of a whole tune, become timed notes."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.base import Value
from hovercab.loading.sound.notation import HITS, HOLD, REST, Bar, Chord, read_pitches
from hovercab.loading.sound.score import Note

FORCE_ON_BEAT, FORCE_OFF_BEAT = 1.0, 0.85


class Meter(Value):
    """A tune's tempo and bar length, which turn beats into seconds."""

    tempo: float
    beats: int
    swing: float

    def seconds_at(self, beat: float) -> float:
        """A swung rhythm stretches the first half of each beat; at 1, to twice the second."""
        whole, within = divmod(beat, 1)
        delay = self.swing / 3 * min(within, 1 - within)
        return (whole + within + delay) * 60 / self.tempo


def arrange(
    bars: Sequence[Bar], chords: Sequence[Sequence[Chord]], meter: Meter, low: int
) -> tuple[Note, ...]:
    done: list[Note] = []
    ringing: list[Note] = []
    for number, (bar, changes) in enumerate(zip(bars, chords, strict=True)):
        for step, word in enumerate(bar):
            start, end = (
                meter.seconds_at((number + edge / len(bar)) * meter.beats)
                for edge in (step, step + 1)
            )
            if word == HOLD:
                ringing = [replace(note, length=end - note.start) for note in ringing]
                continue
            done += ringing
            chord = changes[step * len(changes) // len(bar)]
            on_beat = step * meter.beats % len(bar) == 0
            force = HITS.get(word, FORCE_ON_BEAT if on_beat else FORCE_OFF_BEAT)
            ringing = [
                Note(start=start, length=end - start, pitch=pitch, force=force)
                for pitch in struck_by(word, chord, low)
            ]
    return (*done, *ringing)


def struck_by(word: str, chord: Chord, low: int) -> tuple[int | None, ...]:
    if word in (REST, HOLD):
        return ()
    return (None,) if word in HITS else read_pitches(word, chord, low)
