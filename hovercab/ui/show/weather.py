"""Snow, rain and streaks of dust, and the gauge: they show the wind before it is felt."""

from math import atan2

import numpy as np

from components.resources import Wind
from components.units import CEILING, SCREEN_WIDTH, TOP
from hovercab.art.pen import channels
from hovercab.art.sprites import marks
from hovercab.art.sprites.specks import speck
from hovercab.loading.effects import Weather
from hovercab.loading.shifts.description import Shift
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.show.moment import Moment
from systems.blow import wind_at

MARGIN = 12  # specks wrap around out of sight
PLAIN_WIND = 14.0  # in units/s²: a weaker one shows more faintly
CHEVRONS, WIND_FOR_A_CHEVRON = 5, 12.0


class Sky:
    def __init__(self, shift: Shift, weather: Weather | None) -> None:
        self._weather, self._windy = weather, any(shift.wind[:2])
        self._gauge_x = SCREEN_WIDTH - 52 if sum(shift.gate) <= SCREEN_WIDTH else 52
        floor = shift.height if shift.sea is None else shift.sea
        self._room = np.array([shift.width + 2 * MARGIN, max(floor - CEILING, 1)])
        specks = np.random.default_rng(0).random((weather.count if weather else 0, 3))
        self._homes, self._nearness = specks[:, :2] * self._room, 0.55 + 0.45 * specks[:, 2:]
        self._push = 0.0
        self._drifted = np.zeros(2)

    def advance(self, now: Moment, seconds: float) -> None:
        self._push = wind_at(now.world.clock.step, now.world.resource(Wind))
        if weather := self._weather:
            self._drifted += (self._push * weather.drift * seconds, weather.fall * seconds)

    def draw(self, screen: Screen) -> None:
        weather = self._weather
        if weather is None or (weather.needs_wind and not self._push):
            return
        strength = min(1.0, abs(self._push) / PLAIN_WIND) ** 0.5 if weather.needs_wind else 1.0
        colour = np.array([*channels(weather.colour), 255]) * (weather.alpha * strength / 255)
        places = np.empty((weather.count, 9), np.float32)
        places[:, :2] = (self._homes + self._drifted * self._nearness) % self._room
        places[:, :2] += (-MARGIN, CEILING)
        places[:, 2] = atan2(weather.fall, self._push * weather.drift)
        places[:, 3:5] = self._nearness * (weather.size / speck(weather.speck).width)
        places[:, 5:] = self._nearness * colour
        screen.put_many([speck(weather.speck)], np.zeros(weather.count, np.intp), places)

    def draw_gauge(self, screen: Screen, now: Moment) -> None:
        """On the ceiling, away from the gate."""
        if self._windy:
            x, y, side = self._gauge_x, (TOP + CEILING) / 2, -1 if self._push < 0 else 1
            screen.put(marks.wind_gauge(now.language.text("wind_gauge")), x, y)
            for index in range(CHEVRONS):
                lit = min(1.0, max(0.15, abs(self._push) / WIND_FOR_A_CHEVRON - index))
                screen.put(
                    marks.chevron(), x + 18 + side * (index - 2) * 6.5, y, wide=side, alpha=lit
                )
