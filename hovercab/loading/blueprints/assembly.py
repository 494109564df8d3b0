"""From what a blueprint says to all that its entity needs: size, masks, feet and look."""

from functools import lru_cache
from math import ceil, hypot, pi
from typing import TypeVar

import numpy as np
from msgspec import convert

from components.airframes import Tilt
from components.base import Component, Value
from components.flight import Body, Controls, Gear, Thrusters
from components.hazards import Swing
from components.loads import Tow
from components.looks import Look, Nozzles
from components.machines import Door
from components.mask import Mask, Poses
from components.places import Deck
from components.shapes import Box, Outline, Shape
from components.travellers import Bird, Patrol
from components.units import DECK_THICKNESS
from hovercab.loading.blueprints.leaning import fit_tilt
from hovercab.loading.blueprints.parts import Kinds, Tables, with_what_they_bring
from systems.shared.pixels import placed
from systems.shared.raster import Pixels, extent, pack, rasterize

C = TypeVar("C", bound=Component)

TOP_SPEED = 1000
LARGEST_CRAFT = 128
LARGEST_MASK = 640, 400  # that is made pixel by pixel; a plain box can be larger
LEAST_OF_A_DECK = 1 / 3  # of its width must have something under it


class MisfitError(Exception):
    """Components and shapes that are each right, and do not go together."""

    def __init__(self, component: str, message: str) -> None:
        super().__init__(message)
        self.component = component


class Blueprint(Value):
    look: str  # what draws it, if it has no shapes
    tables: Tables
    shapes: tuple[Shape, ...]
    parts: tuple[Component, ...]  # only ever copied

    def find(self, kind: type[C]) -> C | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)

    def get(self, kind: type[C]) -> C:
        return next(part for part in self.parts if isinstance(part, kind))


def assemble(look: str, tables: Tables, shapes: tuple[Shape, ...], kinds: Kinds) -> Blueprint:
    """The tables have been checked, each alone. This may raise a MisfitError."""
    every = with_what_they_bring(tables, kinds)
    parts = {kinds[name]: convert(dict(table), kinds[name]) for name, table in every.items()}
    parts[Look] = Look(name=look, shapes=shapes)
    body = parts[Body]
    solid = [shape for shape in shapes if shape.solid]
    assert isinstance(body, Body)
    if solid:
        body.width = ceil(max(body.width, *(extent(shape.outline)[2] for shape in solid)))
        body.height = ceil(max(body.height, *(extent(shape.outline)[3] for shape in solid)))
    elif not shapes:
        solid = [Shape(outline=Box(x=0, y=0, width=body.width, height=body.height), paint=look)]
    _check(parts, body, shapes)
    if Deck in parts and shapes:
        top = Box(x=0, y=0, width=body.width, height=min(body.height, DECK_THICKNESS))
        solid.append(Shape(outline=top, paint=look))

    parts[Mask] = mask = Mask(pixels=pack(_pixels(solid, body)) if shapes else None)
    if isinstance(door := parts.get(Door), Door):
        door.whole = placed(body, mask)[0]
    turns_round = shapes and parts.keys() & {Patrol, Bird} and Door not in parts
    if Controls in parts or turns_round:
        _fit_poses(parts, body, solid)
    if Thrusters in parts:
        parts.setdefault(Nozzles, _usual_nozzles(body))
    return Blueprint(look=look, tables=tables, shapes=shapes, parts=tuple(parts.values()))


def too_fast(dx: float, dy: float, seconds: float) -> str | None:
    """What to say of a swing that is."""
    least_seconds = pi * hypot(dx, dy) / TOP_SPEED
    if seconds >= least_seconds:
        return None
    return (
        f"too fast: it reaches {TOP_SPEED * least_seconds / seconds:,.0f} units a second, and the "
        f"limit is {TOP_SPEED:,}; give it {least_seconds + 0.05:.1f} seconds or more"
    )


def _check(parts: dict[type[Component], Component], body: Body, shapes: tuple[Shape, ...]) -> None:
    swing = parts.get(Swing)
    if isinstance(swing, Swing) and (fault := too_fast(swing.dx, swing.dy, swing.seconds)):
        raise MisfitError("Swing", f"the Swing is {fault}")
    if Tilt in parts and max(body.width, body.height) > LARGEST_CRAFT:
        raise MisfitError("Tilt", f"it is too large to lean: keep its sides within {LARGEST_CRAFT}")
    width, height = LARGEST_MASK
    is_detailed = shapes or parts.keys() & {Controls, Door, Tow}
    if is_detailed and (body.width > width or body.height > height):
        limit = f"with shapes, Controls, a Door or a Tow, keep it within {width} × {height}"
        raise MisfitError("Body", f"its Body is too large: {limit}")
    solid = [shape.outline for shape in shapes if shape.solid]
    if Deck in parts and solid:
        top = rasterize(solid, 0, 0, ceil(body.width), DECK_THICKNESS).any(axis=0)
        if top.mean() < LEAST_OF_A_DECK:
            fix = "make what stands on it `solid = false`, or another blueprint"
            raise MisfitError(
                "Deck", f"a Deck is the top of its shapes, and little is up there: {fix}"
            )


def _fit_poses(parts: dict[type[Component], Component], body: Body, solid: list[Shape]) -> None:
    whole = _pixels(solid, body)
    hull = _pixels([shape for shape in solid if shape.part != "legs"], body)
    parts[Poses] = poses = Poses(
        right=pack(hull),
        left=pack(hull[:, ::-1]),
        right_on_legs=pack(whole),
        left_on_legs=pack(whole[:, ::-1]),
    )
    feet = 0.0, body.width
    if whole.any():
        soles = np.flatnonzero(whole[np.flatnonzero(whole.any(axis=1))[-1]])
        feet = float(soles[0]), float(soles[-1] + 1)
    if isinstance(gear := parts.get(Gear), Gear):
        gear.left_foot, gear.right_foot = feet
    if isinstance(tilt := parts.get(Tilt), Tilt):
        fit_tilt(tilt, body, feet, solid, poses)


def _pixels(shapes: list[Shape], body: Body) -> Pixels:
    return _kept_pixels(tuple(s.outline for s in shapes), ceil(body.width), ceil(body.height))


@lru_cache(maxsize=16)  # each spawn line that changes a field assembles its blueprint anew
def _kept_pixels(outlines: tuple[Outline, ...], width: int, height: int) -> Pixels:
    return rasterize(outlines, 0, 0, width, height)


def _usual_nozzles(body: Body) -> Nozzles:
    middle, height = body.width / 2, body.height
    return Nozzles(main=((middle, 0.85 * height),), roof=((middle, 0),), side=((0, height / 2),))
