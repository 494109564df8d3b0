"""Gains that change without a jump, which would be heard as a click."""

import numpy as np

from hovercab.sound.samples import RATE, Stereo, frames_in, silence

CEILING = 0.95
LOOK_AHEAD = frames_in(0.005)
RECOVERY = frames_in(0.5)


class Fader:
    """A gain for each ear, which slides to where it is sent."""

    def __init__(self, gain: float | Stereo) -> None:
        self._gain = self._target = _for_both_ears(gain)
        self._step = 0.0

    @property
    def shut(self) -> bool:
        return not (self._gain.any() or self._target.any())

    def slide(self, target: float | Stereo, seconds: float) -> None:
        """`seconds` is for the whole way between 0 and 1, so it may be called in every frame."""
        self._target = _for_both_ears(target)
        self._step = 1 / (seconds * RATE)

    def gains(self, frames: int) -> Stereo:
        """The next gains: a column for each frame, or one for all while it stands still."""
        if self._gain is self._target:
            return self._gain
        reach = np.arange(1, frames + 1, dtype=np.float32) * self._step
        gains: Stereo = np.minimum(np.maximum(self._target, self._gain - reach), self._gain + reach)
        self._gain = self._target if (gains[:, -1:] == self._target).all() else gains[:, -1:]
        return gains


class Limiter:
    """A guard against clipping. It delays the sound a little, to turn it down before a peak."""

    def __init__(self) -> None:
        self._delayed = silence(LOOK_AHEAD)
        self._gain = 1.0

    def process(self, block: Stereo) -> Stereo:
        frames = block.shape[1]
        sound = np.hstack([self._delayed, block])
        self._delayed = sound[:, frames:]
        peaks = np.abs(sound).max(axis=0)
        if self._gain == 1 and peaks.max() <= CEILING:
            return sound[:, :frames]
        allowed = CEILING / np.maximum(peaks, CEILING, dtype=np.float64)
        gains = _rising_slowly(allowed[::-1], LOOK_AHEAD)[::-1][:frames]  # so falling slowly
        gains = _rising_slowly(np.append(self._gain, gains), RECOVERY)[1:]
        self._gain = round(float(gains[-1]), 9)
        return np.asarray(sound[:, :frames] * gains, np.float32)


def _rising_slowly(limits: np.ndarray, frames: int) -> np.ndarray:
    """The highest curve under `limits` that takes at least `frames` to rise by 1."""
    slope = np.arange(len(limits)) / frames
    return np.asarray(np.minimum.accumulate(limits - slope) + slope)


def _for_both_ears(gain: float | Stereo) -> Stereo:
    return np.full((2, 1), gain, np.float32)
