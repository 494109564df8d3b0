"""The status bar, cards, their buttons, and the report of a file's mistakes."""

from __future__ import annotations

from components.units import SCREEN_WIDTH, TOP
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import LEFT, RIGHT, wrapped, write
from hovercab.art.pen import Colour, blurred, box, clipped, fill, gradient, mix, stroke, triangle
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.style import (
    INK,
    MUTED,
    PALE,
    PANEL,
    PAPER,
    RED,
    WHITE,
    YELLOW,
    chequers,
    inked,
    lit,
)

CARD_WIDTH = 260.0
HEAD_HEIGHT = 66.0
ROW_HEIGHT = 17.0
BUTTON_PITCH = 24.0


@sprite
def bar(canvas: skia.Canvas, captions: tuple[tuple[str, float, float], ...]) -> Edges:
    """The status bar, with the caption, left edge and width of each field."""
    shade = gradient((0, 0), (0, TOP), (0, "#252c49", 1), (1, INK, 1))
    canvas.drawPath(box(0, 0, SCREEN_WIDTH, TOP), shade)
    chequers(canvas, box(0, 0, 11, TOP), TOP / 6)
    canvas.drawPath(box(0, TOP - 0.7, SCREEN_WIDTH, 0.7), fill(YELLOW, 0.8))
    for index, (caption, x, room) in enumerate(captions):
        if index:
            canvas.drawPath(box(x - 6, 4, 0.5, TOP - 8), fill(WHITE, 0.14))
        write(canvas, caption, x, 5.4, 5.6, MUTED, align=LEFT, room=room)
    return 0, 0, SCREEN_WIDTH, TOP


@sprite
def banner(canvas: skia.Canvas, text: str) -> Edges:
    """One line, where the status bar would be."""
    canvas.drawPicture(bar(()).picture)
    chequers(canvas, box(SCREEN_WIDTH - 11, 0, 11, TOP), TOP / 6)
    write(canvas, text, SCREEN_WIDTH / 2, TOP / 2 - 0.5, 10, PAPER)
    return 0, 0, SCREEN_WIDTH, TOP


@sprite
def gauge(canvas: skia.Canvas, width: float, height: float, colour: Colour) -> Edges:
    """Its origin is the middle of its left end."""
    path = box(0, -height / 2, width, height, 1.5)
    canvas.drawPath(path, lit(path, colour))
    return 0, -height / 2, width, height / 2


@sprite
def card(
    canvas: skia.Canvas, heading: str, note: str, rows: tuple[tuple[str, str], ...], height: float
) -> Edges:
    """Its origin is the middle of its top."""
    half = CARD_WIDTH / 2
    outline = box(-half, 0, CARD_WIDTH, height, 9)
    shadow = skia.Rect(-half, 4, half, 4 + height)  # as a path, all of its inside would be blurred
    canvas.drawRoundRect(shadow, 9, 9, blurred(fill("#000000", 0.5), 4))
    with clipped(canvas, outline):
        canvas.drawPaint(gradient((0, 0), (0, height), (0, "#2a3357", 1), (1, "#151a2e", 1)))
        head = box(-half, 0, CARD_WIDTH, 50)
        canvas.drawPath(head, lit(head, YELLOW, 0.7))
        chequers(canvas, box(-half, 50, CARD_WIDTH, 8), 4, PAPER)
    write(canvas, heading, 0, 20, 21, INK, room=CARD_WIDTH - 24)
    write(canvas, note, 0, 39, 9, "#5c4205", room=CARD_WIDTH - 24)
    for index, (name, value) in enumerate(rows):
        y = HEAD_HEIGHT + (index + 0.5) * ROW_HEIGHT
        write(canvas, name, 30 - half, y, 10, PALE, align=LEFT, room=105, bold=False)
        write(canvas, value, half - 30, y, 11, align=RIGHT, room=90)
        canvas.drawPath(box(30 - half, y + 8.2, CARD_WIDTH - 60, 0.5), fill(WHITE, 0.1))
    return -half - 12, -8, half + 12, height + 16


@sprite
def button(canvas: skia.Canvas, text: str, chosen: bool, key: str, width: float) -> Edges:
    """Its origin is its middle. The chosen one names the key that presses it."""
    half = width / 2
    outline = box(-half, -10, width, 20, 10)
    if chosen:
        inked(canvas, outline, YELLOW, 0.8)
        canvas.save()
        canvas.rotate(-90)
        canvas.drawPath(triangle(0, 11 - half, 4, 6), fill(INK))
        canvas.restore()
        write(canvas, key, half - 9, 0, 7, "#6b4a05", align=RIGHT, room=26)
    else:
        canvas.drawPath(outline, fill(PANEL))
        canvas.drawPath(outline, stroke(MUTED, 0.6, 0.5))
    write(canvas, text, 0, 0, 11, INK if chosen else PALE, room=width - 72)
    return -half - 1, -11, half + 1, 11


@sprite
def race_button(
    canvas: skia.Canvas, text: str, figure: str, prize: Sprite | None, chosen: bool, width: float
) -> Edges:
    """A button with a figure to beat, and what that wins."""
    half = width / 2
    canvas.drawPicture(button("", chosen, "", width).picture)
    write(canvas, text, 38 - half, 0, 11, INK if chosen else PALE, align=LEFT, room=width - 100)
    write(canvas, figure, half - 10, 0, 10, INK if chosen else WHITE, align=RIGHT, room=50)
    if prize:
        canvas.translate(27 - half, -1)
        canvas.drawPicture(prize.picture)
    return -half - 1, -11, half + 1, 11


@sprite
def report(
    canvas: skia.Canvas, heading: str, messages: tuple[str, ...], colour: Colour = RED
) -> Edges:
    """Mistakes in a file. It stands on the middle of its bottom."""
    half, size, pitch = 305, 9, 12
    left, room = 12 - half, 2 * half - 24
    lines = [line for message in messages for line in wrapped(message, size, room)]
    height = 28 + pitch * len(lines)
    outline = box(-half, -height, 2 * half, height, 6)
    canvas.drawPath(outline, fill(mix("#0d0d14", colour, 0.1), 0.96))
    canvas.drawPath(outline, stroke(colour, 1.2))
    write(canvas, heading, left, 12 - height, 10, mix(colour, WHITE, 0.45), align=LEFT, room=room)
    for index, line in enumerate(lines):
        y = 27 - height + index * pitch
        write(canvas, line, left, y, size, align=LEFT, room=room, bold=False)
    return -half - 1, -height - 1, half + 1, 1
