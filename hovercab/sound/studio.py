"""Sounds by name: finds their files, renders them, and hands them to the mixer."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import is_media
from hovercab.loading.sound.catalogue import Catalogue
from hovercab.loading.sound.recordings import LONGEST_EFFECT, Recording
from hovercab.sound.mixer import Mixer
from hovercab.sound.music import perform
from hovercab.sound.samples import RATE, Kept, Mono, Stereo, resampled, with_soft_edges
from hovercab.sound.sources import Stream
from hovercab.sound.synthesis import render

MOST_KEPT_SOUNDS = 48
VOICE_LOUDNESS = 0.13  # root mean square, pauses left out
RECORDED_MUSIC = 0.5  # a record fills the whole range, and the tunes leave room for the effects
PAUSE_BELOW = 0.02  # of the peak

_log = logging.getLogger(__name__)


class Studio:
    """What carries out the game's orders. A missing or faulty sound is logged, and is silent."""

    def __init__(self, catalogue: Catalogue, mixer: Mixer, worker: Executor) -> None:
        self._catalogue = catalogue
        self._mixer = mixer
        self._worker = worker
        self._kept = lru_cache(MOST_KEPT_SOUNDS)(self._to_keep)
        self._tune: str | None = None

    def prepare(self) -> None:
        """Render the effects now, so that none is late the first time.

        Not the loops, which are large and swell slowly. To have one rendered, set it to 0.
        """
        for name, path in list(self._catalogue.sounds.items())[:MOST_KEPT_SOUNDS]:
            with suppress(ContentError):  # it is told when the sound is asked for
                if is_media(path) or not self._catalogue.sound(name).loop:
                    self._kept(name)

    def use(self, folders: Sequence[Path]) -> None:
        catalogue = Catalogue(folders)
        if catalogue.stamp != self._catalogue.stamp:
            self._catalogue, self._tune = catalogue, ""  # so that any tune is begun anew
            self._kept.cache_clear()

    def effect(self, name: str, gain: float, pan: float) -> None:
        self._mixer.effect(with_soft_edges(self._samples_of(name)), gain, pan)  # a loop has none

    def loop(self, name: str, level: float, pan: float) -> None:
        self._mixer.loop(name, self._kept(name), level, pan)

    def voice(self, samples: Mono | Kept, rate: int, pan: float) -> None:
        speech = resampled(samples.astype(np.float32), rate)
        spoken = speech[np.abs(speech) > PAUSE_BELOW * np.abs(speech).max(initial=0)]
        if len(spoken):
            loudness = float(np.sqrt(np.mean(np.square(spoken, dtype=np.float64))))
            self._mixer.voice(speech * (VOICE_LOUDNESS / loudness), pan)

    def line(self, name: str, pan: float) -> None:
        self.voice(self._samples_of(name), RATE, pan)

    def music(self, name: str | None) -> None:
        if name != self._tune:
            self._tune = name
            self._mixer.music(None if name is None else Stream(self._pieces(name), self._worker))

    def jingle(self, name: str) -> None:
        self._mixer.jingle(Stream(self._pieces(name, once=True), self._worker))

    def hush(self) -> None:
        self._mixer.hush()

    def set_volumes(self, music: float, effects: float, voices: float) -> None:
        self._mixer.set_volumes(music, effects, voices)

    def _samples_of(self, name: str) -> Mono:
        return self._kept(name).astype(np.float32)

    def _to_keep(self, name: str) -> Kept:
        return self._render(name).astype(np.float16)

    def _render(self, name: str) -> Mono:
        try:
            if recording := self._catalogue.recording("sound", name):
                pieces = [piece[0] for piece in recording.pieces(1, RATE, LONGEST_EFFECT)]
                return np.concatenate([*pieces] or [np.zeros(1, np.float32)])
            return render(self._catalogue.sound(name))
        except ContentError as error:
            _tell(error)
            return np.zeros(1, np.float32)

    def _pieces(self, name: str, once: bool = False) -> Iterator[Stereo]:
        try:
            if recording := self._catalogue.recording("tune", name):
                yield from _played(recording, once)
                return
            tune = self._catalogue.tune(name)
            yield from perform(replace(tune, loop=tune.loop and not once))
        except ContentError as error:
            _tell(error)


def _played(recording: Recording, once: bool) -> Iterator[Stereo]:
    """Round and round, unless it is too short to give a sample at our rate."""
    again = True
    while again:
        again = False
        for piece in recording.pieces(2, RATE):
            again = not once
            yield piece * np.float32(RECORDED_MUSIC)


def _tell(error: ContentError) -> None:
    for mistake in error.mistakes:
        _log.warning("%s", mistake)
