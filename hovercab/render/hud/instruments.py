"""What a player finds the way by in a large field: the map, the wind gauge and the arrow."""

from hovercab.loading.shifts.description import Shift
from hovercab.render.context import FrameContext
from hovercab.render.hud.compass import draw_compass
from hovercab.render.hud.minimap import Minimap
from hovercab.render.hud.wind_gauge import draw_wind_gauge
from hovercab.render.target import SpriteTarget

GAUGE = 36.5, 10.5  # its middle, from the map's bottom right corner
GAUGE_HEIGHT = 16


class Instruments:
    def __init__(self, shift: Shift) -> None:
        self._shift, self._map = shift, Minimap(shift)
        left, top, right, bottom = self._taken = self._map.edges
        self._gauge = right - GAUGE[0], bottom + GAUGE[1]
        if any(shift.wind[:2]):
            self._taken = min(left, right - 2 * GAUGE[0]), top, right, bottom + GAUGE_HEIGHT

    def draw(self, screen: SpriteTarget, now: FrameContext) -> None:
        self._map.draw(screen, now, now.view, self._map.opacity(now))
        draw_wind_gauge(screen, now, self._shift, self._gauge)
        draw_compass(screen, now, self._taken)
