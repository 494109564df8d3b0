"""Where each moving thing of the scenery is at any time. Nothing is kept from frame to frame."""

from math import radians, tau
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.resources import Wind
from hovercab.art.ambience.anchors import anchors
from hovercab.art.ambience.motes import Axis, Column, Mote, columns_of, motes_of, table_of
from hovercab.art.ambience.pictures import picture_of
from hovercab.art.ambience.weather import Weather
from hovercab.art.edges import Edges, grown
from hovercab.loading.looks.life import Life
from hovercab.loading.shifts.description import Shift

Poses: TypeAlias = NDArray[np.float32]  # a row for each thing in sight, the farthest first

PICTURE, X, Y, ACROSS, DOWN, ANGLE, ALPHA = range(7)  # its columns; the angle is in radians
STIFF_WIND = 24  # from this push on, `gusty` things show in full
FADE_IN = 0.15  # of the time that a thing lasts
FAINTEST = 0.01
MOST_MOTES = 1500
REACH = 180  # of a thing, from the place that it is on
SECTOR = 100  # the things near the view are chosen anew when it has moved so far


class Ambience:
    """All that moves in a shift's scenery, such as rain, flags and smoke.

    A pose means: stretch a picture about its origin, turn it clockwise, and put it there.
    """

    def __init__(self, shift: Shift, only_fixed: bool = False) -> None:
        theme, dice = shift.theme, Random(shift.name)
        steady, gust, seconds = shift.wind
        self._weather = Weather(Wind(steady=steady, gust=gust, seconds=seconds))
        self.lives: list[Life] = []  # by the number of their picture
        motes: list[list[float]] = []
        for life in theme.life:
            if (life.is_fixed or not only_fixed) and (places := anchors(shift, life)):
                for anchor in places:
                    motes += motes_of(life, len(self.lives), anchor, dice)
                self.lives.append(life)
        self.pictures = [picture_of(life, theme) for life in self.lives]
        self.in_front = np.array([life.front for life in self.lives], bool)  # of the scenery
        self._table = table_of(motes)
        self._near: Edges | None = None
        self._shown = columns_of(self._table[:MOST_MOTES])

    def keep_near(self, edges: Edges) -> None:
        """Leave out what is fixed to places far from this part of the field."""
        left, top, right, bottom = (edge // SECTOR * SECTOR for edge in edges)
        if self._near != (near := grown((left, top, right + SECTOR, bottom + SECTOR), REACH)):
            self._near = near
            x, y, it = columns_of(self._table)
            fixed = np.array([life.is_fixed for life in self.lives], bool)
            across = (near[0] < x.corner) & (x.corner < near[2])
            down = (near[1] < y.corner) & (y.corner < near[3])
            wanted = (across & down) | ~fixed[it.picture.astype(np.intp)]
            self._shown = columns_of(self._table[wanted][:MOST_MOTES])

    def split(self, poses: Poses) -> tuple[Poses, Poses]:
        """Those that pass behind the scenery, and those in front of it."""
        in_front = self.in_front.take(poses[:, PICTURE].astype(np.intp))
        return poses.compress(~in_front, axis=0), poses.compress(in_front, axis=0)

    def at(self, time: float, flashes: bool = True) -> Poses:
        """The poses so many seconds into the flight, in the shift's wind of that moment."""
        (x, y, it), push = self._shown, self._weather.push(time)
        cycles = time / it.seconds + it.phase
        cycle = np.floor(cycles)
        part = cycles - cycle
        wave = np.sin(tau * part)
        progress = np.minimum(part / it.lasts, 1.0) * it.issues
        swell, growth = 1.0 + wave, 1.0 + it.grow * progress
        speed, under_way = x.speed + it.carried * push, it.issues * part * it.seconds
        travel, fallen = x.speed * time + it.carried * self._weather.blown(time), y.speed * time

        poses = np.empty((ALPHA + 1, len(part)), np.float32)
        poses[PICTURE] = it.picture
        poses[X] = _in_area(x, cycle, it.drifts * travel) + speed * under_way + x.sway * wave
        poses[Y] = _in_area(y, cycle, it.drifts * fallen) + y.speed * under_way + y.sway * wave
        poses[ACROSS] = x.size * growth * (1.0 - it.swivel * (1.0 - np.cos(tau * part)))
        poses[DOWN] = y.size * growth * (1.0 - it.flap * swell)
        turned = tau * _fraction(it.spin * cycles) + radians(1) * it.rock * wave
        poses[ANGLE] = it.points * np.arctan2(y.speed, speed) + turned
        alpha = it.strength * _fade(it, progress, push) * (1.0 - it.pulse * swell / 2.0)
        poses[ALPHA] = alpha = alpha if flashes else alpha * (1.0 - it.flashes)
        return poses.T.compress(alpha > FAINTEST, axis=0)


def _fade(it: Mote[Column], progress: Column, push: float) -> Column:
    """What issues comes quickly and goes slowly."""
    calm = 1.0 - min(abs(push) / STIFF_WIND, 1.0)
    coming_and_going = np.minimum(progress / FADE_IN, (1.0 - progress) / (1.0 - FADE_IN))
    fade: Column = (coming_and_going + (1.0 - it.issues)) * (1.0 - it.gusty * calm)
    return fade


def _in_area(axis: Axis[Column], cycle: Column, travel: Column) -> Column:
    """What leaves its area on one side comes back in on the other."""
    offset = axis.home + axis.hop * cycle + travel
    place: Column = axis.corner + axis.span * _fraction(offset / axis.span)
    return place


def _fraction(column: Column) -> Column:
    fraction: Column = column - np.floor(column)
    return fraction
