"""The sound device. It may be missing, go away or hang, and nothing here waits for it for long."""

import os
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Thread

import miniaudio  # type: ignore[import-untyped]
import numpy as np

from hovercab.sound.samples import RATE, Mono, Stereo, frames_in, resampled, silence

BLOCK_MILLISECONDS = 40  # shorter blocks drop out more, and longer ones make the jets lag
BLOCKS_IN_DEVICE = 2
DRAIN_SECONDS = 0.2  # until what the device has taken is heard
LONGEST_CLOSING = 0.3
LONGEST_STALL = 5.0
STDERR = 2
# Left to choose, miniaudio falls back on its null backend, which plays to nobody and says nothing.
BACKENDS = [
    backend
    for backend in miniaudio.Backend
    if backend in miniaudio.get_enabled_backends() and backend != miniaudio.Backend.NULL
]


class NoSoundDeviceError(Exception):
    """Nothing can be heard on this machine."""

    def __init__(self) -> None:
        super().__init__(
            "no sound device answers: connect one, or on Linux install and start PulseAudio or "
            "PipeWire (packages pulseaudio, or pipewire-pulse and libpulse0)"
        )


class Output:
    """Opens the device, which then calls `mix(frames)` for each block; or calls `if_none()`."""

    def __init__(self, mix: Callable[[int], Stereo], if_none: Callable[[], object]) -> None:
        self._mix, self._if_none = mix, if_none
        self._closing = Event()
        # Any call into a driver can hang, so a thread that can be left behind makes them all.
        self._keeper = Thread(target=self._keep_device, name="sound device", daemon=True)
        self._keeper.start()

    def close(self) -> None:
        self._closing.set()
        self._keeper.join(LONGEST_CLOSING)

    def _keep_device(self) -> None:
        blocks = self._blocks()
        next(blocks)
        try:
            with miniaudio.PlaybackDevice(
                output_format=miniaudio.SampleFormat.FLOAT32,
                sample_rate=RATE,
                buffersize_msec=BLOCK_MILLISECONDS,
                callback_periods=BLOCKS_IN_DEVICE,
                backends=BACKENDS,
                app_name="Hover Cab",
            ) as device:
                device.start(blocks)
                self._closing.wait()
        except miniaudio.MiniaudioError:
            self._if_none()

    def _blocks(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self._mix(frames).T.tobytes()


def play_once(samples: Mono, rate: int) -> None:
    """Play one sound, and return when it has been heard. Raises NoSoundDeviceError."""
    rest = np.pad(resampled(samples, rate).clip(-1, 1), (0, frames_in(DRAIN_SECONDS)))
    missing, last_asked = Event(), time.monotonic()

    def mix(frames: int) -> Stereo:
        nonlocal rest, last_asked
        block, piece = silence(frames), rest[:frames]
        block[:, : len(piece)] = piece
        rest, last_asked = rest[frames:], time.monotonic()
        return block

    with _drivers_silenced(), closing(Output(mix, missing.set)):
        while len(rest):
            if missing.is_set() or time.monotonic() - last_asked > LONGEST_STALL:
                raise NoSoundDeviceError
            time.sleep(BLOCK_MILLISECONDS / 1000)  # unlike a lock, Ctrl-C ends this on Windows too


@contextmanager
def _drivers_silenced() -> Iterator[None]:
    """ALSA and JACK print a screenful from C for each device that they do not find."""
    kept = os.dup(STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STDERR)
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)
