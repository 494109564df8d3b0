"""What sound is made of here, and the small things that every part does with it."""

from math import ceil, cos, pi, sin, sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 48_000
EDGE_SECONDS = 0.003  # a sound that starts or ends faster than this clicks

Mono: TypeAlias = NDArray[np.float32]
Stereo: TypeAlias = NDArray[np.float32]
"""Two rows of samples: left, then right."""
Kept: TypeAlias = NDArray[np.float16]
"""Mono in half the memory. What is lost lies over 65 dB below the sound, however quiet that is."""


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def silence(frames: int) -> Stereo:
    return np.zeros((2, frames), np.float32)


def panned(pan: float) -> Stereo:
    """A column of gains for a place from -1 (left) to 1 (right): equal power, and 1 at 0."""
    angle = (pan + 1) * pi / 4
    return sqrt(2) * np.array([[cos(angle)], [sin(angle)]], np.float32)


def with_soft_edges(samples: Mono) -> Mono:
    """The same sound, sure to start and end at zero."""
    count = np.arange(len(samples), dtype=np.float32)
    from_edge = np.minimum(count, count[::-1]) / frames_in(EDGE_SECONDS)
    return (samples * np.minimum(from_edge, 1)).astype(np.float32)


def resampled(samples: Mono, rate: int) -> Mono:
    """A sound of any rate at ours. Going by its spectrum adds no mirror images above its band."""
    # Whole seconds keep the ratio exact, and the silence keeps the end from ringing into the start.
    seconds = ceil(len(samples) / rate + 0.05)
    spectrum = np.fft.rfft(np.nan_to_num(samples, posinf=0, neginf=0), seconds * rate)
    stretched = np.fft.irfft(spectrum, seconds * RATE) * (RATE / rate)
    return with_soft_edges(stretched[: len(samples) * RATE // rate].astype(np.float32))
