"""The pictures of the Long Night: its way, its offers and its garage. Origins are in the middle."""

from __future__ import annotations

from components.shapes import Shape
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface.widgets import ROW
from hovercab.art.lettering import LEFT, RIGHT, wrapped, write
from hovercab.art.pen import (
    Colour,
    Rgba,
    blurred,
    box,
    clipped,
    fill,
    gradient,
    polygon,
    radial,
    stroke,
)
from hovercab.art.sprite import Sprite, sprite, uncached_sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.shapes import edges_of
from hovercab.art.style import (
    AMBER,
    GREEN,
    INK,
    MUTED,
    PALE,
    PAPER,
    RED,
    WHITE,
    YELLOW,
    inked,
    lit,
    stripes,
)
from hovercab.loading.fittings import ICON
from hovercab.loading.looks.themes import Theme

OFFER_SIZE, PHOTO_HEIGHT = (172.0, 214.0), 107.0
WARE_SIZE = 300.0, 38.0
BAY_SIZE = 230.0, 248.0
STOP_PITCH = 24.0
RISK_COLOURS = GREEN, AMBER, RED
SOFT_RED = "#ff9a8f"


def _outline(size: tuple[float, float], radius: float = 6) -> skia.Path:
    return box(-size[0] / 2, -size[1] / 2, *size, radius)


def _edges(size: tuple[float, float]) -> Edges:
    return -size[0] / 2 - 2, -size[1] / 2 - 2, size[0] / 2 + 2, size[1] / 2 + 2


def _frame(canvas: skia.Canvas, size: tuple[float, float], chosen: bool) -> Edges:
    canvas.drawPath(_outline(size), stroke(YELLOW, 2.5) if chosen else stroke(MUTED, 0.6, 0.5))
    return _edges(size)


def _lines(
    canvas: skia.Canvas, text: str, x: float, y: float, colour: Colour, room: float, most: int = 2
) -> None:
    lines = wrapped(text, 9, room)
    for index, line in enumerate([*lines[: most - 1], " ".join(lines[most - 1 :])]):
        write(canvas, line, x, y + 11 * index, 9, colour, align=LEFT, room=room, bold=False)


@sprite
def way(canvas: skia.Canvas, crashes: tuple[int | None, ...], total: int, going: bool) -> Edges:
    """A stop for each shift. A cleared one has its crashes, and the one that was lost has None."""
    half = STOP_PITCH * (total - 1) / 2
    canvas.drawPath(box(-half, -1, 2 * half, 2), fill(MUTED, 0.35))
    for index in range(total):
        x, is_next = index * STOP_PITCH - half, going and index == len(crashes)
        disc = box(x - 8, -8, 16, 16, 8)
        if index >= len(crashes):
            inked(canvas, disc, PAPER if is_next else ROW)
            write(canvas, str(index + 1), x, 0, 9, INK if is_next else MUTED)
        elif (count := crashes[index]) == 0:
            inked(canvas, disc, GREEN)
            tick = skia.Path().moveTo(x - 4, 0).lineTo(x - 1, 3).lineTo(x + 4, -3)
            canvas.drawPath(tick, stroke(INK, 1.8))
        else:
            inked(canvas, disc, RED if count is None else YELLOW)
            write(canvas, "×" if count is None else f"−{count}", x, 0, 9, INK, room=14)
    return -half - 10, -10, half + 10, 10


@uncached_sprite
def offer_photo(canvas: skia.Canvas, pixels: Rgba) -> Edges:
    """For the top of an `offer`, and placed as that is."""
    image = skia.Image.fromarray(pixels, colorType=skia.kRGBA_8888_ColorType)
    left, top = -OFFER_SIZE[0] / 2, -OFFER_SIZE[1] / 2
    canvas.clipPath(_outline(OFFER_SIZE), True)
    place = skia.Rect.MakeXYWH(left, top, OFFER_SIZE[0], PHOTO_HEIGHT)
    canvas.drawImageRect(image, place, skia.SamplingOptions(skia.FilterMode.kLinear))
    return left, top, -left, top + PHOTO_HEIGHT


@sprite
def offer(
    canvas: skia.Canvas,
    name: str,
    features: str,
    risk: int,
    rows: tuple[tuple[str, str], ...],
    chosen: bool,
) -> Edges:
    """A shift to choose. The first row is its risk, and the last its bonus."""
    width, left = OFFER_SIZE[0], -OFFER_SIZE[0] / 2
    top, colour = PHOTO_HEIGHT - OFFER_SIZE[1] / 2, RISK_COLOURS[min(risk, 2)]
    with clipped(canvas, _outline(OFFER_SIZE)):
        canvas.drawPath(box(left, top, width, OFFER_SIZE[1]), fill(ROW))
        band = box(left, top, width, 20)
        canvas.drawPath(band, lit(band, YELLOW) if chosen else fill(INK))
    write(canvas, name, 0, top + 10, 11, INK if chosen else WHITE, room=width - 12)
    _lines(canvas, features, left + 9, top + 31, PALE, width - 18)
    for index, (caption, value) in enumerate(rows):
        y = top + 61 + 16 * index
        canvas.drawPath(box(left + 9, y - 8, width - 18, 0.5), fill(WHITE, 0.12))
        write(canvas, caption, left + 9, y, 9, MUTED, align=LEFT, room=70, bold=False)
        shade = colour if index == 0 else YELLOW if index == len(rows) - 1 else WHITE
        write(canvas, value, -left - 9, y, 10, shade, align=RIGHT, room=80)
    for index in range(risk):
        x, y = -left - 14 - 20 * index, 8 - OFFER_SIZE[1] / 2
        inked(canvas, polygon([(x, y - 2), (x + 8.5, y + 13), (x - 8.5, y + 13)]), colour, 0.8)
        write(canvas, "!", x, y + 7.5, 10, INK)
    return _frame(canvas, OFFER_SIZE, chosen)


