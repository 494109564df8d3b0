"""Recorded sounds: WAV, OGG, MP3 and FLAC files."""

from collections.abc import Iterator
from pathlib import Path

import miniaudio
import numpy as np
from numpy.typing import NDArray

from hovercab.loading.diagnostics import refusal
from hovercab.loading.parsing.text import bytes_of

MOST_BYTES = 50 * 2**20
LONGEST_MUSIC, LONGEST_EFFECT = 600, 30  # seconds
HIGHEST_RATE = 384_000
PIECE = 16_384  # frames
SIZE_UNKNOWN = 0x7FFF_0000  # a WAV that was written to a pipe claims this or more
LAST_PAGE = 4  # among the flags of an OGG's page
PADDING = 0.06  # seconds that an encoder may count, and the decoder skip
FLOATS = miniaudio.SampleFormat.FLOAT32
# By how a file starts. An MP3 may start with anything.
HEADER_READERS = {
    **dict.fromkeys((b"RIFF", b"RF64", b"riff"), miniaudio.wav_get_info),
    b"OggS": miniaudio.vorbis_get_info,
    b"fLaC": miniaudio.flac_get_info,
}
UNREADABLE = "it is damaged, or of another kind: save it as WAV (PCM), OGG (Vorbis), MP3 or FLAC"


class Recording:
    """A sound file, checked but not yet decoded. Making one may raise ContentError."""

    def __init__(self, path: Path) -> None:
        self._path, self._data = path, bytes_of(path, MOST_BYTES)
        if len(self._data) > MOST_BYTES:
            raise refusal(path, f"too large: the limit is {MOST_BYTES // 2**20} MB a sound")
        try:
            header = HEADER_READERS.get(self._data[:4], miniaudio.mp3_get_info)(self._data)
        except (miniaudio.MiniaudioError, ZeroDivisionError) as error:
            raise refusal(path, UNREADABLE) from error
        self.seconds: float = header.duration
        self._rate: int = header.sample_rate
        if self.seconds > LONGEST_MUSIC:
            raise refusal(path, f"too long: the limit is {LONGEST_MUSIC // 60} minutes a sound")
        if not 0 < self._rate <= HIGHEST_RATE:
            raise refusal(path, f"its rate is wrong: the limit is {HIGHEST_RATE:,} Hz")
        if next(self.pieces(1, self._rate), None) is None:
            raise refusal(path, "there is no sound in it: it is empty, or cut short")

    def check_whole(self) -> None:
        """One that is cut short still plays, so only `check` takes the time for this."""
        data, promised = self._data, int.from_bytes(self._data[4:8], "little")
        seconds = sum(piece.shape[1] for piece in self.pieces(1, self._rate)) / self._rate
        last_page = data[data.rfind(b"OggS") :]
        if (
            seconds < 0.99 * self.seconds - PADDING
            or (data[:4] == b"RIFF" and len(data) < promised < SIZE_UNKNOWN)
            or (data[:4] == b"OggS" and not int.from_bytes(last_page[5:6]) & LAST_PAGE)
        ):
            raise refusal(self._path, "it is damaged or cut short: save it again")

    def pieces(
        self, channels: int, rate: int, seconds: float = LONGEST_MUSIC
    ) -> Iterator[NDArray[np.float32]]:
        """A row for each channel. It ends after `seconds`, whatever its header has said."""
        left = round(seconds * rate)
        try:
            for piece in miniaudio.stream_memory(self._data, FLOATS, channels, rate, PIECE):
                samples = np.frombuffer(piece, np.float32).reshape(-1, channels).T[:, :left]
                yield np.nan_to_num(samples).clip(-1, 1)
                if (left := left - samples.shape[1]) <= 0:
                    return
        except miniaudio.MiniaudioError as error:
            raise refusal(self._path, UNREADABLE) from error
