"""From what a blueprint says to all that its entity needs: size, masks, feet and look."""

from collections.abc import Sequence
from math import ceil, floor
from typing import TypeAlias, TypeVar

from msgspec import convert
from msgspec.structs import replace

from components.base import Component, Value
from components.declarations import Role, declared, has_role
from components.flight import Body, Controls, Gear, Thrusters
from components.looks import Look, Nozzles
from components.mask import Mask, Poses
from components.places import Deck
from components.rules import Rule
from components.shapes import Box, Outline, Picture, Shape
from components.units import DECK_THICKNESS, LARGEST_MASK
from hovercab.heap import shift_cache
from hovercab.loading.blueprints.parts import Kinds, Tables, with_what_they_bring
from hovercab.loading.pictures import with_picture_fitted
from systems.part import Draft, answering
from systems.shared.pixels import soles
from systems.shared.raster import Pixels, extent, moved, pack, rasterize

C = TypeVar("C", bound=Component)
Parts: TypeAlias = dict[type[Component], Component]

LEAST_OF_A_DECK = 1 / 3  # of its width must have something under it


class MisfitError(Exception):
    """Components and shapes that are each right, and do not go together."""

    def __init__(self, component: str, message: str) -> None:
        super().__init__(message)
        self.component = component


class Blueprint(Value):
    """A kind of thing: its components as written, and as they are ready to be spawned."""

    look: str  # what draws it, if it has no shapes
    tables: Tables
    shapes: tuple[Shape, ...]
    parts: tuple[Component, ...]  # only ever copied
    rules: tuple[Rule, ...] = ()

    @property
    def kinds(self) -> Kinds:
        """Those that its tables stand for, even where a mod has its own of the same name."""
        return {name: type(p) for p in self.parts if (name := type(p).__name__) in self.tables}

    def named_with(self, role: Role) -> list[str]:
        """The names of its tables that have a role."""
        return [name for name, kind in self.kinds.items() if has_role([kind], role)]

    def find(self, kind: type[C]) -> C | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)

    def get(self, kind: type[C]) -> C:
        return next(part for part in self.parts if isinstance(part, kind))


def assemble(
    look: str, tables: Tables, shapes: tuple[Shape, ...], kinds: Kinds, systems: Sequence[object]
) -> Blueprint:
    """The tables have been checked, each alone. This may raise a MisfitError."""
    every = with_what_they_bring(tables, kinds)
    parts = {kinds[name]: convert(dict(table), kinds[name]) for name, table in every.items()}
    body = parts[Body]
    assert isinstance(body, Body)
    # Clear margins would keep these off the ground, or make them jump as they turn round.
    cut = Controls in parts or Deck in parts or has_role(parts, "turns")
    shapes = with_picture_fitted(shapes, body.width, body.height, cut=cut)
    parts[Look] = Look(name=look, shapes=shapes)
    solid = [shape for shape in shapes if shape.solid]
    if solid:
        body.width = float(ceil(max(body.width, *(extent(it.outline)[2] for it in solid))))
        body.height = float(ceil(max(body.height, *(extent(it.outline)[3] for it in solid))))
    elif not shapes:
        solid = [Shape(outline=Box(x=0, y=0, width=body.width, height=body.height), paint=look)]
    _check(parts, body, shapes)
    if not solid and has_role(parts, "region"):
        solid = _fit_region(parts, body, shapes)
    if Deck in parts and shapes:
        top = Box(x=0, y=0, width=body.width, height=min(body.height, DECK_THICKNESS))
        solid.append(Shape(outline=top, paint=look))

    parts[Mask] = Mask(pixels=pack(_pixels(solid, body)) if shapes else None)
    turns_round = shapes and has_role(parts, "turns") and not _works_on_its_mask(parts)
    if Controls in parts or turns_round:
        _fit_poses(parts, body, solid)
    if Thrusters in parts:
        parts.setdefault(Nozzles, _usual_nozzles(body))
    for system in answering(systems, parts):
        if fault := system.on_assemble(Draft(parts=parts), solid):
            raise MisfitError(system.serves.__name__, fault)
    return Blueprint(look=look, tables=tables, shapes=shapes, parts=tuple(parts.values()))


def how_to_shrink(shapes: tuple[Shape, ...]) -> str:
    """The end of a message about a thing that is too large."""
    has_picture = any(isinstance(shape.outline, Picture) for shape in shapes)
    return ", as with `size = [WIDTH, HEIGHT]` under `picture`" if has_picture else ""


def _works_on_its_mask(parts: Parts) -> bool:
    return any(declared(kind).roles >= {"detailed", "vanishes"} for kind in parts)


def _fit_region(parts: Parts, body: Body, shapes: tuple[Shape, ...]) -> list[Shape]:
    """A region with no solid shape is where its shapes are. Returns those that make its Mask."""
    if not (body.width and body.height):
        lefts, tops, rights, bottoms = zip(*(extent(it.outline) for it in shapes), strict=True)
        body.x, body.y = floor(min(0, *lefts)), floor(min(0, *tops))
        body.width = body.width or ceil(max(rights) - body.x)
        body.height = body.height or ceil(max(bottoms) - body.y)
        shapes = tuple(replace(it, outline=moved(it.outline, -body.x, -body.y)) for it in shapes)
        parts[Look] = replace(parts[Look], shapes=shapes)
    # What is felt may be unseen, but what wrecks a craft must look solid.
    touched = [kind for kind in parts if has_role([kind], "touched")]
    return [*shapes] if touched and all(has_role([kind], "region") for kind in touched) else []


def _check(parts: Parts, body: Body, shapes: tuple[Shape, ...]) -> None:
    width, height = LARGEST_MASK
    detailed = [kind.__name__ for kind in parts if has_role([kind], "detailed")]
    if (detailed or shapes) and (body.width > width or body.height > height):
        limit = f"with {' and '.join(detailed) or 'shapes'}, keep it within {width} × {height}"
        raise MisfitError("Body", f"its Body is too large: {limit}{how_to_shrink(shapes)}")
    solid = [shape.outline for shape in shapes if shape.solid]
    if Deck in parts and solid:
        top = rasterize(solid, 0, 0, ceil(body.width), DECK_THICKNESS).any(axis=0)
        if top.mean() < LEAST_OF_A_DECK:
            fix = "make what stands on it `solid = false`, or another blueprint"
            raise MisfitError(
                "Deck", f"a Deck is the top of its shapes, and little is up there: {fix}"
            )


def _fit_poses(parts: Parts, body: Body, solid: list[Shape]) -> None:
    whole = _pixels(solid, body)
    hull = _pixels([shape for shape in solid if shape.part != "legs"], body)
    parts[Poses] = poses = Poses(
        right=pack(hull),
        left=pack(hull[:, ::-1]),
        right_on_legs=pack(whole),
        left_on_legs=pack(whole[:, ::-1]),
    )
    if isinstance(gear := parts.get(Gear), Gear):
        gear.left_foot, gear.right_foot = soles(poses.right_on_legs) or (0.0, body.width)


def _pixels(shapes: list[Shape], body: Body) -> Pixels:
    return _kept_pixels(tuple(s.outline for s in shapes), ceil(body.width), ceil(body.height))


@shift_cache(16)  # each spawn line that changes a field assembles its blueprint anew
def _kept_pixels(outlines: tuple[Outline, ...], width: int, height: int) -> Pixels:
    return rasterize(outlines, 0, 0, width, height)


def _usual_nozzles(body: Body) -> Nozzles:
    middle, height = body.width / 2, body.height
    return Nozzles(main=((middle, 0.85 * height),), roof=((middle, 0),), side=((0, height / 2),))
