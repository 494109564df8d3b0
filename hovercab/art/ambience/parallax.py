"""In a large field: where on the screen the scenery's moving things are."""

from typing import NamedTuple

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.scenery.backdrops.layer_brush import REPEAT
from hovercab.art.scenery.backdrops.planes import USUAL_DEPTHS
from hovercab.loading.looks.life import Life

WEATHER_HEIGHT = 280  # what is spread over so much is all around the craft
SKY_ENDS = 220  # what keeps above this comes round again as the camera climbs
# Where the round of a thing that leaves the screen begins, and how long it is.
ACROSS = (SCREEN_WIDTH - REPEAT) / 2, REPEAT
DOWN = -60, SCREEN_HEIGHT + 120
NEVER = -20_000, 40_000


class Parallax(NamedTuple):
    """How a life moves as the camera does. By default, as the field does."""

    rest: Point = (0, 0)  # of the camera
    pace: float = 1.0
    rounds: tuple[Point, Point] = NEVER, NEVER  # across and down


def parallax_of(life: Life, rest: Point) -> Parallax:
    """Spreads weather that was laid out for one screen over a large field, by wrapping it."""
    if life.is_fixed:
        return Parallax()
    wide = life.width > SCREEN_WIDTH or (life.on == "sea" and life.width == SCREEN_WIDTH)
    across = (life.x, life.width) if wide else ACROSS
    if life.on == "sea":
        return Parallax(rounds=(across, NEVER))
    is_weather = life.height >= WEATHER_HEIGHT
    pace = 1 / (life.depth or (1 if is_weather else USUAL_DEPTHS[1]))
    up_high = life.y + life.height <= SKY_ENDS
    down = (life.y, life.height) if is_weather else DOWN if up_high else NEVER
    return Parallax(rest, pace, (across, down))
