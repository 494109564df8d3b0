"""Stands in for miniaudio in the processes that tests start, so that no real device is opened.

FAKE_DEVICE says how it behaves, and what it plays is added to the file FAKE_TAPE.
"""

import os
import time
from enum import Enum
from itertools import count
from pathlib import Path
from threading import Event, Thread

Backend = Enum("Backend", "ALSA NULL")
SampleFormat = Enum("SampleFormat", "FLOAT32")
BEHAVIOUR, TAPE = os.environ["FAKE_DEVICE"], Path(os.environ["FAKE_TAPE"])
PLUG, ATTEMPTS = TAPE.with_name("plug"), count()


def __getattr__(name):
    """The decoders, which these tests never call."""
    if name.startswith("_"):
        raise AttributeError(name)


class MiniaudioError(Exception):
    pass


def get_enabled_backends():
    return set(Backend)


class PlaybackDevice:
    def __init__(self, sample_rate, buffersize_msec, **_):
        os.write(2, b"ALSA lib: cannot find card '0'\n")
        is_missing = BEHAVIOUR == "missing" or (BEHAVIOUR == "comes late" and not PLUG.exists())
        TAPE.touch()
        self.is_first = not next(ATTEMPTS)
        if is_missing:
            raise MiniaudioError
        if BEHAVIOUR == "hangs" or (BEHAVIOUR == "hangs once" and self.is_first):
            Event().wait()
        self.frames, self.seconds = sample_rate * buffersize_msec // 1000, buffersize_msec / 1000

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def start(self, blocks):
        self.running = True
        Thread(target=self._play, args=(blocks,), daemon=True).start()

    def _play(self, blocks):
        with TAPE.open("ab", buffering=0) as tape:
            if self.is_first and BEHAVIOUR in ("stops once", "stalls once"):
                blocks.send(self.frames)
                self.running = BEHAVIOUR == "stalls once"
                return
            while not (BEHAVIOUR == "goes away" and tape.tell()):
                tape.write(blocks.send(self.frames))
                time.sleep(self.seconds)
        os.write(2, b"ALSA lib: the device is gone\n")
