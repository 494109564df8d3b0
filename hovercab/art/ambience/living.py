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
        theme, dice = shift.theme, Random(shift.name)
        steady, gust, seconds = shift.wind
        self._weather = Weather(Wind(steady=steady, gust=gust, seconds=seconds))
        self.pictures: list[Sprite] = []
        self.in_front: list[bool] = []  # of the scenery, for each picture; the rest pass behind it
        motes: list[Mote] = []
        for life in theme.life:
            if places := anchors(shift, life):
                for anchor in places:
                    motes += motes_of(life, len(self.pictures), anchor, dice)
                self.pictures.append(picture_of(life, theme))
                self.in_front.append(life.front)
        # Each field is a whole column. With plain floats alone, numpy is twice as quick.
        table = np.array(motes[:MOST_MOTES], complex).T
        self._x: Any = Mote._make(table.real.copy())
        self._y: Any = Mote._make(table.imag.copy())  # of the fields that are pairs

    def at(self, time: float, flashes: bool = True) -> Poses:
        """The poses so many seconds into the flight, in the shift's wind of that moment."""
        it, y, push = self._x, self._y, self._weather.push(time)
        cycles = time / it.seconds + it.phase
        cycle = np.floor(cycles)
        part = cycles - cycle
        wave, progress = np.sin(tau * part), np.minimum(part / it.lasts, 1.0) * it.issues
        swell, grown = 1.0 + wave, 1.0 + it.grow * progress
        speed, under_way = it.speed + it.carried * push, it.issues * part * it.seconds
        travel, fallen = it.speed * time + it.carried * self._weather.blown(time), y.speed * time

        poses = np.empty((ALPHA + 1, len(part)), np.float32)
        poses[PICTURE] = it.picture
        poses[X] = _in_area(it, cycle, it.drifts * travel) + speed * under_way + it.sway * wave
        poses[Y] = _in_area(y, cycle, it.drifts * fallen) + y.speed * under_way + y.sway * wave
        poses[ACROSS] = it.size * grown * (1.0 - it.swivel * (1.0 - np.cos(tau * part)))
        poses[DOWN] = y.size * grown * (1.0 - it.flap * swell)
        turned = tau * _fraction(it.spin * cycles) + radians(1) * it.rock * wave
        poses[ANGLE] = it.points * np.arctan2(y.speed, speed) + turned
        alpha = it.strength * self._fade(progress, push) * (1.0 - it.pulse * swell / 2.0)
        poses[ALPHA] = alpha = alpha if flashes else alpha * (1.0 - it.flashes)
        return poses.T.compress(alpha > FAINTEST, axis=0)

    def _fade(self, progress: Column, push: float) -> Column:
        """What issues comes quickly and goes slowly."""
        it, calm = self._x, 1.0 - min(abs(push) / STIFF_WIND, 1.0)
        coming_and_going = np.minimum(progress / FADE_IN, (1.0 - progress) / (1.0 - FADE_IN))
        fade: Column = (coming_and_going + (1.0 - it.issues)) * (1.0 - it.gusty * calm)
        return fade


def _in_area(axis: Any, cycle: Column, travel: Column) -> Column:
    """What leaves its area on one side comes back in on the other."""
    offset = axis.home + axis.hop * cycle + travel
    place: Column = axis.corner + axis.span * _fraction(offset / axis.span)
    return place


def _fraction(column: Column) -> Column:
    fraction: Column = column - np.floor(column)
    return fraction
