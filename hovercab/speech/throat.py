"""Puffs of air and of breath, each rung through the resonances of the mouth with one FFT."""

import numpy as np

from hovercab.loading.speech.voices import Voice
from hovercab.speech.mouth import BREATH, FORMANTS, MUFFLE, NASAL, VOICE, WIDTHS, Mouth
from hovercab.speech.signals import NOISE, PER_MS, RATE, Floats, Samples, Spectra, amplitude

PUFF = 512  # samples, in which a puff has died away
HERTZ = np.fft.rfftfreq(PUFF, 1 / RATE).astype(np.float32)
BLOCK = 64  # puffs at a time, which fit in the processor's cache
INAUDIBLE = 1e-3

UPPER_FORMANTS = ((3400, 250), (4400, 300))  # F4 and F5, with their widths
TUBE_HZ = 500  # a man's throat rings at the odd multiples of this
NASAL_HZ, NASAL_WIDTH = 270, 110
WIDENING = 0.2  # of the formants with pitch, lest they fall between a high voice's harmonics

GLOTTAL_PEAK = 1.1  # in multiples of the pitch
BUZZ_HZ = 250
COLOUR_HZ = (0, 300, 600, 1000, 1500, 2000, 3000, 4000, 5000, 6000, 8000)
PUFF_DB = (0, 0, 0, 1, 2, 3, 4, 3, 0, -4, -12)
BREATH_DB = (-30, -18, -10, -6, -4, -3, -3, -4, -7, -10, -16)
PUFF_LEVEL = 40
BREATH_MS = 4  # between puffs of breath

# A puff may fall between two samples; rounding that away would make the voice rough.
FINE_STEPS, LEAD = 16, 16
_DELAYS = np.exp(
    -2j * np.pi * np.outer(LEAD + np.arange(FINE_STEPS) / FINE_STEPS, HERTZ / RATE)
).astype(np.complex64)
_WINDOW = np.sin(np.linspace(0, np.pi, 2 * BREATH_MS * PER_MS, dtype=np.float32))
_BREATHS = np.fft.rfft(NOISE.reshape(-1, len(_WINDOW)) * _WINDOW, PUFF)


def add_voice(out: Samples, mouth: Mouth, pitch: Floats, voice: Voice) -> None:
    """A puff whenever the pitch has come full circle."""
    circles = np.cumsum(pitch) / 1000
    ms = np.interp(np.arange(1, circles[-1]), circles, np.arange(len(pitch)))
    poses, hertz = mouth.poses(ms), pitch[ms.astype(int)]
    poses[:, WIDTHS] += WIDENING * np.maximum(hertz - 100, 0)[:, None]
    evenness = np.sqrt(100 / hertz)  # more puffs a second must not be louder
    puffs = _puff(voice) * _DELAYS[(ms * PER_MS % 1 * FINE_STEPS).astype(int)]
    puffs += _breaths(len(ms), voice) * np.float32(voice.breath)
    _ring(out, ms, puffs, poses[:, VOICE] * evenness, poses, voice)


def add_breath(out: Samples, mouth: Mouth, voice: Voice) -> None:
    """The noise of an h, and of what follows p, t and k."""
    ms = np.arange(BREATH_MS, mouth.lengths.sum(), BREATH_MS)
    poses = mouth.poses(ms)
    _ring(out, ms - BREATH_MS, _breaths(len(ms), voice), poses[:, BREATH], poses, voice)


def _puff(voice: Voice) -> Spectra:
    peak = GLOTTAL_PEAK * voice.pitch
    if voice.buzz:
        shape = 100 / BUZZ_HZ / (1 + 1j * HERTZ / BUZZ_HZ)
    else:
        shape = 100j * HERTZ / peak**2 / _damping(HERTZ, peak, 1.4 * peak)
    return np.asarray(PUFF_LEVEL * shape * _colour(PUFF_DB, voice), np.complex64)


def _breaths(count: int, voice: Voice) -> Spectra:
    coloured = (_BREATHS * _colour(BREATH_DB, voice)).astype(np.complex64)
    return np.take(coloured, np.arange(count), axis=0, mode="wrap")


def _colour(decibels: tuple[float, ...], voice: Voice) -> Floats:
    return amplitude(np.interp(HERTZ / voice.formants, COLOUR_HZ, decibels))


def _ring(
    out: Samples, ms: Floats, puffs: Spectra, levels: Floats, poses: Floats, voice: Voice
) -> None:
    hertz = HERTZ / np.float32(voice.formants)  # a shorter throat is a man's on a stretched scale
    fixed = _fixed_resonances(hertz)
    heard = np.flatnonzero(levels > INAUDIBLE)
    for first in range(0, len(heard), BLOCK):
        rows = heard[first : first + BLOCK]
        spectra = puffs[rows] * fixed * _moving_resonances(hertz, poses[rows])
        waves = np.fft.irfft(spectra) * levels[rows, None].astype(np.float32)
        for start, wave in zip((ms[rows] * PER_MS).astype(int).tolist(), waves, strict=True):
            out[start : start + PUFF] += wave


def _moving_resonances(hertz: Floats, poses: Floats) -> Spectra:
    columns = poses.astype(np.float32).T[:, :, None]
    formants, widths = np.maximum(columns[FORMANTS], 100), np.maximum(columns[WIDTHS], 40)
    damping = _damping(hertz, formants, widths).prod(axis=0)
    damping *= 1 + 1j * (columns[MUFFLE] * (hertz / 1000))
    # The nose's zero hides its pole, until it moves onto the first formant and hides that.
    zero = NASAL_HZ + columns[NASAL] * (formants[0] - NASAL_HZ)
    return np.asarray(_damping(hertz, zero, NASAL_WIDTH) / damping)


def _fixed_resonances(hertz: Floats) -> Spectra:
    """The nose's pole, F4, F5, and the endless row above them, which lifts the treble."""
    tube = TUBE_HZ * np.arange(11, 31, 2, dtype=np.float32)[:, None]
    damping = _damping(hertz, tube, tube / 8).prod(axis=0)
    for formant, width in (*UPPER_FORMANTS, (NASAL_HZ, NASAL_WIDTH)):
        damping *= _damping(hertz, formant, width)
    beyond = np.exp(np.square(hertz / TUBE_HZ) / 60)  # all from the 16th on
    return np.asarray(beyond / damping)


def _damping(hertz: Floats, formant: Floats | float, width: Floats | float) -> Spectra:
    """What a resonance divides each frequency by."""
    real = 1 - np.square(hertz) * (1 / formant**2)
    damping = np.empty(real.shape, np.complex64)
    damping.real, damping.imag = real, hertz * (width / formant**2)
    return damping
