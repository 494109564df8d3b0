"""The sound device. It may be missing, hang, go away and come back, and nothing waits for it."""

import os
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import miniaudio
import numpy as np

from hovercab.sound.samples import RATE, Mono, Stereo, frames_in, resampled, silence

BLOCK_MILLISECONDS = 40  # shorter blocks drop out more, and longer ones make the jets lag
BLOCKS_IN_DEVICE = 2
DRAIN_SECONDS = 0.2  # until what the device has taken is heard
LONGEST_CLOSING = 0.3
LONGEST_STALL = 5.0  # a wireless device takes seconds to wake
WATCH_SECONDS, RETRY_SECONDS = 0.1, 1.0
MOST_HUNG_DEVICES = 8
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
    """The sound device, which is opened anew whenever it has stopped asking for sound.

    It calls `mix(frames)` for each block, `failed(error)` if that raises, and `is_back()` before
    the first block after a gap. `missing` is set from the first time that there was no device.
    """

    def __init__(
        self,
        mix: Callable[[int], Stereo],
        failed: Callable[[Exception], object],
        is_back: Callable[[], object] = lambda: None,
    ) -> None:
        self.missing = Event()
        self._mix, self._failed, self._is_back = mix, failed, is_back
        self._backends = BACKENDS
        self._closing = Event()
        self._last_asked = 0.0
        self._keeper = Thread(target=self._keep_a_device, name="sound keeper", daemon=True)
        self._keeper.start()

    def close(self) -> None:
        self._closing.set()
        self._keeper.join(LONGEST_CLOSING)

    def _keep_a_device(self) -> None:
        # Any call into a driver can hang, so each device has a thread that can be left behind.
        threads: list[Thread] = []
        while not self._closing.is_set():
            threads = [thread for thread in threads if thread.is_alive()]
            if len(threads) < MOST_HUNG_DEVICES:
                given_up, self._last_asked = Event(), time.monotonic()
                threads.append(thread := Thread(target=self._play, args=[given_up], daemon=True))
                thread.start()
                while thread.is_alive() and time.monotonic() - self._last_asked < LONGEST_STALL:
                    if self._closing.wait(WATCH_SECONDS):
                        break
                given_up.set()
                thread.join(LONGEST_CLOSING)
            self.missing.set()
            self._closing.wait(RETRY_SECONDS)

    def _play(self, given_up: Event) -> None:
        for backend in self._backends:
            with (
                suppress(miniaudio.MiniaudioError),
                miniaudio.PlaybackDevice(
                    output_format=miniaudio.SampleFormat.FLOAT32,
                    sample_rate=RATE,
                    buffersize_msec=BLOCK_MILLISECONDS,
                    callback_periods=BLOCKS_IN_DEVICE,
                    backends=[backend],
                    app_name="Hover Cab",
                ) as device,
            ):
                # Keep to it: while a sound server restarts, ALSA would take the card from it.
                self._backends = [backend]
                blocks = self._blocks(given_up)
                next(blocks)
                device.start(blocks)
                # miniaudio drops the blocks when a device stops, even if it then starts again.
                while device.running and not given_up.wait(WATCH_SECONDS):
                    pass
                return

    def _blocks(self, given_up: Event) -> Generator[bytes, int, None]:
        frames = yield b""
        if self.missing.is_set():
            self._is_back()
        while not given_up.is_set():
            self._last_asked = time.monotonic()
            try:
                block = self._mix(frames)
            except Exception as error:  # cffi would only print it, and the sound would end
                self._failed(error)
                block = silence(frames)
            frames = yield block.T.tobytes()
        while True:  # ending would tell miniaudio that the device need not be stopped
            yield b""


def play_once(samples: Mono, rate: int) -> None:
    """Play one sound, and return when it has been heard. Raises NoSoundDeviceError."""
    rest = np.pad(resampled(samples, rate).clip(-1, 1), (0, frames_in(DRAIN_SECONDS)))
    errors: list[Exception] = []

    def mix(frames: int) -> Stereo:
        nonlocal rest
        block, piece = silence(frames), rest[:frames]
        block[:, : len(piece)] = piece
        rest = rest[frames:]
        return block

    with _drivers_silenced(), closing(Output(mix, errors.append)) as output:
        while len(rest):
            if errors or output.missing.is_set():
                raise errors[0] if errors else NoSoundDeviceError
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
