"""Phrases to samples."""

from collections.abc import Sequence

import numpy as np

from hovercab.loading.speech.spellings import Spelling
from hovercab.speech.hiss import add_hiss
from hovercab.speech.melody import pitch_track
from hovercab.speech.mouth import Mouth
from hovercab.speech.phrases import Phrase
from hovercab.speech.signals import PER_MS, Samples
from hovercab.speech.throat import INAUDIBLE, LONG_PUFF, Throat
from hovercab.speech.timing import time_phrases

PEAK = 0.9


def synthesize(phrases: Sequence[Phrase], spelling: Spelling, throat: Throat) -> Samples:
    voice = throat.voice
    timed = time_phrases(phrases, spelling.phonemes, spelling.rhythm, voice.pace)
    phones = [phone for phrase in timed for phone in phrase]
    mouth = Mouth(phones)
    pitch = pitch_track(phrases, timed, spelling.melody, voice)
    length = len(pitch) * PER_MS
    out = np.zeros(length + LONG_PUFF, np.float32)
    throat.add_voice(out, mouth, pitch, spelling.melody.effort)
    throat.add_breath(out, mouth)
    add_hiss(out, phones, mouth, voice)
    out *= PEAK / max(np.abs(out).max(), INAUDIBLE)
    return out[:length]
