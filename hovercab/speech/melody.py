"""The pitch of the voice: it starts high and sinks, with a hump on each stressed vowel."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np

from components.base import Value
from hovercab.loading.speech.notation import CALL, COMMA, QUESTION, STATEMENT, STRESSED
from hovercab.loading.speech.spellings import Melody
from hovercab.loading.speech.voices import Voice
from hovercab.speech.phrases import Phrase
from hovercab.speech.signals import NOISE, Floats
from hovercab.speech.timing import Phone


class Tune(Value):
    """The intonation of a phrase, in semitones above the voice's pitch."""

    start: float
    finish: float  # where it has sunk to, by the last accent
    hump: float
    end: float  # where it goes after that


TUNES = {
    STATEMENT: Tune(start=0, finish=-2, hump=3.2, end=-4.5),
    CALL: Tune(start=0.5, finish=-1.5, hump=4.2, end=-4),
    QUESTION: Tune(start=0, finish=-1.5, hump=2.5, end=5),
}
LONE_END_BEFORE_COMMA = 4  # a single syllable stays up, or it would be swallowed
VIBRATO_HZ, VIBRATO = 4.5, 0.1
JITTER_MS, JITTER = 12, 0.08


def pitch_track(
    phrases: Sequence[Phrase], timed: Sequence[list[Phone]], melody: Melody, voice: Voice
) -> Floats:
    """In Hz, for each millisecond."""
    heights = np.concatenate(list(map(_contour, phrases, timed, repeat(melody))))
    ms = np.arange(len(heights))
    heights += VIBRATO * np.sin(2 * np.pi * VIBRATO_HZ * ms / 1000)
    heights += JITTER * np.interp(ms / JITTER_MS % len(NOISE), np.arange(len(NOISE)), NOISE)
    return np.asarray(voice.pitch * np.exp2(voice.melody * heights / 12))


def _contour(phrase: Phrase, phones: list[Phone], melody: Melody) -> Floats:
    tune = TUNES[phrase.tune]
    ends = np.cumsum([phone.ms for phone in phones])
    ms = np.arange(round(ends[-1]))
    vowels = [at for at, phone in enumerate(phones) if phone.phoneme.manner == "vowel"] or [0]
    accents = [at for at in vowels if phones[at].stress == STRESSED] or vowels[-1:]
    peaks = [
        ends[at] - phones[at].ms * (1 - (melody.last_peak if at == accents[-1] else melody.peak))
        for at in accents
    ]
    before_comma = melody.comma if len(vowels) > 1 else LONE_END_BEFORE_COMMA
    end = before_comma if phrase.mark == COMMA else tune.end + melody.end
    line = [tune.start + melody.start, tune.finish + melody.finish, end]
    heights = np.interp(ms, [0, peaks[-1], max(peaks[-1], ends[vowels[-1]])], line)
    middles = ends - [phone.ms / 2 for phone in phones]
    heights += np.interp(ms, middles, [phone.phoneme.lift for phone in phones])
    sizes = {peaks[0]: melody.first, peaks[-1]: melody.last}
    for peak in peaks:
        away = np.minimum(np.maximum((peak - ms) / melody.rise_ms, (ms - peak) / melody.fall_ms), 1)
        heights += tune.hump * sizes.get(peak, melody.middle) * np.cos(away * np.pi / 2) ** 2
    return np.asarray(heights)
