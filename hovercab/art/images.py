"""A mod's own pictures, painted."""

from __future__ import annotations

import numpy as np
from msgspec.structs import replace

from components.shapes import Picture, Shape
from hovercab.art import skia
from hovercab.heap import shift_cache
from hovercab.loading.parsing.png import rgba_of


def paint_picture(canvas: skia.Canvas, picture: Picture, alpha: float = 1.0) -> None:
    """With all of its frame: what is too faint to be solid may reach out of its box."""
    image = _frames(picture.image.png, picture.image.frames)[picture.frame]
    box = skia.Rect(*_placed(picture, 0, 0, image.width(), image.height()))
    if box.width() >= image.width() and box.height() >= image.height():  # pixel art stays crisp
        sampling = skia.SamplingOptions()
    else:
        sampling = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kLinear)
    canvas.drawImageRect(image, box, sampling, skia.Paint(Alphaf=alpha))


def seen_edges(picture: Picture) -> tuple[float, float, float, float]:
    """Of all that is not quite clear, in any frame."""
    return _placed(picture, *_seen_pixels(picture.image.png, picture.image.frames))


def _placed(picture: Picture, *edges: int) -> tuple[float, float, float, float]:
    left, top, right, bottom = picture.window
    x1, x2 = (picture.x + (x - left) * picture.width / (right - left) for x in edges[::2])
    y1, y2 = (picture.y + (y - top) * picture.height / (bottom - top) for y in edges[1::2])
    return x1, y1, x2, y2


@shift_cache(16)
def _seen_pixels(png: bytes, frames: int) -> tuple[int, int, int, int]:
    seen = np.any(np.hsplit(rgba_of(png)[..., 3], frames), axis=0)
    xs, ys = (np.flatnonzero(seen.any(axis=axis)) for axis in (0, 1))
    return int(xs[0]), int(ys[0]), int(xs[-1]) + 1, int(ys[-1]) + 1


def animated(shapes: tuple[Shape, ...], seconds: float) -> tuple[Shape, ...]:
    """With their picture, which comes first, at the frame for this time."""
    if shapes and isinstance(picture := shapes[0].outline, Picture) and picture.image.frames > 1:
        return _at_frame(shapes, int(seconds * picture.image.rate) % picture.image.frames)
    return shapes


@shift_cache(512)
def _at_frame(shapes: tuple[Shape, ...], frame: int) -> tuple[Shape, ...]:
    return replace(shapes[0], outline=replace(shapes[0].outline, frame=frame)), *shapes[1:]


@shift_cache(16)
def _frames(png: bytes, count: int) -> list[skia.Image]:
    return [
        skia.Image.fromarray(
            np.ascontiguousarray(frame), skia.kRGBA_8888_ColorType, skia.kUnpremul_AlphaType
        )
        for frame in np.hsplit(rgba_of(png), count)
    ]
