"""The components that each line's thing is made of, and where it is put."""

from functools import lru_cache
from math import ceil, floor

from components.base import Component
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look, Painted
from components.mask import Bitmap, Mask
from components.places import Deck, Pump, Scenery
from components.shapes import Box, Outline, Point
from hovercab.loading.shifts.description import Deco, Motion, Mover, Pad, Piece, Spawn
from systems.shared.raster import extent, pack, rasterize
from systems.travellers.swing import there_and_back

Parts = tuple[Component, ...]


def parts_of(thing: Piece | Pad | Mover | Spawn) -> tuple[Parts, Point]:
    """A piece of scenery is made a thing of its own only if it has a label."""
    match thing:
        case Spawn():
            return thing.blueprint.parts, (thing.x, thing.y)
        case Pad(spawn=Spawn() as spawn):
            return parts_of(spawn)
        case Pad():
            pump = () if thing.stock is None else (Pump(stock=thing.stock),)
            deck = Deck(number=thing.number)
            return boxed(thing.deck, thing.motion, deck, Look(name="pad"), *pump)
        case Mover():
            return boxed(thing.box, thing.motion, Deadly(), Look(name=thing.look))
        case Deco(x=x, y=y):
            return (Body(), Mask(), Painted(piece=thing, home=(x, y))), (x, y)
    outline = thing.outline
    if isinstance(outline, Box) and not outline.radius:
        return boxed(outline, None, Scenery(), Painted(piece=thing, home=(outline.x, outline.y)))
    x, y, width, height = _whole_box(outline)
    body, mask = Body(width=width, height=height), Mask(pixels=_pixels(outline))
    return (body, mask, Scenery(), Painted(piece=thing, home=(x, y))), (x, y)


def boxed(box: Box, motion: Motion | None, *more: Component) -> tuple[Parts, Point]:
    moving = [there_and_back(motion.dx, motion.dy, motion.seconds, motion.ahead)] if motion else []
    return (Body(width=box.width, height=box.height), Mask(), *moving, *more), (box.x, box.y)


def area_of(piece: Piece) -> int:
    """Of its box, which is what it costs as a thing of its own."""
    *_, width, height = (0, 0) if isinstance(piece, Deco) else _whole_box(piece.outline)
    return max(width, height, width * height)


def _whole_box(outline: Outline) -> tuple[int, int, int, int]:
    left, top, right, bottom = extent(outline)
    x, y = floor(left), floor(top)
    return x, y, max(1, ceil(right) - x), max(1, ceil(bottom) - y)


@lru_cache(maxsize=256)  # each flight of a shift asks again
def _pixels(outline: Outline) -> Bitmap:
    return pack(rasterize([outline], *_whole_box(outline)))
