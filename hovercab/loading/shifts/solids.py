"""All that is solid and still in a shift."""

from msgspec.structs import replace

from components.declarations import has_role
from components.flight import Body, Momentum
from components.mask import Bitmap, Mask
from components.places import Deck, Scenery
from components.shapes import Box, Outline
from components.units import CEILING, LARGEST_CRAFT
from hovercab.loading.shifts.description import Deco, Shift, Spawn
from systems.shared.pixels import placed
from systems.shared.raster import Pixels, rasterize, unpack

OVERHANG = LARGEST_CRAFT  # how far above and below the field a craft can reach


def ceiling(shift: Shift) -> list[Outline]:
    """The ceiling, to the left of the gate and to the right."""
    left, right = shift.gate
    return [
        Box(x=x, y=-OVERHANG, width=width, height=OVERHANG + CEILING)
        for x, width in ((0, left), (right, shift.width - right))
    ]


def shapes(shift: Shift) -> dict[int, Outline]:
    """Blocks, polys, ovals, beams and signs, by line."""
    return {piece.line: piece.outline for piece in shift.scenery if not isinstance(piece, Deco)}


def fixed_decks(shift: Shift) -> dict[int, Outline]:
    """The decks that do not move, by line."""
    return {pad.line: pad.deck for pad in shift.pads if pad.motion is None}


def all_scenery(shift: Shift) -> list[Outline]:
    return [*ceiling(shift), *shapes(shift).values(), *fixed_decks(shift).values()]


def all_spawns(shift: Shift) -> list[Spawn]:
    return [*shift.spawns, *(pad.spawn for pad in shift.pads if pad.spawn)]


def still_pixels(shift: Shift) -> Pixels:
    """The whole field: its shapes, and the decks and spawned scenery that stay where they are."""
    decks = (pad.deck for pad in shift.pads if not (pad.motion or pad.spawn))
    outlines = *ceiling(shift), *shapes(shift).values(), *decks
    solid = rasterize(outlines, 0, 0, shift.width, shift.height)
    for spawn in all_spawns(shift):
        kinds = set(map(type, spawn.blueprint.parts))
        if kinds & {Scenery, Deck} and Momentum not in kinds and not has_role(kinds, "travels"):
            _stamp(solid, *placed_mask(spawn))
    return solid


def placed_mask(spawn: Spawn) -> tuple[Bitmap, int, int]:
    """With its corner, where the thing starts."""
    body = replace(spawn.blueprint.get(Body), x=spawn.x, y=spawn.y)
    return placed(body, spawn.blueprint.get(Mask))


def _stamp(solid: Pixels, bitmap: Bitmap, x: int, y: int) -> None:
    pixels = unpack(bitmap)[max(-y, 0) :, max(-x, 0) :]
    under = solid[max(y, 0) :, max(x, 0) :][: pixels.shape[0], : pixels.shape[1]]
    under |= pixels[: under.shape[0], : under.shape[1]]
