"""PNG files to pixels, however they were saved."""

from io import BytesIO
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from hovercab.loading.diagnostics import WordError

MOST_BYTES = 8 * 2**20
LONGEST_SIDE, MOST_PIXELS = 8192, 9_000_000
HALF_OPAQUE = 128
SIGNATURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
HEADER = Struct(">16xIIB")  # width, height, and the bits of a channel
DAMAGED = "it is damaged or cut short: save it again"


def size_of(png: bytes) -> tuple[int, int]:
    """By its header alone. Raises WordError if it is no PNG, or is too large to be decoded."""
    if len(png) > MOST_BYTES:
        raise WordError(f"too large: the limit is {MOST_BYTES // 2**20} MB a picture")
    if not png.startswith(SIGNATURE) or len(png) < HEADER.size:
        what = "a JPEG" if png.startswith(b"\xff\xd8") else "no PNG" if png else "empty"
        raise WordError(f"it is {what}, whatever its name says: save it as a PNG")
    width, height, _ = HEADER.unpack_from(png)
    if max(width, height) > LONGEST_SIDE or width * height > MOST_PIXELS:
        limit = f"{LONGEST_SIDE:,} a side and {MOST_PIXELS:,} in all"
        raise WordError(f"too large, at {width} × {height} pixels: the limit is {limit}")
    return width, height


def rgba_of(png: bytes) -> NDArray[np.uint8]:
    """By row, column and channel. Raises WordError."""
    from PIL import PngImagePlugin  # few mods have pictures

    size, (*_, bits) = size_of(png), HEADER.unpack_from(png)
    try:
        PngImagePlugin.PngImageFile(BytesIO(png)).verify()  # decoding skips the checksums
        image = PngImagePlugin.PngImageFile(BytesIO(png))
        if image.size != size:  # a second header would get round the limits
            raise WordError(DAMAGED)
        # Pillow clips 16 bits of grey, and matches a clear colour only if it has 8 bits.
        clear = image.info.pop("transparency", None) if image.mode != "P" else None
        clear = clear and 1 if bits == 1 else clear  # its versions give white as 1 or as 255
        if image.mode.startswith("I"):
            stored = np.asarray(image)[..., None]
            rgba = np.full((*stored.shape[:2], 4), 255, np.uint8)
            rgba[..., :3] = stored >> 8
        else:
            rgba = np.array(image.convert("RGBA"))
            stored = rgba[..., :3] >> max(0, 8 - bits)
            clear = clear if clear is None else np.array(clear) >> max(0, bits - 8)
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise WordError(DAMAGED) from error
    if clear is not None:
        rgba[(stored == clear).all(axis=2), 3] = 0
    return rgba


def solid_in(png: bytes) -> NDArray[np.bool_]:
    return rgba_of(png)[..., 3] >= HALF_OPAQUE
