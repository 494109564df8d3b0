"""In a large field: where on the screen the scenery's moving things are."""

from collections.abc import Sequence

import numpy as np

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.ambience.living import PICTURE, Poses, X, Y
from hovercab.art.scenery.backdrops.layer_brush import REPEAT
from hovercab.art.scenery.backdrops.planes import USUAL_DEPTHS
from hovercab.loading.looks.life import Life

WEATHER_HEIGHT = 280  # what is spread over so much is all around the craft
SKY_ENDS = 220  # what keeps above this comes round again as the camera climbs
# Where the round of a thing that leaves the screen begins, and how long it is.
ACROSS = (SCREEN_WIDTH - REPEAT) / 2, REPEAT
DOWN = -60, SCREEN_HEIGHT + 120
NEVER = -20_000, 40_000


class Parallax:
    """Spreads weather that was laid out for one screen over a large field, by wrapping it."""

    def __init__(self, lives: Sequence[Life], rest: Point) -> None:
        self._rules = np.array([_rule(life, rest) for life in lives]).reshape(-1, 4, 2)

    def on_screen(self, poses: Poses, camera: Point) -> Poses:
        rules = self._rules.take(poses[:, PICTURE].astype(np.intp), axis=0)
        rest, pace, start, length = rules.swapaxes(0, 1)
        moved = poses[:, X : Y + 1] - (camera - rest) * pace
        poses[:, X : Y + 1] = start + (moved - start) % length
        return poses


def _rule(life: Life, rest: Point) -> list[Point]:
    """For x and y: the camera's place of rest, the share of its way, and the round."""
    if life.is_fixed:
        return [(0, 0), (1, 1), *zip(NEVER, NEVER, strict=True)]
    wide = life.width > SCREEN_WIDTH or (life.on == "sea" and life.width == SCREEN_WIDTH)
    across = (life.x, life.width) if wide else ACROSS
    if life.on == "sea":
        return [(0, 0), (1, 1), *zip(across, NEVER, strict=True)]
    is_weather = life.height >= WEATHER_HEIGHT
    pace = 1 / (life.depth or (1 if is_weather else USUAL_DEPTHS[1]))
    up_high = life.y + life.height <= SKY_ENDS
    down = (life.y, life.height) if is_weather else DOWN if up_high else NEVER
    return [rest, (pace, pace), *zip(across, down, strict=True)]
