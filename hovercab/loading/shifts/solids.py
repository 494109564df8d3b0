"""All that is solid and still in a shift."""

from msgspec.structs import replace

from components.flight import Body
from components.mask import Bitmap, Mask
from components.shapes import Box, Outline
from components.units import CEILING, LARGEST_CRAFT
from hovercab.loading.shifts.description import Deco, Shift, Spawn
from systems.shared.pixels import placed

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
    """The decks that do not move, and that no rule can name, by line."""
    pads = (pad for pad in shift.pads if not (pad.hidden or (pad.label and shift.all_rules)))
    return {pad.line: pad.deck for pad in pads if pad.motion is None}


def all_scenery(shift: Shift) -> list[Outline]:
    return [*ceiling(shift), *shapes(shift).values(), *fixed_decks(shift).values()]


def all_spawns(shift: Shift) -> list[Spawn]:
    return [*shift.spawns, *(pad.spawn for pad in shift.pads if pad.spawn)]


def placed_mask(spawn: Spawn) -> tuple[Bitmap, int, int]:
    """With its corner, where the thing starts."""
    body = replace(spawn.blueprint.get(Body), x=spawn.x, y=spawn.y)
    return placed(body, spawn.blueprint.get(Mask))
