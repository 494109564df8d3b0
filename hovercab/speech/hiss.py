"""The noise of air at a narrow place: fricatives, and the bursts that end stops."""

from collections.abc import Sequence

import numpy as np

from hovercab.loading.speech.phonemes import HISS_BANDS, SILENT, Phoneme
from hovercab.loading.speech.voices import Voice
from hovercab.speech.mouth import FORMANTS, Mouth
from hovercab.speech.signals import NOISE, PER_MS, RATE, Floats, Samples, amplitude
from hovercab.speech.timing import Phone

LOOP = 2048  # samples of noise, repeated in a longer hiss
HERTZ = np.fft.rfftfreq(LOOP, 1 / RATE)
RING_WIDTHS = (250, 400)  # of the second and third formant, as they colour the noise
THROAT_SHARE = 0.7  # hiss is made near the lips, so it follows the throat's length only in part
OVERLAP_MS = 8  # with the neighbours
FALL_MS = 22
HELD_BURST = 0.5  # of a stop that another follows

_NOISES = np.fft.rfft(NOISE.reshape(-1, LOOP))


def add_hiss(out: Samples, phones: Sequence[Phone], mouth: Mouth, voice: Voice) -> None:
    hertz = HERTZ / voice.formants**THROAT_SHARE
    for at, phone in enumerate(phones[:-1]):
        phoneme, following = phone.phoneme, phones[at + 1].phoneme
        if phoneme.hiss is None or (phoneme.manner == "stop" and following is phoneme):
            continue  # a doubled stop opens only once
        envelope = _envelope(phone, following)
        spectrum = amplitude(np.interp(hertz, HISS_BANDS, phoneme.hiss))
        formants = mouth.closings[at, FORMANTS][1:] * voice.formants
        for formant, width, level in zip(formants, RING_WIDTHS, phoneme.ring, strict=True):
            if level > SILENT:
                spectrum += amplitude(level) / (1 + np.square(2 * (HERTZ - formant) / width))
        noise = np.fft.irfft(_NOISES[at % len(_NOISES)] * spectrum.astype(np.float32))
        end = round((mouth.starts[at + 1] + OVERLAP_MS) * PER_MS)
        out[end - len(envelope) : end] += (
            noise.take(np.arange(len(envelope)), mode="wrap") * envelope
        )


def _envelope(phone: Phone, following: Phoneme) -> Floats:
    phoneme = phone.phoneme
    is_stop = phone.phoneme.manner == "stop"
    length = OVERLAP_MS + (min(phoneme.burst_ms, phone.ms) if is_stop else phone.ms + OVERLAP_MS)
    ms = np.arange(round(length * PER_MS)) / PER_MS
    level = HELD_BURST if is_stop and following.manner == "stop" else 1
    rise, fall = ms / phoneme.rise_ms, (length - ms) / min(FALL_MS, length)
    return np.asarray(level * np.minimum(rise, 1) * np.minimum(fall, 1))
