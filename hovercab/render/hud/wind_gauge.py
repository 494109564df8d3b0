"""The wind's push at this moment."""

from components.resources import Wind
from components.units import CEILING, SCREEN_WIDTH, TOP
from hovercab.art.edges import Edges
from hovercab.art.interface import marks
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.hud.minimap import minimap_of
from hovercab.render.system import RenderSystem
from systems.flight.blow import wind_at
from systems.world import World

CHEVRONS, WIND_FOR_A_CHEVRON = 5, 12.0
INSET = 52
UNDER_THE_MAP = 36.5, 10.5  # its middle, from the map's bottom right corner
HEIGHT = 16


class DrawCeilingGauge(RenderSystem):
    """On one screen, the gauge is on the ceiling, away from the gate."""

    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        if _blows(world) and not (canvas.shift.scrolls or canvas.overview):
            x = SCREEN_WIDTH - INSET if sum(canvas.shift.gate) <= SCREEN_WIDTH else INSET
            _draw_gauge(world, canvas, x, (TOP + CEILING) / 2)


class DrawWindGauge(RenderSystem):
    """In a large field the ceiling is mostly out of sight, so the gauge is under the map."""

    def draw(self, world: World, canvas: Canvas) -> None:
        if canvas.shift.scrolls and _blows(world):
            _, _, right, bottom = minimap_of(world, canvas).edges
            _draw_gauge(world, canvas, right - UNDER_THE_MAP[0], bottom + UNDER_THE_MAP[1])


def instruments(world: World, frame: FrameContext) -> Edges:
    """What the map and the gauge take of the screen."""
    left, top, right, bottom = edges = minimap_of(world, frame).edges
    if not _blows(world):
        return edges
    return min(left, right - 2 * UNDER_THE_MAP[0]), top, right, bottom + HEIGHT


def _blows(world: World) -> bool:
    wind = world.resource(Wind)
    return bool(wind.steady or wind.gust)


def _draw_gauge(world: World, canvas: Canvas, x: float, y: float) -> None:
    push = wind_at(world.clock.step, world.resource(Wind))
    side = -1 if push < 0 else 1
    canvas.sprite(marks.wind_gauge(canvas.language.text("wind_gauge")), x, y)
    for index in range(CHEVRONS):
        lit = min(1.0, max(0.15, abs(push) / WIND_FOR_A_CHEVRON - index))
        canvas.sprite(marks.chevron(), x + 18 + side * (index - 2) * 6.5, y, wide=side, alpha=lit)
