"""The wind's push at this moment, shown on the ceiling."""

from components.resources import Wind
from components.shapes import Point
from components.units import CEILING, SCREEN_WIDTH, TOP
from hovercab.art.interface import marks
from hovercab.loading.shifts.description import Shift
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from systems.flight.blow import wind_at

CHEVRONS, WIND_FOR_A_CHEVRON = 5, 12.0
INSET = 52


def draw_wind_gauge(
    screen: SpriteTarget, now: FrameContext, shift: Shift, place: Point | None = None
) -> None:
    """In a large field, the ceiling is mostly out of sight, and it is given a `place`."""
    wind = now.world.resource(Wind)
    if not (wind.steady or wind.gust):
        return
    push = wind_at(now.world.clock.step, wind)
    inset = SCREEN_WIDTH - INSET if sum(shift.gate) <= SCREEN_WIDTH else INSET  # away from the gate
    x, y = place or (inset, (TOP + CEILING) / 2)
    side = -1 if push < 0 else 1
    screen.put(marks.wind_gauge(now.language.text("wind_gauge")), x, y)
    for index in range(CHEVRONS):
        lit = min(1.0, max(0.15, abs(push) / WIND_FOR_A_CHEVRON - index))
        screen.put(marks.chevron(), x + 18 + side * (index - 2) * 6.5, y, wide=side, alpha=lit)
