"""The pages of the menus, and what is on them. Origins are in the middle."""

from __future__ import annotations

from components.units import CEILING, SCREEN_HEIGHT
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface.keys import write_key
from hovercab.art.interface.medals import medal
from hovercab.art.lettering import LEFT, RIGHT, wrapped, write
from hovercab.art.pen import Colour, Rgba, box, clipped, fill, gradient, polygon, stroke
from hovercab.art.sprite import Sprite, sprite, uncached_sprite
from hovercab.art.style import (
    GREEN,
    INK,
    MUTED,
    PALE,
    PANEL,
    PAPER,
    WHITE,
    YELLOW,
    chequers,
    inked,
    lit,
)

PAGE_WIDTH, PAGE_HEIGHT = 580.0, 372.0
OPTION_HEIGHT, OPTION_VALUE_WIDTH = 20.0, 112.0
TILE_WIDTH, TILE_HEIGHT = 128.0, 80.0
MOST_LINES = 8  # of a paragraph
ROW = "#303a61"


@sprite
def page(canvas: skia.Canvas, heading: str) -> Edges:
    left, top = -PAGE_WIDTH / 2, -PAGE_HEIGHT / 2
    with clipped(canvas, box(left, top, PAGE_WIDTH, PAGE_HEIGHT, 9)):
        canvas.drawPaint(gradient((0, top), (0, -top), (0, "#262e50", 0.97), (1, "#13172a", 0.95)))
        head = box(left, top, PAGE_WIDTH, 30)
        canvas.drawPath(head, lit(head, YELLOW, 0.7))
        chequers(canvas, box(left, top + 30, PAGE_WIDTH, 6), 3, PAPER)
    write(canvas, heading, 0, top + 15, 18, INK, room=PAGE_WIDTH - 40)
    return left, top, -left, -top


@sprite
def chip(canvas: skia.Canvas, text: str, chosen: bool, width: float, height: float = 18) -> Edges:
    """A small button."""
    outline = box(-width / 2, -height / 2, width, height, min(height / 2, width / 6))
    if chosen:
        inked(canvas, outline, YELLOW, 0.7)
    else:
        canvas.drawPath(outline, fill(PANEL))
        canvas.drawPath(outline, stroke(MUTED, 0.6, 0.5))
    write_key(canvas, text, 0, 0, height / 2 + 0.5, INK if chosen else PALE, width - 8)
    return -width / 2 - 1, -height / 2 - 1, width / 2 + 1, height / 2 + 1


@sprite
def option(
    canvas: skia.Canvas, name: str, value: str, share: float | None, chosen: bool, width: float
) -> Edges:
    """A name, and a value between two arrows. `share` fills a bar behind the value."""
    half, middle, room = width / 2, (width - OPTION_VALUE_WIDTH) / 2, OPTION_VALUE_WIDTH - 28
    outline = box(-half, -9, width, 18, 4)
    canvas.drawPath(outline, lit(outline, YELLOW) if chosen else fill(ROW))
    colour = INK if chosen else PALE
    name_room = width - OPTION_VALUE_WIDTH - 10
    write(canvas, name, 8 - half, 0, 10, colour, align=LEFT, room=name_room)
    with clipped(canvas, box(middle - room / 2, -6.5, room, 13, 3)):
        canvas.drawPaint(fill(INK))
        canvas.drawPath(box(middle - room / 2, -6.5, room * (share or 0), 13), fill("#1f8a4c"))
    write(canvas, value, middle, 0, 9, MUTED if share == 0 else WHITE, room=room - 4)
    for side in (-1, 1):
        x = middle + side * (room / 2 + 4)
        canvas.drawPath(polygon([(x, -4), (x, 4), (x + side * 5, 0)]), fill(colour, 0.9))
    return -half, -9, half, 9


