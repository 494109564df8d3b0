"""What the mixer reads from. Reading happens on the audio thread, so it never waits."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from typing import Protocol
from weakref import ref

import numpy as np

from hovercab.sound.samples import Kept, Mono, Stereo, silence

PIECES_AHEAD = 3


class Source(Protocol):
    """Anything that the mixer can read samples from."""

    @property
    def finished(self) -> bool: ...

    def read(self, frames: int) -> Mono | Stereo:
        """The next samples: fewer than were asked for, if there are no more."""


class Once:
    """Samples that are played from start to end."""

    def __init__(self, samples: Mono) -> None:
        self._rest = samples

    @property
    def finished(self) -> bool:
        return not len(self._rest)

    def read(self, frames: int) -> Mono:
        piece, self._rest = self._rest[:frames], self._rest[frames:]
        return piece


class Loop:
    """Samples that are played round and round."""

    finished = False

    def __init__(self, samples: Mono | Kept) -> None:
        self._samples = samples
        self._position = 0

    def read(self, frames: int) -> Mono:
        start = self._position
        self._position = (self._position + frames) % len(self._samples)
        places = np.arange(start, start + frames)
        return self._samples.take(places, mode="wrap").astype(np.float32)


class Stream:
    """Music, whose pieces are made a little ahead by an executor with one worker."""

    def __init__(self, pieces: Iterator[Stereo], worker: Executor) -> None:
        self.finished = False
        self._pieces, self._worker = pieces, worker
        self._coming = deque(self._order() for _ in range(PIECES_AHEAD))
        self._rest = silence(0)

    def read(self, frames: int) -> Stereo:
        while self._rest.shape[1] < frames and not self.finished and self._coming[0].done():
            piece = self._coming.popleft().result()
            if piece is None:
                self.finished = True
            else:
                self._rest = np.hstack([self._rest, piece])
                self._coming.append(self._order())
        piece, self._rest = self._rest[:, :frames], self._rest[:, frames:]
        return piece

    def _order(self) -> Future[Stereo | None]:
        stream = ref(self)  # a tune that is dropped in the meantime must not hold up the next
        return self._worker.submit(lambda: next(s._pieces, None) if (s := stream()) else None)
