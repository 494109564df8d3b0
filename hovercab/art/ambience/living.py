"""Where each moving thing of the scenery is at any time. Nothing is kept from frame to frame."""

from math import radians, tau
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.resources import Wind
from hovercab.art.ambience.anchors import anchors
from hovercab.art.ambience.motes import Mote, motes_of
from hovercab.art.ambience.pictures import picture_of
from hovercab.art.ambience.weather import Weather
from hovercab.art.sprites.sprite import Sprite
from hovercab.loading.shifts.description import Shift
from hovercab.loading.themes import common_life, theme_named

Column: TypeAlias = NDArray[Any]
Poses: TypeAlias = NDArray[np.float32]  # a row for each thing in sight, the farthest first

PICTURE, X, Y, ACROSS, DOWN, ANGLE, ALPHA = range(7)  # its columns; the angle is in radians
STIFF_WIND = 24  # from this push on, `gusty` things show in full
FADE_IN = 0.15  # of the time that a thing lasts
FAINTEST = 0.01
MOST_MOTES = 1500


class Ambience:
    """A pose means: stretch a picture about its origin, turn it clockwise, and put it there."""

    def __init__(self, shift: Shift) -> None:
        theme, dice = theme_named(shift.theme), Random(shift.name)
        steady, gust, seconds = shift.wind
        self._weather = Weather(Wind(steady=steady, gust=gust, seconds=seconds))
        self.pictures: list[Sprite] = []
        self.in_front: list[bool] = []  # of the scenery, for each picture; the rest pass behind it
        motes: list[Mote] = []
        for life in (*theme.life, *common_life()):
            if places := anchors(shift, life):
                for anchor in places:
                    motes += motes_of(life, len(self.pictures), anchor, dice)
                self.pictures.append(picture_of(life, theme))
                self.in_front.append(life.front)
        columns = zip(*motes[:MOST_MOTES], strict=True)
        self._all: Any = Mote._make(map(np.array, columns))  # each field is a whole column

    def at(self, time: float, flashes: bool = True) -> Poses:
        """The poses so many seconds into the flight, in the shift's wind of that moment."""
        it, push = self._all, self._weather.push(time)
        cycles = time / it.seconds + it.phase
        cycle, part = np.divmod(cycles, 1)
        wave, progress = np.sin(tau * part), np.minimum(part / it.lasts, 1) * it.issues
        velocity = it.speed + it.carried * push

        place = self._in_area(it.home + it.hop * cycle + it.drifts * self._travel(time))
        place += it.issues * velocity * part * it.seconds + it.sway * wave
        size = it.size * (1 + it.grow * progress)
        across = size.real * (1 - it.swivel * (1 - np.cos(tau * part)))
        down = size.imag * (1 - it.flap * (1 + wave))
        angle = it.points * np.angle(velocity) + tau * it.spin * cycles % tau
        angle += radians(1) * it.rock * wave
        alpha = it.strength * self._fade(progress, push) * (1 - it.pulse * (1 + wave) / 2)
        if not flashes:
            alpha[it.flashes] = 0

        columns = it.picture, place.real, place.imag, across, down, angle, alpha
        poses: Poses = np.array(columns, np.float32).T[alpha > FAINTEST]
        return poses

    def _travel(self, time: float) -> Column:
        travel: Column = self._all.speed * time + self._all.carried * self._weather.blown(time)
        return travel

    def _in_area(self, offset: Column) -> Column:
        """What leaves its area on one side comes back in on the other."""
        span = self._all.span
        place: Column = self._all.corner + offset.real % span.real + offset.imag % span.imag * 1j
        return place

    def _fade(self, progress: Column, push: float) -> Column:
        """What issues comes quickly and goes slowly."""
        it = self._all
        coming_and_going = np.minimum(progress / FADE_IN, (1 - progress) / (1 - FADE_IN))
        windiness = min(abs(push) / STIFF_WIND, 1)
        return np.where(it.issues, coming_and_going, 1) * np.where(it.gusty, windiness, 1)
