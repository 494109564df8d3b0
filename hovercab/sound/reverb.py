"""A room, as the noise that it answers a clap with."""

import numpy as np

from hovercab.loading.sound.tunes import LONGEST_ROOM
from hovercab.sound.samples import RATE, Mono, Stereo, frames_in, silence

SPAN = 2**17  # a piece and the longest room's answer fit in this, and it transforms quickly
PIECE = SPAN - frames_in(LONGEST_ROOM)
FIRST_ECHO = 0.02
DEPTH = 1000.0  # the answer falls by 60 dB
LOWEST, HIGHEST = 250.0, 4500.0  # bass would turn to mud in it, and treble to hiss


class Reverb:
    """The echo of a room, added to sound that comes a piece at a time."""

    def __init__(self, seconds: float) -> None:
        length = frames_in(seconds)
        time = np.arange(length, dtype=np.float32) / RATE
        # Each ear gets noise of its own, which is what makes the room sound wide.
        noise = np.random.default_rng(0).standard_normal((2, length), np.float32)
        clap = noise * DEPTH ** (-time / seconds) * (time > FIRST_ECHO)
        hertz = np.fft.rfftfreq(SPAN, 1 / RATE).astype(np.float32)
        colour = hertz**2 / (hertz**2 + LOWEST**2) / (1 + (hertz / HIGHEST) ** 2)
        unit = clap / np.linalg.norm(clap, axis=1, keepdims=True)
        self._spectra = [np.fft.rfft(ear, SPAN) * colour for ear in unit]
        self._tail = silence(SPAN - PIECE)

    def answer(self, piece: Mono) -> Stereo:
        """What the room gives back during the next piece, earlier pieces' echoes included."""
        heard, answer = np.fft.rfft(piece, SPAN), silence(PIECE)
        for ear, spectrum in enumerate(self._spectra):  # in turn, which takes half the memory
            echoes = np.fft.irfft(heard * spectrum)
            echoes[: SPAN - PIECE] += self._tail[ear]
            answer[ear], self._tail[ear] = echoes[:PIECE], echoes[PIECE:]
        return answer
