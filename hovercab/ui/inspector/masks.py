"""What the rules see, drawn over the field: masks, regions and pushes."""

from __future__ import annotations

from math import hypot

from components.base import Entity
from components.declarations import has_role, marked
from components.flight import Body, Controls
from components.labels import Hidden
from components.mask import Bitmap, Mask
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, fill
from hovercab.art.sprite import sprite
from hovercab.art.style import CYAN, GREEN, MUTED, RED, YELLOW
from hovercab.render.canvas import Canvas
from hovercab.render.things.outlines import boundary, draw_outline
from hovercab.ui.inspector.probe import body_of
from systems.world import World

TILE = 128  # a mask may be as large as the field, so only what is in view is painted
ARROW = 22.0
STRENGTH = 0.55


def draw_masks(world: World, canvas: Canvas) -> None:
    for thing in world.entities:
        body = body_of(world, thing)
        if body and canvas.view.shows(body.x, body.y, body.width, body.height, ARROW):
            _draw_thing(world, canvas, thing, body)


def _draw_thing(world: World, canvas: Canvas, thing: Entity, body: Body) -> None:
    parts = world.parts(thing)
    kinds = [type(part) for part in parts]
    if Hidden in kinds:
        draw_outline(canvas, body, None, MUTED, 1.2, 0.8)
    if mask := world.find(thing, Mask):
        colour = YELLOW if Controls in kinds else RED if has_role(kinds, "harms") else CYAN
        if colour == CYAN and has_role(kinds, "region"):
            colour = GREEN
        if mask.pixels:
            _draw_pixels(canvas, body, mask.pixels, colour)
        else:
            x, y = canvas.place(body)
            canvas.sprite(block(colour), x, y, wide=body.width / TILE, tall=body.height / TILE)
    if has_role(kinds, "region"):
        draw_outline(canvas, body, None, GREEN, 1.5)
    for _, _, (dx, dy) in marked(parts, "push"):
        if length := hypot(dx, dy):
            (x, y), dx, dy = canvas.middle(body), ARROW * dx / length, ARROW * dy / length
            tip = x + dx, y + dy
            barbs = [(x + 0.6 * dx + side * dy, y + 0.6 * dy - side * dx) for side in (-0.3, 0.3)]
            canvas.line([(x, y), tip, barbs[0], tip, barbs[1]], GREEN, 2)


def _draw_pixels(canvas: Canvas, body: Body, pixels: Bitmap, colour: Colour) -> None:
    x, y = (at - pixels.margin for at in canvas.place(body))
    for top in range(0, len(pixels.rows), TILE):
        for left in range(0, pixels.width, TILE):
            if canvas.view.shows(x + left, y + top, TILE, TILE):
                rows = tuple(row >> left & (1 << TILE) - 1 for row in pixels.rows[top : top + TILE])
                if any(rows):
                    canvas.sprite(tile(rows, colour), x + left, y + top)


@sprite
def tile(paper: skia.Canvas, rows: tuple[int, ...], colour: Colour) -> Edges:
    paper.drawPath(boundary(Bitmap(width=TILE, rows=rows)), fill(colour, STRENGTH))
    return 0, 0, max(rows).bit_length(), len(rows)


@sprite
def block(paper: skia.Canvas, colour: Colour) -> Edges:
    """A full tile, to be stretched."""
    paper.drawRect(skia.Rect(0, 0, TILE, TILE), fill(colour, STRENGTH))
    return 0, 0, TILE, TILE
