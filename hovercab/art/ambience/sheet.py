"""A shift's moving pictures, baked one under another."""

from collections.abc import Sequence

import numpy as np

from hovercab.art.pen import Rgba
from hovercab.art.sprite import Sprite

TALLEST = 4000  # pixels; every graphics card takes this


def bake_sheet(pictures: Sequence[Sprite], scale: float) -> tuple[Rgba, list[tuple[float, ...]]]:
    """The pixels; and each picture's edges, in units and then as shares of the sheet."""
    if not pictures:
        return np.zeros((1, 1, 4), np.uint8), []
    scale = min(scale, TALLEST / sum(picture.height + 2 for picture in pictures))
    baked = [picture.bake(scale) for picture in pictures]
    width = max(pixels.shape[1] for pixels, _ in baked)
    height = sum(pixels.shape[0] for pixels, _ in baked)
    sheet, top = np.zeros((height, width, 4), np.uint8), 0
    slots: list[tuple[float, ...]] = []
    for pixels, edges in baked:
        bottom, right = top + pixels.shape[0], pixels.shape[1]
        sheet[top:bottom, :right] = pixels
        slots.append((*edges, 0, top / height, right / width, bottom / height))
        top = bottom
    return sheet, slots
