"""Stands in for miniaudio in the processes that tests start, so that no real device is opened.

FAKE_DEVICE says how it behaves, and what it plays is added to the file FAKE_TAPE.
"""

import os
import time
from enum import Enum
from pathlib import Path
from threading import Event, Thread

Backend = Enum("Backend", "ALSA NULL")
SampleFormat = Enum("SampleFormat", "FLOAT32")
BEHAVIOUR, TAPE = os.environ["FAKE_DEVICE"], Path(os.environ["FAKE_TAPE"])


class MiniaudioError(Exception):
    pass


def get_enabled_backends():
    return set(Backend)


class PlaybackDevice:
    def __init__(self, sample_rate, buffersize_msec, **_):
        os.write(2, b"ALSA lib: cannot find card '0'\n")
        TAPE.touch()
        if BEHAVIOUR == "missing":
            raise MiniaudioError
        if BEHAVIOUR == "hangs":
            Event().wait()
        self.frames, self.seconds = sample_rate * buffersize_msec // 1000, buffersize_msec / 1000

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def start(self, blocks):
        Thread(target=self._play, args=(blocks,), daemon=True).start()

    def _play(self, blocks):
        with TAPE.open("ab", buffering=0) as tape:
            while not (BEHAVIOUR == "goes away" and tape.tell()):
                tape.write(blocks.send(self.frames))
                time.sleep(self.seconds)
        os.write(2, b"ALSA lib: the device is gone\n")
