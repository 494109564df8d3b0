"""The masks of a craft that leans: one for each degree, made once."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, copysign, cos, radians, sin, tau

import numpy as np
from msgspec.structs import replace

from components.airframes import Tilt
from components.flight import Body
from components.mask import Bitmap, Poses
from components.shapes import Outline, Oval, Picture, Point, Polygon, Shape
from systems.shared.pixels import soles
from systems.shared.raster import Pixels, extent, pack, picture_pixels, rasterize

OVAL_CORNERS = 32


def leant(point: Point, body: Body, tilt: Tilt) -> Point:
    """Where a point of a craft is as it leans over its lower foot. Both count from its corner."""
    foot = body.width / 2 + copysign(tilt.stance, tilt.angle)
    angle = radians(tilt.angle)
    x, y = point[0] - foot, point[1] - body.height
    return foot + x * cos(angle) - y * sin(angle), body.height + x * sin(angle) + y * cos(angle)


def fit_tilt(tilt: Tilt, body: Body, solid: Sequence[Shape], level: Poses) -> None:
    feet = soles(level.right_on_legs) or (0.0, body.width)
    tilt.stance = max(abs(foot - body.width / 2) for foot in feet)
    poses = _leaning_poses(tuple(solid), body.width, body.height, tilt.stance, tilt.degrees)
    tilt.poses = (*poses[: tilt.degrees], replace(level), *poses[tilt.degrees :])


@lru_cache(maxsize=32)  # each spawn line that changes a field assembles its blueprint anew
def _leaning_poses(
    solid: tuple[Shape, ...], width: float, height: float, stance: float, degrees: int
) -> tuple[Poses, ...]:
    """For each angle but 0."""
    body = Body(width=width, height=height)
    tilt = Tilt(stance=stance, degrees=degrees)
    margin = ceil((body.width + body.height) * sin(radians(tilt.degrees))) + 1
    size = ceil(body.width) + 2 * margin, ceil(body.height) + 2 * margin

    def turned(shapes: list[Shape], angle: int) -> Pixels:
        at = replace(tilt, angle=angle)
        outlines = (
            Polygon(corners=tuple(leant(point, body, at) for point in _corners(shape.outline)))
            for shape in shapes
            if not isinstance(shape.outline, Picture)
        )
        pixels = rasterize(outlines, -margin, -margin, *size)
        for shape in shapes:
            if isinstance(shape.outline, Picture):
                pixels |= _leant_picture(shape.outline, body, at, margin, size)
        return pixels

    def bitmap(pixels: Pixels) -> Bitmap:
        return replace(pack(pixels), margin=margin)

    angles = [angle for angle in range(-degrees, degrees + 1) if angle]
    legs = [shape for shape in solid if shape.part == "legs"]
    hull = {angle: turned([s for s in solid if s.part != "legs"], angle) for angle in angles}
    whole = {angle: hull[angle] | turned(legs, angle) for angle in angles}
    return tuple(
        Poses(
            right=bitmap(hull[angle]),
            left=bitmap(hull[-angle][:, ::-1]),
            right_on_legs=bitmap(whole[angle]),
            left_on_legs=bitmap(whole[-angle][:, ::-1]),
        )
        for angle in angles
    )


def _leant_picture(
    picture: Picture, body: Body, tilt: Tilt, margin: int, size: tuple[int, int]
) -> Pixels:
    """Each pixel is the one that its middle was, before the craft leant."""
    (x, y), angle = leant((picture.x, picture.y), body, tilt), radians(tilt.angle)
    xs = np.arange(size[0]) + 0.5 - margin - x
    ys = np.arange(size[1])[:, None] + 0.5 - margin - y
    padded = np.pad(picture_pixels(picture), 1)
    places = ys * cos(angle) - xs * sin(angle), xs * cos(angle) + ys * sin(angle)
    rows, columns = (
        np.clip(np.floor(place).astype(np.intp) + 1, 0, count - 1)
        for place, count in zip(places, padded.shape, strict=True)
    )
    pixels: Pixels = padded[rows, columns]
    return pixels


def _corners(outline: Outline) -> tuple[Point, ...]:
    if isinstance(outline, Polygon):
        return outline.corners
    left, top, right, bottom = extent(outline)
    if not isinstance(outline, Oval):
        return (left, top), (right, top), (right, bottom), (left, bottom)
    turns = (tau * n / OVAL_CORNERS for n in range(OVAL_CORNERS))
    wide, high = outline.width / 2, outline.height / 2
    return tuple((left + wide * (1 + cos(a)), top + high * (1 + sin(a))) for a in turns)
