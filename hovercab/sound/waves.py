"""The raw stuff of a layer: a tone or a noise, through a filter that may open or close."""

import numpy as np
from numpy.typing import NDArray

from hovercab.loading.sound.sounds import Layer, Wobble, points_of
from hovercab.sound.samples import RATE, Mono

HIGHEST_HARMONIC = 18_000.0  # well under half the rate, so nothing folds back as a whistle
TABLE_SIZE = 2**12
MOST_HARMONICS = 256
FILTER_ORDER = 2
SINE_POWER = 0.5


def tone(layer: Layer, hertz: float, progress: Mono, joined: bool) -> Mono:
    """`progress` has a value for each sample, from 0 to 1 along the layer's glide."""
    points = np.array(points_of(layer.pitch or hertz)) * layer.ratio
    index, between = _places(_pitches(layer, points, progress), joined)
    tables = (_table(layer, float(points.max()), cutoff) for cutoff in points_of(layer.lowpass))
    return _blend([table[index] + np.diff(table)[index] * between for table in tables], progress)


def noise(layer: Layer, progress: Mono, random: np.random.Generator) -> Mono:
    """Filtered as a whole spectrum, which also makes its end join its start."""
    frames = len(progress)
    spectrum = np.fft.rfft(random.standard_normal(frames, np.float32))
    hertz = np.fft.rfftfreq(frames, 1 / RATE)
    filtered = [
        np.fft.irfft(spectrum * _passed(hertz, layer.highpass, cutoff), frames)
        for cutoff in points_of(layer.lowpass)
    ]
    return _blend([_as_loud_as_a_sine(each) for each in filtered], progress)


def wobble(how: Wobble, frames: int) -> Mono:
    """A slow sine, nudged to a whole number of cycles so that it can loop."""
    rate, depth = how
    cycles = max(round(rate * frames / RATE), 1)
    angles = np.linspace(0, 2 * np.pi * cycles, frames, endpoint=False, dtype=np.float32)
    return np.asarray(depth * np.sin(angles), np.float32)


def flutter(how: Wobble, frames: int, random: np.random.Generator) -> Mono:
    """Gains that wander at random, and end where they began. Deep ones crackle."""
    rate, depth = how
    knots = np.exp(1.5 * depth * random.standard_normal(max(round(rate * frames / RATE), 2)))
    knots = np.append(knots, knots[0]) / np.sqrt(np.mean(knots**2))
    places = np.linspace(0, frames, len(knots))
    return np.asarray(np.interp(np.arange(frames), places, knots), np.float32)


def _pitches(layer: Layer, points: NDArray[np.float64], progress: Mono) -> Mono:
    pitch = np.full_like(progress, points[0])
    if len(points) > 1:
        pitch[:] = np.exp(np.interp(progress, np.linspace(0, 1, len(points)), np.log(points)))
    if layer.vibrato:
        pitch *= np.exp2(wobble(layer.vibrato, len(progress)) / 12)
    return pitch


def _places(pitch: Mono, joined: bool) -> tuple[NDArray[np.int64], Mono]:
    """For each sample, its place in a table, and how far it lies towards the next.

    All is done in place, since a long note's arrays take megabytes each.
    """
    place = pitch.astype(np.float64)
    place /= RATE
    place.cumsum(out=place)  # in cycles
    if joined:
        place *= max(round(place[-1]), 1) / place[-1]  # a loop must end as it began
    place *= TABLE_SIZE
    index = place.astype(np.int64)
    place -= index
    index &= TABLE_SIZE - 1
    return index, place.astype(np.float32)


def _table(layer: Layer, hertz: float, lowpass: float) -> Mono:
    """One cycle with only the harmonics that can be played, and its first sample once more."""
    number = np.arange(1.0, MOST_HARMONICS + 1)
    odd = number % 2
    heights = {
        "sine": 1.0 * (number == 1),
        "triangle": np.sin(number * np.pi / 2) / number**2,
        "square": odd / number,
        "saw": 1 / number,
    }[layer.wave]
    if layer.harmonics:
        heights = np.pad(layer.harmonics, (0, MOST_HARMONICS - len(layer.harmonics)))
    overtones = number * hertz
    heights *= _passed(overtones, layer.highpass, lowpass) * (overtones < HIGHEST_HARMONIC)
    cycle = np.fft.irfft(np.append(0, -0.5j * TABLE_SIZE * heights), TABLE_SIZE)
    return np.append(cycle, cycle[0]).astype(np.float32)


def _passed(hertz: NDArray[np.floating], highpass: float, lowpass: float) -> Mono:
    """How much of each frequency gets through. Phases are left alone, so results can be blended."""
    rising = (hertz / highpass) ** FILTER_ORDER
    falling = (hertz / lowpass) ** FILTER_ORDER
    return np.asarray(rising / np.hypot(1, rising) / np.hypot(1, falling), np.float32)


def _as_loud_as_a_sine(samples: NDArray[np.floating]) -> Mono:
    return np.asarray(samples * np.sqrt(SINE_POWER / np.mean(samples**2)), np.float32)


def _blend(versions: list[Mono], progress: Mono) -> Mono:
    """Fade from each version to the next. This moves a filter without a loop over samples."""
    if len(versions) == 1:
        return versions[0]
    place = progress * (len(versions) - 1)
    blended = np.zeros_like(progress)
    for number, version in enumerate(versions):
        blended += version * np.maximum(1 - np.abs(place - number), 0)
    return blended
