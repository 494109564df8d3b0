"""Puffs of air and of breath, each rung through the resonances with one FFT."""

import numpy as np

from hovercab.loading.speech.voices import Voice
from hovercab.speech.mouth import BREATH, VOICE, WIDTHS, Mouth
from hovercab.speech.resonances import Resonances
from hovercab.speech.signals import NOISE, PER_MS, RATE, Floats, Samples, Spectra, amplitude

LONG_PUFF, SHORT_PUFF = 512, 256  # samples, in which a puff has died away
HIGH_PITCH = 190  # from here on the formants are so wide that it dies quickly
WIDENING = 0.1  # of the formants with pitch, lest they fall between a high voice's harmonics
AIRY_PITCH = 200  # above it the breath grows, and shows the formants between those harmonics
BLOCK = 2**14  # samples at a time, which fit in the processor's cache
INAUDIBLE = 1e-3

GLOTTAL_PEAK, GLOTTAL_WIDTH = 0.8, 0.92  # in multiples of the pitch, and of that peak
LOWEST_PEAK_HZ = 50  # a lower one would ring on beyond the puff
BUZZ_HZ = 250
COLOUR_HZ = (0, 300, 600, 1000, 1500, 2000, 3000, 4000, 5000, 6000, 8000)
PUFF_DB = (3.4, -1.4, -2.3, 1, 0.8, 2.1, 2.9, 2.4, 0.2, -3.4, -12)
BREATH_DB = (-30, -16.5, -7, -5, -4.5, -4, -4.5, -6, -8.5, -10, -16)
PUFF_LEVEL = 4000
TREBLE_HZ, MIDDLE_PITCH = 500, 130
MELLOWING = 0.9  # dB for each octave of treble and of pitch: a high voice is softer up there
BREATH_MS = 4  # between puffs of breath

# A puff may fall between two samples; rounding that away would make the voice rough.
FINE_STEPS, LEAD = 16, 16


class Throat:
    """Makes the voiced and the breathy sound of one voice."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._size = SHORT_PUFF if voice.pitch >= HIGH_PITCH else LONG_PUFF
        hertz = np.fft.rfftfreq(self._size, 1 / RATE)
        self._resonances = Resonances(hertz / voice.formants)

        def coloured(spectra: Spectra, decibels: tuple[float, ...]) -> Spectra:
            colour = amplitude(np.interp(hertz / voice.formants, COLOUR_HZ, decibels))
            return (spectra * (colour * self._resonances.fixed)).astype(np.complex64)

        delays = np.outer(LEAD + np.arange(FINE_STEPS) / FINE_STEPS, hertz / RATE)
        self._puffs = coloured(_puff(hertz, voice) * np.exp(-2j * np.pi * delays), PUFF_DB)
        window = np.sin(np.linspace(0, np.pi, 2 * BREATH_MS * PER_MS))
        breaths = np.fft.rfft(NOISE.reshape(-1, len(window)) * window, self._size)
        self._breaths = coloured(breaths, BREATH_DB)

    def add_voice(self, out: Samples, mouth: Mouth, pitch: Floats, effort: float) -> None:
        """A puff whenever the pitch has come full circle. It gains `effort` dB a semitone."""
        circles = np.cumsum(pitch) / 1000
        times = np.interp(np.arange(1, circles[-1]), circles, np.arange(len(pitch)))
        ms, poses = _audible(times, mouth, VOICE)
        hertz = pitch[ms.astype(int)]
        poses[:, WIDTHS] += WIDENING * np.maximum(hertz - 100, 0)[:, None]
        evenness = np.sqrt(100 / hertz)  # more puffs a second must not be louder
        evenness *= amplitude(effort * 12 * np.log2(hertz / self.voice.pitch))
        puffs = self._puffs[(ms * PER_MS % 1 * FINE_STEPS).astype(int)]
        breath = self.voice.breath * max(self.voice.pitch / AIRY_PITCH, 1)
        puffs += self._some_breaths(len(ms)) * np.float32(breath)
        self._ring(out, ms, puffs, poses[:, VOICE] * evenness, poses)

    def add_breath(self, out: Samples, mouth: Mouth) -> None:
        """The noise of an h, and of what follows p, t and k."""
        ms, poses = _audible(np.arange(BREATH_MS, mouth.lengths.sum(), BREATH_MS), mouth, BREATH)
        self._ring(out, ms - BREATH_MS, self._some_breaths(len(ms)), poses[:, BREATH], poses)

    def _some_breaths(self, count: int) -> Spectra:
        return self._breaths[np.arange(count) % len(self._breaths)]

    def _ring(
        self, out: Samples, ms: Floats, puffs: Spectra, levels: Floats, poses: Floats
    ) -> None:
        size, starts = self._size, (ms * PER_MS).astype(int).tolist()
        for first in range(0, len(ms), BLOCK // size):
            rows = slice(first, first + BLOCK // size)
            waves = np.fft.irfft(puffs[rows] * self._resonances.moving(poses[rows]))
            waves *= levels[rows, None].astype(np.float32)
            for start, wave in zip(starts[rows], waves, strict=True):
                out[start : start + size] += wave


def _audible(ms: Floats, mouth: Mouth, level: int) -> tuple[Floats, Floats]:
    poses = mouth.poses(ms)
    heard = poses[:, level] > INAUDIBLE
    return ms[heard], poses[heard]


def _puff(hertz: Floats, voice: Voice) -> Spectra:
    if voice.buzz:
        return np.asarray(PUFF_LEVEL / (BUZZ_HZ + 1j * hertz))
    s, peak = 1j * hertz, max(GLOTTAL_PEAK * voice.pitch, LOWEST_PEAK_HZ)
    octaves = np.log2(np.maximum(hertz / TREBLE_HZ, 1)) * np.log2(voice.pitch / MIDDLE_PITCH)
    level = PUFF_LEVEL * amplitude(-MELLOWING * octaves)
    return np.asarray(level * s / (peak**2 + GLOTTAL_WIDTH * peak * s + s**2))
