"""The backdrop of a large field: planes, each of which moves by 1/depth of the camera."""

from __future__ import annotations

from itertools import groupby

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Stages, atop, fill
from hovercab.art.scenery.backdrops.layers import VEIL, paint_layer, paint_sky
from hovercab.art.sprite import ROOM
from hovercab.loading.looks.themes import Layer, Theme
from hovercab.loading.shifts.description import Shift

SKY_DEPTH = 40.0
USUAL_DEPTHS = (14.0, 8.0, 5.0)  # of the land's layers, from the far ones to the nearest
IN_THE_SKY = ("sun", "glow", "rays", "stars", "planet", "clouds", "streaks", "overcast")
SEA_IN_VIEW = 40  # while the backdrop is at rest


def resting_place(shift: Shift) -> Point:
    """The camera's corner when the backdrop stands as in a shift of one screen: by the ground."""
    ground = shift.height if shift.sea is None else min(shift.height, shift.sea + SEA_IN_VIEW)
    return (shift.width - SCREEN_WIDTH) / 2, max(ground - SCREEN_HEIGHT, 0)


def depths_of(theme: Theme) -> list[float]:
    """Where a layer names none, sky is as far as the layer before it, and land comes nearer."""
    land = sum(layer.painter not in IN_THE_SKY for layer in theme.layers)
    depths, depth = [], SKY_DEPTH
    for layer in theme.layers:
        if layer.painter not in IN_THE_SKY:
            depth = min(depth, USUAL_DEPTHS[-min(land, len(USUAL_DEPTHS))])
            land -= 1
        depths.append(depth := layer.depth or depth)
    return depths


class Plane:
    """The backdrop's layers of one depth, recorded once so that any part can be painted."""

    def __init__(
        self, shift: Shift, depth: float, numbers: list[int], *, is_sky: bool, veiled: bool
    ) -> None:
        self.depth = depth
        self._rest = resting_place(shift)
        self._veiled = veiled
        self._sky = shift.theme if is_sky else None
        beyond = self._rest[0] / depth, self._rest[1] / depth
        layers = [shift.theme.layers[number] for number in numbers]
        self.animated: Layer | None = next((it for it in layers if it.is_animated), None)
        self._pictures = []
        for number in numbers:
            recorder = skia.PictureRecorder()
            canvas = recorder.beginRecording(skia.Rect(*ROOM))
            paint_layer(canvas, shift.theme, number, shift.name, beyond)
            self._pictures.append(recorder.finishRecordingAsPicture())

    def corner(self, x: float, y: float) -> Point:
        """Its point that is at the camera's corner, when that is here in the field."""
        return (x - self._rest[0]) / self.depth, (y - self._rest[1]) / self.depth

    def stages(self, canvas: skia.Canvas, edges: Edges) -> Stages:
        if self._sky:
            paint_sky(canvas, self._sky)
        for picture in self._pictures:
            yield
            canvas.drawPicture(picture)
        if self._veiled:
            canvas.drawPaint(atop(fill(*VEIL)))

    def sketch(self, canvas: skia.Canvas, edges: Edges) -> None:
        list(self.stages(canvas, edges))


def planes_of(shift: Shift, high_contrast: bool = False) -> list[Plane]:
    """The farthest first. That one has the sky, and so is opaque. An animated layer is alone."""
    depths = depths_of(shift.theme)
    keys = [(depths[n], it.is_animated and n + 1) for n, it in enumerate(shift.theme.layers)]
    groups = [(key[0], list(run)) for key, run in groupby(range(len(keys)), keys.__getitem__)]
    if not keys or keys[0][1]:
        groups.insert(0, (SKY_DEPTH, []))
    return [
        Plane(shift, depth, numbers, is_sky=index == 0, veiled=high_contrast)
        for index, (depth, numbers) in enumerate(groups)
    ]
