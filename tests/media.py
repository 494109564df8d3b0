"""Picture and sound files, written byte by byte, and a mod that has some."""

import re
import struct
import zlib

import numpy as np

from tests.helpers import ROOT, write_mod

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
PASSES = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)
SAUCER = ("...####...", "##########", "##########", "..#....#..")
SHIFT = """name Saucer
theme mine
craft saucer
pad 1 40 300 140
pad 2 300 300 140
riders 1>2:alien 2>up:alien
when TookOff do sound putt
"""


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(samples, kind=RGBA, bits=8, interlaced=False, size=None, **chunks):
    """`samples` are by row, column and channel."""
    rows = b""
    for x, y, across, down in PASSES if interlaced else [(0, 0, 1, 1)]:
        for row in filter(len, samples[y::down, x::across]):
            digits = row.reshape(-1, 1).astype(int) >> np.arange(bits)[::-1] & 1
            rows += b"\0" + np.packbits(digits).tobytes()
    header = struct.pack(">IIBBBBB", *(size or samples.shape[1::-1]), bits, kind, 0, 0, interlaced)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(k.encode(), v) for k, v in parts.items())


def pixels(rows, scale=1, margin=0):
    solid = np.array([[c == "#" for c in row] for row in rows])
    return np.pad(solid.repeat(scale, 0).repeat(scale, 1), margin)


def drawn(solid, colour=(255, 0, 255)):
    return png(solid[..., None] * np.array([*colour, 255]))


def wav(seconds=0.5, rate=22050, bits=16, channels=1, floats=False):
    """A tone of 440 Hz, at half of the range."""
    tone = 0.5 * np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * 440 / rate).repeat(channels)
    if floats:
        data = tone.astype(f"<f{bits // 8}").tobytes()
    else:
        whole = (tone * 2 ** (bits - 1) + 128 * (bits == 8)).astype("<i4")
        data = whole.view(np.uint8).reshape(-1, 4)[:, : bits // 8].tobytes()
    frame = channels * bits // 8
    form = struct.pack(
        "<IHHIIHH", 16, 3 if floats else 1, channels, rate, rate * frame, frame, bits
    )
    body = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


def write_files(folder, files):
    write_mod(folder, {name: it for name, it in files.items() if isinstance(it, str)})
    for name, data in files.items():
        if isinstance(data, bytes):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(data)
    return folder


def manuals_mod(folder, changes=None):
    """The manual's example."""
    manual = (ROOT / "docs" / "mods.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```toml\n# (\S+)\n(.*?)```", manual, re.DOTALL)) | {
        "shifts/a.txt": SHIFT,
        "pictures/saucer.png": drawn(pixels(SAUCER, 3, margin=5)),
        "pictures/alien.png": drawn(pixels([".#.", "###", "#.#"], 8), (0, 255, 0)),
        "pictures/hills.png": drawn(pixels(["..#.", ".###"], 20), (200, 90, 0)),
        **{f"sounds/{name}.wav": wav(0.2, 8000, 8) for name in ("putt", "hey", "two", "song")},
    }
    return write_files(folder, files | (changes or {}))
