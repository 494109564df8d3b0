"""Particles, in one array. Each follows a formula of its age, so none needs stepping."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import cos, radians, sin, tau
from random import Random
from typing import get_args

import numpy as np
from msgspec import field
from numpy.typing import NDArray

from components.base import Effect
from hovercab.art.pen import channels
from hovercab.art.sprite import Sprite
from hovercab.art.sprites.specks import speck
from hovercab.loading.looks.effects import Burst, Speck
from hovercab.render.camera import FELT_WITHIN
from hovercab.render.canvas import Canvas
from hovercab.render.context import Emission, FrameContext
from hovercab.render.system import RenderSystem
from hovercab.render.target import Rows
from systems.world import World

SPECKS: tuple[Speck, ...] = get_args(Speck)
STREAK = float(SPECKS.index("streak"))  # it points the way that it flies
MOST_PARTICLES = 3000
LEAST_DRAG = 0.01  # the formula divides by it

# The columns. A look is size, red, green, blue and alpha.
BORN, LIFE, X, Y, VX, VY, ANGLE, SPIN, KIND, LEAD, FALL, DRAG, COVER, FLASHES = range(14)
FIRST_LOOK, LOOK_CHANGE = slice(14, 19), slice(19, 24)


class Particles(Effect):
    """On a player: the particles that they see, a row for each."""

    rows: NDArray[np.float64] = field(default_factory=lambda: np.empty((0, LOOK_CHANGE.stop)))
    chance: Random = field(default_factory=lambda: Random(0))
    placed: tuple[NDArray[np.intp], Rows] | None = None  # kinds and places, which all panes show


class DrawParticles(RenderSystem):
    """Throws the bursts of cues near the view, and those that other systems have asked for."""

    def update(self, world: World, frame: FrameContext) -> None:
        emissions = [
            Emission(burst, cue.x, cue.y, cue.vx, cue.vy)
            for cue in frame.cues
            if frame.view.shows(cue.x, cue.y, margin=FELT_WITHIN)
            for burst in frame.effects.reaction_to(cue.name, cue.variant).particles
        ]
        emissions += frame.emissions[-MOST_PARTICLES:]
        frame.emissions.clear()
        particles = frame.own(world, Particles)
        new = [row for it in emissions for row in _thrown(it, frame.seconds, particles.chance)]
        rows = np.concatenate((particles.rows, new)) if new else particles.rows
        if len(rows):
            alive = rows[:, BORN] + rows[:, LIFE] > frame.seconds
            particles.rows = rows.compress(alive, 0)[-MOST_PARTICLES:]

    def prepare(self, world: World, canvas: Canvas) -> None:
        if canvas.is_split:
            canvas.own(world, Particles).placed = None

    def draw(self, world: World, canvas: Canvas) -> None:
        particles = canvas.own(world, Particles)
        if not len(particles.rows):
            return
        if not (canvas.is_split and particles.placed):
            particles.placed = _seen(particles.rows, canvas)
        canvas.target.put_many(_pictures(), *particles.placed)


def _seen(rows: NDArray[np.float64], canvas: Canvas) -> tuple[NDArray[np.intp], Rows]:
    seen = rows[:, BORN] <= canvas.seconds
    if not canvas.settings.flashes:
        seen &= rows[:, FLASHES] == 0
    columns = rows.T.compress(seen, 1)
    return columns[KIND].astype(np.intp), _places(columns, canvas.seconds)


def _thrown(emission: Emission, seconds: float, chance: Random) -> Iterator[tuple[float, ...]]:
    burst, x, y, vx, vy = emission
    between, shared = chance.uniform, _shared_columns(burst)
    (wide, high), turns = burst.scatter, tau * burst.spin
    for _ in range(burst.count):
        way = radians(between(*burst.aim))
        speed = burst.speed * between(0.3, 1)
        yield (
            seconds + between(0, burst.during),
            burst.seconds * between(0.6, 1),
            x + between(-wide, wide),
            y + between(-high, high),
            vx * burst.carry + speed * cos(way),
            vy * burst.carry - speed * sin(way),
            between(0, tau),
            between(-turns, turns),
            *shared,
        )


@cache
def _pictures() -> list[Sprite]:
    return [speck(kind) for kind in SPECKS]


@lru_cache(maxsize=256)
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
