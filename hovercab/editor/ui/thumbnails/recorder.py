"""Stands in for the Screen, and makes one sprite of what is put on it."""

from collections.abc import Sequence
from math import degrees

import numpy as np
import skia
from numpy.typing import NDArray

from components.shapes import Point
from components.units import CEILING
from hovercab.art.edges import Edges, overlap
from hovercab.art.sprite import Sprite
from hovercab.editor.checks.mistakes import NOWHERE
from hovercab.editor.geometry.figures import box_around
from hovercab.render.target import Rows, SpriteTarget
from hovercab.store.settings import Settings

ROOM = skia.Rect(-2000, -2000, 2000, 2000)


class Recorder(SpriteTarget):
    """The sprite's origin is this spot of the field."""

    settings = Settings()
    skips_the_ceiling = False  # which every flight has, with its gate

    def __init__(self, spot: Point) -> None:
        self._recorder = skia.PictureRecorder()
        self._boxes = list[Edges]()
        self._canvas = self._recorder.beginRecording(ROOM)
        self._canvas.translate(-spot[0], -spot[1])

    def put(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        *,
        angle: float = 0.0,
        wide: float = 1.0,
        tall: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        if x < NOWHERE / 2 or (self.skips_the_ceiling and y <= CEILING):
            return
        canvas = self._canvas
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(x, y)
            canvas.rotate(degrees(angle))
            canvas.scale(wide, tall)
            canvas.drawPicture(sprite.picture, None, skia.Paint(Alphaf=min(max(alpha, 0), 1)))
            self._boxes.append(tuple(canvas.getTotalMatrix().mapRect(skia.Rect(*sprite.edges))))

    def put_many(self, sprites: Sequence[Sprite], which: NDArray[np.intp], places: Rows) -> None:
        for index, (x, y, angle, wide, tall, *_, alpha) in zip(which, places.tolist(), strict=True):
            self.put(sprites[index], x, y, angle=angle, wide=wide, tall=tall, alpha=alpha)

    def finished(self, within: Edges) -> Sprite | None:
        picture = self._recorder.finishRecordingAsPicture()
        return Sprite(picture, overlap(box_around(self._boxes), within)) if self._boxes else None
