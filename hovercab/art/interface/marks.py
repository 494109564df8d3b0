"""What guides the player: arrows, the landing aid, bubbles and notes. Origins are in the middle."""

from __future__ import annotations

from typing import Literal, TypeAlias

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import fitted, width_of, write
from hovercab.art.pen import Colour, box, fill, gradient, polygon, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.style import AMBER, CYAN, GREEN, INK, PAPER, RED, WHITE, inked

Outcome: TypeAlias = Literal["soft", "hard", "crash"]

TAIL_LENGTH = 10.0
BUBBLE_HEIGHT = 15.0


@sprite
def arrow(canvas: skia.Canvas) -> Edges:
    """It points down."""
    corners = [(-3, -7), (3, -7), (3, -1), (7.5, -1), (0, 7), (-7.5, -1), (-3, -1)]
    canvas.drawPath(polygon(corners), stroke(INK, 3))
    canvas.drawPath(polygon(corners), stroke(WHITE, 1.6))
    canvas.drawPath(
        polygon(corners), gradient((0, -7), (0, 7), (0, "#a5ffc4", 1), (1, "#17b857", 1))
    )
    return -10, -9, 10, 9


@sprite
def beacon(canvas: skia.Canvas, width: float) -> Edges:
    """A glow that rises from the wanted deck, whose left end is its origin."""
    height = 20
    rising = gradient((0, 0), (0, -height), (0, GREEN, 0.55), (0.35, GREEN, 0.18), (1, GREEN, 0))
    canvas.drawPath(box(0, -height, width, height), rising)
    return 0, -height, width, 0


@sprite
def landing_mark(canvas: skia.Canvas, outcome: Outcome) -> Edges:
    """Each outcome has a shape of its own, as well as a colour."""
    pen = stroke(INK, 1.3)
    if outcome == "soft":
        inked(canvas, skia.Path().addCircle(0, 0, 4.2), GREEN)
        canvas.drawPath(skia.Path().moveTo(-2.1, 0.2).lineTo(-0.6, 1.8).lineTo(2.1, -1.6), pen)
    elif outcome == "hard":
        inked(canvas, triangle(0, 4, 5, -9), AMBER)
        canvas.drawLine(0, -1.6, 0, 0.6, pen)
        canvas.drawCircle(0, 2.6, 0.7, fill(INK))
    else:
        inked(canvas, box(-4, -4, 8, 8, 1), RED)
        for x in (-2, 2):
            canvas.drawLine(x, -2, -x, 2, stroke(WHITE, 1.3))
    return -6, -6, 6, 6


@sprite
def bubble(canvas: skia.Canvas, text: str) -> Edges:
    text, size = fitted(text, 9, 170)
    half, half_height = width_of(text, size) / 2 + 6, BUBBLE_HEIGHT / 2
    outline = box(-half, -half_height, 2 * half, BUBBLE_HEIGHT, 6)
    canvas.drawPath(outline, stroke(INK, 1.6))
    canvas.drawPath(outline, fill(PAPER))
    write(canvas, text, 0, -0.2, size, INK)
    return -half - 1, -half_height - 1, half + 1, half_height + 1


@sprite
def tail(canvas: skia.Canvas, colour: Colour, half_width: float) -> Edges:
    """Of a bubble. It points down from its origin."""
    canvas.drawPath(triangle(0, 0, half_width, TAIL_LENGTH), fill(colour))
    return -half_width, 0, half_width, TAIL_LENGTH


@sprite
def note(canvas: skia.Canvas, text: str, size: float, accent: Colour) -> Edges:
    """One line on a dark pill."""
    text, size = fitted(text, size, 560)
    half, half_height = width_of(text, size) / 2 + size, size
    pill = box(-half, -half_height, 2 * half, 2 * half_height, half_height)
    canvas.drawPath(pill, fill(INK, 0.88))
    canvas.drawPath(pill, stroke(accent, 1))
    write(canvas, text, 0, -0.2, size)
    return -half - 1, -half_height - 1, half + 1, half_height + 1


@sprite
def wind_gauge(canvas: skia.Canvas, caption: str) -> Edges:
    """Its right half is left free for chevrons."""
    canvas.drawPath(box(-39, -5.5, 78, 11, 5.5), fill(INK, 0.9))
    write(canvas, caption, -18, 0, 6.5, room=32)
    return -39, -6, 39, 6


@sprite
def chevron(canvas: skia.Canvas) -> Edges:
    """It points right."""
    canvas.drawPath(skia.Path().moveTo(-1.5, -3).lineTo(1.5, 0).lineTo(-1.5, 3), stroke(CYAN, 1.7))
    return -3, -4, 3, 4
