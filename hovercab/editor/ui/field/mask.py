"""What the rules see: every solid pixel, taken from the running world."""

from itertools import product
from math import floor, log2

from components.flight import Body, Controls
from components.hazards import Deadly
from components.machines import Pusher
from components.mask import Bitmap, Mask
from components.places import Deck, Gate, Scenery
from hovercab.art.interface.editor import marks
from hovercab.art.style import CYAN, GREEN, RED, WHITE, YELLOW
from hovercab.render.view import View
from hovercab.ui.drawing.screen import Screen
from systems.shared.pixels import placed
from systems.world import World

COLOURS = (
    (Controls, YELLOW),
    (Deck, GREEN),
    (Deadly, RED),
    (Scenery, WHITE),
    (Gate, WHITE),
    (Pusher, CYAN),
)
PATCH = 128  # units of the screen. A large mask is cut into patches, so that panning bakes few.


def draw_mask(screen: Screen, world: World, view: View) -> None:
    side = 2 ** max(0, round(log2(PATCH / view.zoom)))
    left, top, right, bottom = view.edges
    for entity, (body, mask) in world.query(Body, Mask):
        colour = next((colour for kind, colour in COLOURS if world.find(entity, kind)), None)
        if colour is None or not view.shows(body.x, body.y, body.width, body.height):
            continue
        bitmap, x, y = placed(body, mask)
        columns = range(
            max(0, floor((left - x) / side)), floor(min(right - x, bitmap.width) / side) + 1
        )
        rows = range(
            max(0, floor((top - y) / side)), floor(min(bottom - y, len(bitmap.rows)) / side) + 1
        )
        for column, row in product(columns, rows):
            if patch := _patch(bitmap, column * side, row * side, side):
                corner = view.to_screen(x + column * side, y + row * side)
                times = side * view.zoom / PATCH
                screen.put(
                    marks.solid_pixels(patch, colour, PATCH / side), *corner, wide=times, tall=times
                )


def _patch(bitmap: Bitmap, x: int, y: int, side: int) -> Bitmap | None:
    """With one pixel more, so that neighbours overlap."""
    width = min(side + 1, bitmap.width - x)
    rows = tuple(row >> x & (1 << width) - 1 for row in bitmap.rows[y : y + side + 1])
    return Bitmap(width=width, rows=rows) if any(rows) else None
