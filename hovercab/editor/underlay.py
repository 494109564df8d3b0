"""A picture of the user's, to trace and to measure. It is no part of the shift."""

import warnings
from pathlib import Path

import numpy as np

from components.base import Value
from hovercab.art.edges import Edges
from hovercab.art.pen import Rgba
from hovercab.loading.diagnostics import refusal

SUFFIXES = ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"
MOST_PIXELS = 80_000_000
KEPT_SIZE = 1400, 1000


class Underlay(Value, eq=False):
    """A picture of the author's, and where it lies under the field."""

    pixels: Rgba
    x: float
    y: float
    width: float
    strength: float = 70  # per cent

    @property
    def place(self) -> Edges:
        rows, columns, _ = self.pixels.shape
        return self.x, self.y, self.x + self.width, self.y + self.width * rows / columns


def load_underlay(path: Path, field_width: float, field_height: float) -> Underlay:
    """As large as fits the field, and standing on its bottom. Or a ContentError."""
    from PIL import Image, ImageOps  # most who edit have no use for it

    too_large = refusal(path, f"too large: the limit is {MOST_PIXELS // 10**6} million pixels")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["PNG", "JPEG", "GIF", "BMP", "WEBP"]) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.thumbnail(KEPT_SIZE)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        reason = error.strerror if isinstance(error, OSError) else None
        why = reason or "it is no PNG, JPEG, GIF, BMP or WebP picture"
        raise refusal(path, f"cannot be read: {why}") from error
    scale = min(field_width / upright.width, field_height / upright.height)
    width, height = round(upright.width * scale), round(upright.height * scale)
    x, y = (field_width - width) // 2, field_height - height
    return Underlay(pixels=np.array(upright), x=x, y=y, width=max(width, 1))
