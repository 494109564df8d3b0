"""Plays a tune piece by piece, so that no more than a few seconds of it are ever in memory."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

import numpy as np

from hovercab.loading.sound.score import Note, Part, Tune
from hovercab.sound.reverb import PIECE, Reverb
from hovercab.sound.samples import Kept, Mono, Stereo, frames_in, panned
from hovercab.sound.synthesis import hertz_of, render

MOST_KEPT_BYTES = 2 * 2**20
INAUDIBLE = 0.001
FOURTH, OCTAVE = 5, 12  # semitones
LEFT_AND_RIGHT, INTO_ROOM = slice(0, 2), 2  # the rows of the tape


def perform(tune: Tune) -> Iterator[Stereo]:
    """A tune that loops has no join: its notes start over, while the last ones ring on."""
    notes, reverb = _Notes(), Reverb(tune.room)
    # The pieces to come, by their first frames, with all the notes struck so far.
    tape = defaultdict[int, Stereo](lambda: np.zeros((3, PIECE), np.float32))
    cues = _cues(tune)
    cue = next(cues, None)
    for now in count(0, PIECE):
        while cue and cue[0] < now + PIECE:
            frame, part, note = cue
            _add(tape, frame, notes.samples(part, note), _gains(part, note))
            cue = next(cues, None)
        piece = tape[now]
        del tape[now]
        sound = (piece[LEFT_AND_RIGHT] + reverb.answer(piece[INTO_ROOM])) * tune.volume
        if not (cue or any(map(np.any, tape.values())) or np.abs(sound).max() > INAUDIBLE):
            return
        yield sound


def _cues(tune: Tune) -> Iterator[tuple[int, Part, Note]]:
    notes = [(frames_in(note.start), part, note) for part in tune.parts for note in part.notes]
    notes.sort(key=lambda cue: cue[0])
    for start in count(0, frames_in(tune.seconds)) if tune.loop and notes else [0]:
        for frame, part, note in notes:
            yield start + frame, part, note


def _gains(part: Part, note: Note) -> Stereo:
    # Each note of the scale has a seat of its own, which opens a chord from left to right.
    seat = 0 if note.pitch is None else note.pitch * FOURTH % OCTAVE / ((OCTAVE - 1) / 2) - 1
    pan = min(max(part.pan + part.spread * seat, -1), 1)
    return np.vstack([panned(pan), part.reverb], dtype=np.float32) * (part.volume * note.force)


def _add(tape: dict[int, Stereo], frame: int, samples: Mono, gains: Stereo) -> None:
    for start in range(frame - frame % PIECE, frame + len(samples), PIECE):
        part = samples[max(start - frame, 0) : start + PIECE - frame]
        tape[start][:, max(frame - start, 0) :][:, : len(part)] += part * gains


class _Notes:
    """A cache of rendered notes. It keeps the first: in a loop, the latest are the least use."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, int | None, int], Kept] = {}
        self._bytes = 0

    def samples(self, part: Part, note: Note) -> Mono:
        key = part.name, note.pitch, 0 if note.pitch is None else round(note.length * 1000)
        if key in self._kept:
            return self._kept[key].astype(np.float32)
        if note.pitch is None:
            samples = render(part.instrument, seconds=part.instrument.seconds)
        else:
            samples = render(part.instrument, hertz_of(note.pitch), note.length)
        kept = samples.astype(np.float16)
        if self._bytes + kept.nbytes <= MOST_KEPT_BYTES:
            self._kept[key] = kept
            self._bytes += kept.nbytes
        return kept.astype(np.float32)
