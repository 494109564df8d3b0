"""The card of a fare, and the signs on it."""

from __future__ import annotations

from typing import Literal, TypeAlias

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import LEFT, write
from hovercab.art.pen import Colour, box, fill, polygon, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.style import AMBER, CYAN, GREEN, INK, PALE, WHITE, YELLOW, inked

Sign: TypeAlias = Literal["bolt", "sick", "weight", "glass", "people", "star"]

HEIGHT = 21.0
TEXT_X, TEXT_WIDTH = 23.0, 33.0
PLAIN_WIDTH, SIGN_WIDTH = 59.0, 16.0


@sprite
def card(canvas: skia.Canvas, pad: int | None, signs: tuple[Sign, ...], rim: Colour) -> Edges:
    """With its destination on an arrow, which is up if there is no pad. Its origin is top left."""
    width = PLAIN_WIDTH + SIGN_WIDTH * len(signs)
    outline = box(0, 0, width, HEIGHT, 4)
    canvas.drawPath(outline, fill(INK, 0.9))
    canvas.drawPath(outline, stroke(rim, 0.9))
    if pad is None:
        up = [(11, 3), (18, 11), (14, 11), (14, 18), (8, 18), (8, 11), (4, 11)]
        inked(canvas, polygon(up), CYAN)
    else:
        inked(canvas, polygon([(3, 3.5), (15, 3.5), (21, 10.5), (15, 17.5), (3, 17.5)]), GREEN)
        write(canvas, str(pad), 10.4, 10.4, 12, INK, room=13)
    for index, sign in enumerate(signs):
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(PLAIN_WIDTH + SIGN_WIDTH * index + 6, 8.5)
            _paint_sign(canvas, sign)
    return -1, -1, width + 1, HEIGHT + 1


@sprite
def patience(canvas: skia.Canvas, text: str, colour: Colour) -> Edges:
    """An hourglass and a time. Its origin is the middle of its left end."""
    glass = polygon([(0.4, -3), (5, -3), (0.4, 3), (5, 3)])
    canvas.drawPath(glass, fill(colour))
    write(canvas, text, 7.5, 0, 7.5, colour, align=LEFT, room=TEXT_WIDTH - 7)
    return 0, -5, TEXT_WIDTH + 2, 5


@sprite
def pointer(canvas: skia.Canvas) -> Edges:
    """Toward a fare that is out of view. It points down."""
    canvas.drawPath(triangle(0, -4, 6, 9), stroke(WHITE, 2.6))
    inked(canvas, triangle(0, -4, 6, 9), YELLOW)
    return -9, -7, 9, 8


def _paint_sign(canvas: skia.Canvas, sign: Sign) -> None:
    """About 12 across, around the origin."""
    match sign:
        case "bolt":
            bolt = [(2.5, -6.5), (-4.5, 1), (-0.7, 1), (-2.5, 6.5), (4.5, -1.4), (0.7, -1.4)]
            inked(canvas, polygon(bolt), AMBER)
        case "sick":
            inked(canvas, skia.Path().addCircle(0, 0, 5.8), "#a6dc4c")
            for x in (-2.2, 2.2):
                canvas.drawCircle(x, -1.8, 0.9, fill(INK))
            mouth = skia.Path().moveTo(-3.2, 2.8)
            for step in range(1, 5):
                mouth.lineTo(-3.2 + 1.6 * step, 2.8 - 1.4 * (step % 2))
            canvas.drawPath(mouth, stroke(INK, 0.9))
        case "weight":
            canvas.drawCircle(0, -3.4, 2, stroke(PALE, 1.3))
            inked(canvas, polygon([(-3.8, -2), (3.8, -2), (6, 6), (-6, 6)]), PALE)
            write(canvas, "kg", 0, 1.7, 6, INK)
        case "glass":
            bowl = [(-4, -6), (-0.6, -6), (0.6, -3), (1.6, -6), (4, -6), (3.6, -1), (0.7, 1.2)]
            stem = [(0.7, 4.8), (3.2, 6), (-3.2, 6), (-0.7, 4.8), (-0.7, 1.2), (-3.6, -1)]
            canvas.drawPath(polygon([*bowl, *stem]), fill(CYAN))
        case "people":
            for x in (-3, 3):
                inked(canvas, box(x - 3, 0, 6, 6.5, 2.4), "#ff9ad1")
                inked(canvas, skia.Path().addCircle(x, -2.8, 2.5), "#ff9ad1")
        case "star":
            star = [(0, -6), (1.6, -1.6), (6, 0), (1.6, 1.6), (0, 6), (-1.6, 1.6), (-6, 0)]
            inked(canvas, polygon([*star, (-1.6, -1.6)]), YELLOW)
