"""Fields: a tint over the region, and darts that fly the way it pushes, as fast as it does."""

from functools import lru_cache
from math import atan2, hypot, pi
from random import Random

import numpy as np
from numpy.typing import NDArray

from components.flight import Body
from components.machines import Field
from components.mask import Bitmap, Mask
from components.places import Origin, Scenery
from components.units import STEP, steps
from hovercab.art.pen import Colour, channels
from hovercab.art.sprites.parts import air
from hovercab.ui.drawing.target import SpriteTarget
from hovercab.ui.show.moment import Moment
from systems.machines.push_by_fields import push_at, steps_until_on

Darts = NDArray[np.float64]  # in rows: x, y, angle, push, and a phase

PATCH = 336  # darts are made for a square of this side at a time, when it comes into view
PITCHES = 28, 42  # in a small field, and in one that would else be all darts
SMALL = 30_000  # its area
FLIGHT = 44.0  # how far each goes
WIND_DARTS = 1.3  # larger, since a balloon has nothing else to steer by
STIRRING_STEPS = steps(0.9)  # it shows before it blows
MOST_PATCHES = 12  # in a view of a whole large field, darts would be too small to see
LARGEST_SOURCE = 400


def draw_fields(screen: SpriteTarget, now: Moment) -> None:
    for _, (box, field) in now.world.query(Body, Field):
        x, y = now.place(box)
        if not (box.width and box.height and now.view.shows(x, y, box.width, box.height, 20)):
            continue
        wait = steps_until_on(now.world.clock.step, field)
        power = 0.5 * max(0.0, 1 - wait / STIRRING_STEPS) if wait else 1.0
        if _is_wind(field):  # layers fill the sky, and a tint would double a frame's cost
            _draw_banks(screen, now, box, field)
        else:
            oval = bool(field.pull) and not (field.dx or field.dy)
            wide, tall = box.width / air.WASH, box.height / air.WASH
            alpha = (0.05 + 0.08 * power) * (1.5 if oval else 1)
            tint = air.wash(_colour(field), True) if oval else air.breath(_colour(field))
            screen.put(tint, x, y, wide=wide, tall=tall, alpha=alpha)
        if power:
            _draw_darts(screen, now, box, field, power)
        _draw_source(screen, now, box, field, turning=power > 0)


def _colour(field: Field) -> Colour:
    if field.pull:
        return "#e0b8ff"
    if abs(field.dy) > abs(field.dx):
        return "#ffe3b0" if field.dy < 0 else "#b8c8ff"
    return "#ffb347" if field.dx > 0 else "#45c8ff"


def _is_wind(field: Field) -> bool:
    return abs(field.dx) > abs(field.dy)


def _draw_banks(screen: SpriteTarget, now: Moment, box: Body, field: Field) -> None:
    """Its top and bottom, so that one layer is told from the next."""
    (x, y), line = now.place(box), air.bank(_colour(field))
    for side in (0, 1):
        screen.put(line, x, y + side * box.height, wide=box.width / air.WASH)


def _draw_darts(screen: SpriteTarget, now: Moment, box: Body, field: Field, power: float) -> None:
    (x, y), (left, top, right, bottom) = now.place(box), now.view.edges
    columns, rows = (
        _patches(left - x, right - x, box.width),
        _patches(top - y, bottom - y, box.height),
    )
    if not 0 < len(columns) * len(rows) <= MOST_PATCHES:
        return
    pushes = field.dx, field.dy, field.pull, field.fade
    patches = [_darts(box.width, box.height, pushes, c, r) for c in columns for r in rows]
    across, down, angle, push, phase = np.concatenate(patches, axis=1)

    age = (phase + now.seconds * 7 * np.sqrt(push) / FLIGHT) % 1
    across = across + (age - 0.5) * FLIGHT * np.cos(angle)
    down = down + (age - 0.5) * FLIGHT * np.sin(angle)
    inside = np.minimum(np.minimum(across, box.width - across), np.minimum(down, box.height - down))
    alpha = power * np.minimum(1.6 * np.sin(pi * age), 1) * np.clip((inside - 1) / 6, 0, 1)
    for _, (rock, mask, _) in now.world.query(Body, Mask, Scenery, without=Origin):
        if mask.pixels:
            alpha *= _are_free(mask.pixels, across + x - rock.x, down + y - rock.y)
    size = WIND_DARTS if _is_wind(field) else 1.0
    length = size * np.clip(np.sqrt(push) / 9, 0.7, 1.3)
    tint = [alpha * channel / 255 for channel in channels(_colour(field))]
    places = np.array((across + x, down + y, angle, length, np.full_like(age, size), *tint, alpha))
    seen = places.astype(np.float32).T[alpha > 0]
    if len(seen):
        screen.put_many([air.dart()], np.zeros(len(seen), np.intp), seen)


def _patches(start: float, end: float, length: float) -> range:
    return range(int(max(0, start - FLIGHT) // PATCH), int(min(length, end + FLIGHT) // PATCH) + 1)


@lru_cache(maxsize=256)
def _darts(
    width: float, height: float, pushes: tuple[float, float, float, float], column: int, row: int
) -> Darts:
    box, dice = Body(width=width, height=height), Random(column * 1000 + row)
    field = Field(dx=pushes[0], dy=pushes[1], pull=pushes[2], fade=pushes[3])
    darts, pitch = [], PITCHES[width * height > SMALL]
    for x in range(column * PATCH, min((column + 1) * PATCH, int(width)), pitch):
        for y in range(row * PATCH, min((row + 1) * PATCH, int(height)), pitch):
            at = dice.uniform(x, min(x + pitch, width)), dice.uniform(y, min(y + pitch, height))
            dx, dy = push_at(*at, box, field)
            if dx or dy:
                darts.append((*at, atan2(dy, dx), hypot(dx, dy), dice.random()))
    return np.array(darts, np.float64).reshape(-1, 5).T


def _are_free(rock: Bitmap, xs: NDArray[np.float64], ys: NDArray[np.float64]) -> list[bool]:
    columns = np.maximum(xs, 0).astype(int).tolist()
    rows = np.clip(ys, 0, len(rock.rows) - 1).astype(int).tolist()
    return [not rock.rows[row] >> column & 1 for column, row in zip(columns, rows, strict=True)]


def _draw_source(screen: SpriteTarget, now: Moment, box: Body, field: Field, turning: bool) -> None:
    x, y = now.middle(box)
    if field.source == "magnet":
        screen.put(air.magnet(), x, y)
    elif field.source != "none":
        if abs(field.dy) > abs(field.dx):
            angle, span = atan2(field.dy, 0), box.width
            y -= box.height / 2 if field.dy > 0 else -box.height / 2
        else:
            angle, span = atan2(0, field.dx), box.height
            x -= box.width / 2 if field.dx >= 0 else -box.width / 2
        frame = int(now.seconds / STEP / 3) % air.FAN_FRAMES if turning else 0
        drawn = min(span, LARGEST_SOURCE)
        picture = air.fan(drawn, frame) if field.source == "fan" else air.vent(drawn)
        screen.put(picture, x, y, angle=angle, tall=span / drawn)
