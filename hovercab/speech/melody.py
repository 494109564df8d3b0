"""The pitch of the voice: it starts high and sinks, with a hump on each stressed vowel."""

from collections.abc import Sequence

import numpy as np

from components.base import Value
from hovercab.loading.speech.notation import CALL, COMMA, QUESTION, STATEMENT, STRESSED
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
END_BEFORE_COMMA = -1.5  # not all the way down: there is more to come
LONE_END_BEFORE_COMMA = 4  # a single syllable stays up, or it would be swallowed
MIDDLE_HUMP = 0.6  # the first and the last accent stand out
RISE_MS, FALL_MS = 140, 170
PEAK_AT, LAST_PEAK_AT = 0.65, 0.25  # of the vowel's length
VIBRATO_HZ, VIBRATO = 4.5, 0.1
JITTER_MS, JITTER = 12, 0.08


def pitch_track(phrases: Sequence[Phrase], timed: Sequence[list[Phone]], voice: Voice) -> Floats:
    """In Hz, for each millisecond."""
    heights = np.concatenate(list(map(_contour, phrases, timed)))
    ms = np.arange(len(heights))
    heights += VIBRATO * np.sin(2 * np.pi * VIBRATO_HZ * ms / 1000)
    heights += JITTER * np.interp(ms / JITTER_MS % len(NOISE), np.arange(len(NOISE)), NOISE)
    return np.asarray(voice.pitch * np.exp2(voice.melody * heights / 12))


def _contour(phrase: Phrase, phones: list[Phone]) -> Floats:
    tune = TUNES[phrase.tune]
    ends = np.cumsum([phone.ms for phone in phones])
    ms = np.arange(round(ends[-1]))
    vowels = [at for at, phone in enumerate(phones) if phone.phoneme.manner == "vowel"] or [0]
    accents = [at for at in vowels if phones[at].stress == STRESSED] or vowels[-1:]
    peaks = [
        ends[at] - phones[at].ms * (1 - (LAST_PEAK_AT if at == accents[-1] else PEAK_AT))
        for at in accents
    ]
    before_comma = END_BEFORE_COMMA if len(vowels) > 1 else LONE_END_BEFORE_COMMA
    end = before_comma if phrase.mark == COMMA else tune.end
    heights = np.interp(ms, [0, peaks[-1], ends[vowels[-1]]], [tune.start, tune.finish, end])
    for peak in peaks:
        nearness = 1 - np.minimum(np.maximum((peak - ms) / RISE_MS, (ms - peak) / FALL_MS), 1)
        size = tune.hump * (1 if peak in (peaks[0], peaks[-1]) else MIDDLE_HUMP)
        heights += size * np.sin(nearness * np.pi / 2) ** 2
    return np.asarray(heights)