@sprite
def emblem(canvas: skia.Canvas, shapes: tuple[Shape, ...], theme: Theme, size: float) -> Edges:
    """A fitting's icon."""
    canvas.scale(size / ICON, size / ICON)
    canvas.translate(-ICON / 2, -ICON / 2)
    canvas.drawPicture(crafts.hull(shapes, theme).picture)
    return _edges((size, size))


@sprite
def ware(
    canvas: skia.Canvas,
    icon: Sprite,
    words: tuple[str, str, str],
    price: str,
    colour: Colour,
    chosen: bool,
) -> Edges:
    """A thing on sale: its name, what it gives and what it takes. `colour` is its price's."""
    left, (name, gives, takes) = -WARE_SIZE[0] / 2, words
    canvas.drawPath(_outline(WARE_SIZE), fill("#414d80" if chosen else ROW))
    canvas.drawPath(
        box(left + 3, -16, 32, 32, 4), radial((left + 19, 0), 24, (0, "#66739f", 1), (1, INK, 1))
    )
    canvas.drawPicture(icon.picture, skia.Matrix.Translate(left + 19, 0))
    write(canvas, name, left + 42, -10.5, 10.5, YELLOW if chosen else WHITE, align=LEFT, room=180)
    write(canvas, price, -left - 8, -10.5, 10.5, colour, align=RIGHT, room=66)
    for text, sign, y, shade in ((gives, "+", 2, GREEN), (takes, "−", 12, SOFT_RED)):
        if text:
            write(
                canvas, f"{sign} {text}", left + 42, y, 8.5, shade, align=LEFT, room=250, bold=False
            )
    return _frame(canvas, WARE_SIZE, chosen)


@sprite
def bay(canvas: skia.Canvas) -> Edges:
    """The garage's lit corner, in which the cab stands at the origin, over a board for figures."""
    left, top = -BAY_SIZE[0] / 2, -BAY_SIZE[1] / 2
    with clipped(canvas, _outline(BAY_SIZE)):
        canvas.drawPaint(fill(INK))
        canvas.drawPath(
            box(left, top, BAY_SIZE[0], -top),
            gradient((0, top), (0, 0), (0, "#1f2745", 1), (1, "#3a4573", 1)),
        )
        for y in range(round(top), 0, 12):
            canvas.drawPath(box(left, y, BAY_SIZE[0], 0.7), fill(INK, 0.35))
        beam = polygon([(-12, top + 9), (12, top + 9), (100, 0), (-100, 0)])
        canvas.drawPath(
            beam, blurred(gradient((0, top), (0, 0), (0, "#ffe9a8", 0.45), (1, "#ffe9a8", 0.06)), 2)
        )
        inked(canvas, polygon([(-5, top), (5, top), (15, top + 10), (-15, top + 10)]), "#3f9d6b")
        stripes(canvas, box(left, -8, BAY_SIZE[0], 6), YELLOW, INK, 5)
    return _frame(canvas, BAY_SIZE, chosen=False)


@sprite
def cab(canvas: skia.Canvas, shapes: tuple[Shape, ...], theme: Theme, width: float) -> Edges:
    """A craft on its legs, so wide. It stands on its origin."""
    left, _, right, bottom = edges_of([shape for shape in shapes if shape.solid])
    scale = width / max(right - left, 1.6 * bottom)
    canvas.scale(scale, scale)
    canvas.translate(-(left + right) / 2, 1 - bottom)
    for part in (crafts.legs, crafts.hull):
        canvas.drawPicture(part(shapes, theme).picture)
    return -0.7 * width, -width, 0.7 * width, 0.1 * width


@sprite
def spare(canvas: skia.Canvas, shapes: tuple[Shape, ...], theme: Theme) -> Edges:
    """The icon of a spare cab."""
    canvas.translate(0, 7)
    canvas.drawPicture(cab(shapes, theme, 30).picture)
    return _edges((ICON, ICON))


@sprite
def rating(canvas: skia.Canvas, caption: str, now: float, then: float) -> Edges:
    """A figure of the craft, where 1 is the plain cab's; and what a purchase would make of it."""
    left, width = -20.0, 122.0
    write(canvas, caption, -104, 0, 8.5, PALE, align=LEFT, room=80, bold=False)
    with clipped(canvas, box(left, -3, width, 6, 3)):
        canvas.drawPaint(fill(ROW))
        canvas.drawPath(
            box(left, -3, width * max(now, then) / 2, 6), fill(GREEN if then > now else RED)
        )
        canvas.drawPath(box(left, -3, width * min(now, then) / 2, 6), fill(PALE))
    canvas.drawPath(box(left + width / 2 - 0.4, -4.5, 0.8, 9), fill(MUTED))
    return -105, -7, 105, 7