@sprite
def entry(
    canvas: skia.Canvas, cells: tuple[str, str, str, str], width: float, chosen: bool
) -> Edges:
    """A line of a list: a name, two remarks and a figure."""
    half, (name, *remarks, figure) = width / 2, cells
    outline = box(-half, -9, width, 18, 4)
    canvas.drawPath(outline, lit(outline, YELLOW) if chosen else fill(ROW))
    strong, faint = (INK, INK) if chosen else (WHITE, MUTED)
    write(canvas, name, 8 - half, 0, 10, strong, align=LEFT, room=0.4 * width)
    for remark, share in zip(remarks, (-0.06, 0.17), strict=True):
        write(canvas, remark, share * width, 0, 9, faint, align=LEFT, room=0.2 * width, bold=False)
    write(canvas, figure, half - 8, 0, 10, strong, align=RIGHT, room=0.1 * width)
    return -half, -9, half, 9


@sprite
def stripe(canvas: skia.Canvas, width: float, height: float, colour: Colour = ROW) -> Edges:
    """Behind a row of a table."""
    canvas.drawPath(box(-width / 2, -height / 2, width, height, 4), fill(colour))
    return -width / 2, -height / 2, width / 2, height / 2


@sprite
def paragraph(canvas: skia.Canvas, heading: str, text: str, width: float) -> Edges:
    """Its origin is the left end of its heading."""
    write(canvas, heading, 0, 0, 11, YELLOW, align=LEFT, room=width)
    lines = [line for part in text.splitlines() for line in wrapped(part, 9, width)][:MOST_LINES]
    for index, line in enumerate(lines):
        write(canvas, line, 0, 14 + 11 * index, 9, PALE, align=LEFT, room=width, bold=False)
    return -1, -9, width + 1, 10 + 11 * len(lines)


@uncached_sprite
def photo(canvas: skia.Canvas, pixels: Rgba, times: float) -> Edges:
    """A picture of a shift, for under a `tile` that is so `enlarged`."""
    image = skia.Image.fromarray(pixels, colorType=skia.kRGBA_8888_ColorType)
    canvas.scale(times, times)
    canvas.clipPath(_tile(), True)
    canvas.translate(0, -TILE_HEIGHT * CEILING / SCREEN_HEIGHT)  # the caption fills the gap
    canvas.drawImageRect(image, _tile().getBounds(), skia.SamplingOptions(skia.FilterMode.kLinear))
    x, y = times * TILE_WIDTH / 2, times * TILE_HEIGHT / 2
    return -x, -y, x, y


@sprite
def tile(
    canvas: skia.Canvas,
    number: int,
    title: str,
    best: str,
    won: str | None,
    locked: bool,
    chosen: bool,
) -> Edges:
    x, y = TILE_WIDTH / 2, TILE_HEIGHT / 2
    with clipped(canvas, _tile()):
        canvas.drawPaint(fill(INK, 0.68 * locked))
        canvas.drawPath(box(-x, y - 15, TILE_WIDTH, 15), fill(YELLOW if chosen else INK, 0.94))
        if best:
            canvas.drawPath(box(-x, -y, TILE_WIDTH, 12), fill(INK, 0.8))
    write(canvas, best, x - 5, 6.2 - y, 8, GREEN, align=RIGHT, room=TILE_WIDTH - 10)
    colour = INK if chosen else MUTED if locked else WHITE
    write(canvas, f"{number}  {title}", 5 - x, y - 7.5, 9, colour, align=LEFT, room=TILE_WIDTH - 10)
    if locked:
        canvas.drawPath(box(-4.5, -19, 9, 14, 4.5), stroke(MUTED, 2))
        canvas.drawPath(box(-7.5, -11, 15, 12, 2), fill(MUTED))
        canvas.drawPath(box(-1, -7.5, 2, 5, 1), fill(INK))
    canvas.drawPath(_tile(), stroke(YELLOW, 2.5) if chosen else stroke(MUTED, 0.6, 0.6))
    if won:
        canvas.translate(12 - x, 11 - y)
        canvas.drawPicture(medal(won, 9).picture)
    return -x - 2, -y - 2, x + 2, y + 2


def _tile() -> skia.Path:
    return box(-TILE_WIDTH / 2, -TILE_HEIGHT / 2, TILE_WIDTH, TILE_HEIGHT, 5)


@sprite
def enlarged(canvas: skia.Canvas, picture: Sprite, times: float) -> Edges:
    """Baked at its new size, and so as sharp as before."""
    canvas.scale(times, times)
    canvas.drawPicture(picture.picture)
    left, top, right, bottom = picture.edges
    return left * times, top * times, right * times, bottom * times
