"""Particles, in one array. Each follows a formula of its age, so none needs stepping."""

from functools import cache
from math import cos, radians, sin, tau
from random import Random
from typing import get_args

import numpy as np

from components.effects import Cue
from hovercab.art.pen import channels
from hovercab.art.sprite import Sprite
from hovercab.art.sprites.specks import speck
from hovercab.loading.looks.effects import Burst, Speck
from hovercab.render.target import Rows, SpriteTarget

SPECKS: tuple[Speck, ...] = get_args(Speck)
STREAK = float(SPECKS.index("streak"))  # it points the way that it flies
MOST_PARTICLES = 3000
LEAST_DRAG = 0.01  # the formula divides by it

# The columns. A look is size, red, green, blue and alpha.
BORN, LIFE, X, Y, VX, VY, ANGLE, SPIN, KIND, LEAD, FALL, DRAG, COVER, FLASHES = range(14)
FIRST_LOOK, LOOK_CHANGE = slice(14, 19), slice(19, 24)


class Particles:
    def __init__(self) -> None:
        self._chance = Random(0)
        self._rows = np.empty((0, LOOK_CHANGE.stop))
        self._new: list[tuple[float, ...]] = []

    def __len__(self) -> int:
        return len(self._rows) + len(self._new)

    def emit(self, burst: Burst, cue: Cue, seconds: float) -> None:
        between = self._chance.uniform
        shared = _shared_columns(burst)
        (wide, high), turns = burst.scatter, tau * burst.spin
        for _ in range(burst.count):
            way = radians(between(*burst.aim))
            speed = burst.speed * between(0.3, 1)
            own = (
                seconds + between(0, burst.during),
                burst.seconds * between(0.6, 1),
                cue.x + between(-wide, wide),
                cue.y + between(-high, high),
                cue.vx * burst.carry + speed * cos(way),
                cue.vy * burst.carry - speed * sin(way),
                between(0, tau),
                between(-turns, turns),
            )
            self._new.append(own + shared)

    def advance(self, seconds: float) -> None:
        """Take in the new ones, and drop those that are dead by this time."""
        if not len(self):
            return
        rows = np.concatenate((self._rows, self._new)) if self._new else self._rows
        self._new.clear()
        self._rows = rows.compress(rows[:, BORN] + rows[:, LIFE] > seconds, 0)[-MOST_PARTICLES:]

    def draw(self, screen: SpriteTarget, seconds: float) -> None:
        if not len(self._rows):
            return
        seen = self._rows[:, BORN] <= seconds
        if not screen.settings.flashes:
            seen &= self._rows[:, FLASHES] == 0
        columns = self._rows.T.compress(seen, 1)
        screen.put_many(_pictures(), columns[KIND].astype(np.intp), _places(columns, seconds))


@cache
def _pictures() -> list[Sprite]:
    return [speck(kind) for kind in SPECKS]


@cache
def _shared_columns(burst: Burst) -> tuple[float, ...]:
    first, last = (
        (size / speck(burst.speck).width, *(channel / 255 for channel in channels(colour)), alpha)
        for size, colour, alpha in zip(burst.size, burst.colour, burst.alpha, strict=True)
    )
    motion = burst.lead, burst.fall, max(burst.drag, LEAST_DRAG)
    changes = (end - start for start, end in zip(first, last, strict=True))
    return SPECKS.index(burst.speck), *motion, 1 - burst.shine, burst.flashes, *first, *changes


def _places(it: np.typing.NDArray[np.float64], seconds: float) -> Rows:
    """`it` has the columns first."""
    age = seconds - it[BORN]
    flown = age + it[LEAD]
    drag = it[DRAG]
    fall = it[FALL]
    kept = np.exp(-drag * flown)  # of the first speed
    coasted = (1.0 - kept) / drag
    size, red, green, blue, alpha = it[FIRST_LOOK] + it[LOOK_CHANGE] * (age / it[LIFE])
    x = it[X] + it[VX] * coasted
    y = it[Y] + it[VY] * coasted + fall * (flown - coasted) / drag
    heading = np.arctan2(it[VY] * kept + fall * coasted, it[VX] * kept)
    angle = np.where(it[KIND] == STREAK, heading, it[ANGLE] + it[SPIN] * age)
    tint = red * alpha, green * alpha, blue * alpha, it[COVER] * alpha
    return np.array((x, y, angle, size, size, *tint), np.float32).T
