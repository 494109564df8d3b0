"""A backdrop's layer whose picture has frames."""

from math import ceil, floor

import numpy as np
from arcade.gl import Context

from components.units import SCREEN_WIDTH
from hovercab.art.edges import Edges
from hovercab.art.pen import channels
from hovercab.art.scenery.backdrops.layer_brush import REPEAT
from hovercab.art.scenery.backdrops.layers import VEIL
from hovercab.loading.looks.themes import Layer
from hovercab.loading.parsing.png import rgba_of
from hovercab.ui.drawing.quads import Batch, rectangle
from hovercab.ui.drawing.textures import texture


class Flipbook:
    """Is drawn straight from its PNG, so that a frame takes no more memory than it does there."""

    def __init__(self, context: Context, layer: Layer, scale: float, *, veiled: bool) -> None:
        assert layer.picture
        self._layer, self._picture = layer, layer.picture
        image = layer.picture.image
        self._frames = []
        for frame in np.hsplit(rgba_of(image.png), image.frames):
            pixels = frame.astype(np.float32)
            if veiled:
                pixels[..., :3] += (channels(VEIL[0]) - pixels[..., :3]) * VEIL[1]
            pixels[..., 3] *= layer.strength
            pixels[..., :3] *= pixels[..., 3:] / 255
            height, width, _ = frame.shape
            shrinks = layer.picture.height * scale < height  # pixel art stays crisp
            data = np.ascontiguousarray(pixels.round(), np.uint8)
            self._frames.append(texture(context, (width, height), data, smooth=shrinks))

    def frame(self, seconds: float) -> int:
        return int(seconds * self._picture.image.rate) % len(self._frames)

    def batches(self, edges: Edges, seconds: float) -> list[Batch]:
        """For what is seen of its plane. It comes round again as a still picture does."""
        layer, width = self._layer, self._picture.width
        left, top = layer.x - width / 2, layer.y - self._picture.height
        pitch = width if width >= SCREEN_WIDTH else REPEAT
        rounds = range(floor((edges[0] - left) / pitch), ceil((edges[2] - left) / pitch))
        boxes = ((left + n * pitch, top, left + n * pitch + width, layer.y) for n in rounds)
        vertices = b"".join(rectangle(box, (0, 0, 1, 1)) for box in boxes)
        return [Batch(vertices, self._frames[self.frame(seconds)])]
