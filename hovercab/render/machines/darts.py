"""Darts, which fly the way that a Field pushes, as fast as it does."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product, repeat
from math import atan2, hypot, pi, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.flight import Body
from components.machines import Field
from components.mask import Bitmap, Mask
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, channels, gradient, polygon
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.style import INK, WHITE
from hovercab.heap import shift_cache
from hovercab.render.canvas import Canvas
from hovercab.render.motion import CLOCK_ROUND, MOTION, Motion
from systems.machines.push_by_fields import push_at
from systems.world import World

Floats: TypeAlias = NDArray[np.float64]

PATCH = 336  # darts are made for a square of this side at a time, when it comes into view
MOST_PATCHES = 12  # in a view of a whole large field, darts would be too small to see
PITCHES = 28, 42  # in a small field, and in one that would else be all darts
SMALL = 30_000  # its area
FLIGHT = 44.0  # how far each goes
FADING = 6.0  # so near to the field's edge
AS_IT_IS = np.array(Motion(), np.float32)
GIVEN = "x", "y", "angle", "wide", "tall", "alpha", "red", "green", "blue", "vx", "vy"
COLUMNS = [*map(Motion._fields.index, GIVEN)]


class Swarm(NamedTuple):
    """All that the darts of one Field depend on."""

    width: float
    height: float
    push: tuple[float, float, float, float]  # dx, dy, pull and fade
    colour: Colour
    size: float


# A swarm, with a column and a row of it; and its field's corner and power.
Patch: TypeAlias = tuple[tuple[Swarm, int, int], tuple[float, float, float]]


class Dart(NamedTuple):
    """One dart's flight. Places are counted from the field's corner."""

    x: float  # halfway
    y: float
    dx: float  # its whole flight
    dy: float
    rate: float  # flights in a second
    phase: float
    field_width: float
    field_height: float
    angle: float
    wide: float
    tall: float
    red: float
    green: float
    blue: float


def draw_darts(
    world: World, canvas: Canvas, swarms: Sequence[tuple[Swarm, float, float, float]]
) -> None:
    """Each with its field's corner and power. numpy is slow to start, so all are done at once."""
    patches: dict[Patch, None] = {}
    for (swarm, x, y, power), view in product(swarms, canvas.view.panes):
        left, top, right, bottom = view.edges
        columns = _patches(left - x, right - x, swarm.width)
        rows = _patches(top - y, bottom - y, swarm.height)
        if len(columns) * len(rows) <= MOST_PATCHES:
            patches |= {((swarm, *it), (x, y, power)): None for it in product(columns, rows)}
    if patches:
        canvas.target.put_moving(_seen(world, canvas, tuple(patches)), canvas.seconds)


def _seen(world: World, canvas: Canvas, patches: tuple[Patch, ...]) -> list[tuple[Sprite, bytes]]:
    darts, left, top, power = _joined(patches)
    x, y, dx, dy, rate, phase, width, height, angle, wide, tall = darts[:-3]
    age = (phase + canvas.seconds * rate) % 1
    x, y = x + (age - 0.5) * dx, y + (age - 0.5) * dy
    inside = np.minimum(np.minimum(x, width - x), np.minimum(y, height - y))
    alpha = power * np.minimum(1.6 * np.sin(pi * age), 1) * np.minimum((inside - 1) / FADING, 1)
    x, y, seen = x + left, y + top, alpha > 0
    if canvas.terrain is not None and (pixels := world.get(canvas.terrain, Mask).pixels):
        rock = world.get(canvas.terrain, Body)
        seen &= _are_free(pixels, x - rock.x, y - rock.y)
    # With their speed, they glide on until they are next worked out.
    given = np.array((x, y, angle, wide, tall, alpha, *darts[-3:], dx * rate, dy * rate))
    rows = np.full((np.count_nonzero(seen), len(AS_IT_IS)), AS_IT_IS)
    rows[:, COLUMNS] = given.T[seen]
    rows[:, Motion._fields.index("born")] = canvas.seconds % CLOCK_ROUND
    return [*zip(repeat(dart()), rows.view(f"V{MOTION.size}").ravel().tolist())]


@shift_cache(8)
def _joined(patches: tuple[Patch, ...]) -> tuple[Floats, ...]:
    """A row for each field of a Dart; and each one's corner and power."""
    darts = [_darts(*patch) for patch, _ in patches]
    own = np.repeat([setting for _, setting in patches], [*map(len, darts)], axis=0)
    return np.concatenate(darts).T.copy(), *own.T


def _patches(start: float, end: float, length: float) -> range:
    return range(int(max(0, start - FLIGHT) // PATCH), int(min(length, end + FLIGHT) // PATCH) + 1)


@shift_cache(256)
def _darts(swarm: Swarm, column: int, row: int) -> Floats:
    """A row for each."""
    width, height, (dx, dy, pull, fade), colour, size = swarm
    box = Body(width=width, height=height)
    field = Field(dx=dx, dy=dy, pull=pull, fade=fade)
    darts = []
    dice = Random(column * 1000 + row)
    pitch = PITCHES[width * height > SMALL]
    red, green, blue = (channel / 255 for channel in channels(colour))
    for left in range(column * PATCH, min((column + 1) * PATCH, int(width)), pitch):
        for top in range(row * PATCH, min((row + 1) * PATCH, int(height)), pitch):
            x = dice.uniform(left, min(left + pitch, width))
            y = dice.uniform(top, min(top + pitch, height))
            dx, dy = push_at(x, y, box, field)
            if push := hypot(dx, dy):
                way = FLIGHT * dx / push, FLIGHT * dy / push, 7 * sqrt(push) / FLIGHT, dice.random()
                shape = atan2(dy, dx), size * min(max(sqrt(push) / 9, 0.7), 1.3), size
                darts.append(Dart(x, y, *way, width, height, *shape, red, green, blue))
    return np.array(darts, np.float64).reshape(-1, len(Dart._fields))


def _are_free(rock: Bitmap, xs: Floats, ys: Floats) -> NDArray[np.bool_]:
    rows, last = rock.rows, len(rock.rows) - 1
    across = np.maximum(xs, 0).astype(int).tolist()
    down = np.minimum(np.maximum(ys, 0), last).astype(int).tolist()
    return np.array([not rows[y] >> x & 1 for x, y in zip(across, down, strict=True)], bool)


@sprite
def dart(paper: skia.Canvas) -> Edges:
    """A streak with a head, pointing right. It is white, to be tinted."""
    head = polygon([(3, -2.7), (9, 0), (3, 2.7), (4.2, 0)])
    shaft = polygon([(-12, 0), (5, -0.9), (5, 0.9)])
    shadow = gradient((-12, 0), (3, 0), (0, INK, 0.1), (1, INK, 0.85))
    shadow.setStyle(skia.Paint.kStroke_Style)
    shadow.setStrokeJoin(skia.Paint.kRound_Join)
    shadow.setStrokeWidth(1.3)
    for paint in (shadow, gradient((-12, 0), (0, 0), (0, WHITE, 0.1), (1, WHITE, 1))):
        paper.drawPath(skia.Op(head, shaft, skia.PathOp.kUnion_PathOp), paint)
    return -12, -4, 11, 4
