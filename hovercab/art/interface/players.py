"""What tells several players apart, and the cards on which they join. Origins are in the middle."""

from __future__ import annotations

from math import cos, sin, tau

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import write
from hovercab.art.pen import Colour, box, clipped, fill, gradient, mix, polygon, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, MUTED, PALE, PANEL, PAPER, WHITE, YELLOW, chequers, inked, lit

SEAT_WIDTH, SEAT_HEIGHT = 132.0, 236.0
SPINNER = 116.0, 18.0


@sprite
def badge(
    canvas: skia.Canvas, number: int, colour: Colour, radius: float, plain: bool = False
) -> Edges:
    """A player's number, on a shape that is theirs alone: disc, square, triangle or diamond."""
    canvas.scale(radius / 5, radius / 5)
    outline = (
        skia.Path().addCircle(0, 0, 5),
        box(-4.5, -4.5, 9, 9, 1),
        triangle(0, 4.4, 6.3, -11.2),
        polygon([(0, -6.2), (6.2, 0), (0, 6.2), (-6.2, 0)]),
    )[number - 1]
    inked(canvas, outline, colour, 0.8)
    if not plain:  # over a pad, it would be taken for the pad's
        write(canvas, str(number), 0, 0.4 if number == 3 else 0, 7.4, INK)
    return -1.5 * radius, -1.6 * radius, 1.5 * radius, 1.5 * radius


@sprite
def pointer(canvas: skia.Canvas, colour: Colour) -> Edges:
    """It points down, from a badge at its origin."""
    tip = polygon([(-5, 7), (0, 8.5), (5, 7), (0, 14)])
    canvas.drawPath(tip, stroke(INK, 2.8))
    canvas.drawPath(tip, stroke(WHITE, 1.2))
    canvas.drawPath(tip, fill(colour))
    return -7, 5, 7, 16


@sprite
def race_ring(canvas: skia.Canvas, width: float, height: float) -> Edges:
    """A hoop that fills a gate's box. It is dashed, so that nobody takes it for solid."""
    hoop = skia.Path().addOval(skia.Rect(-width / 2, -height / 2, width / 2, height / 2))
    canvas.drawPath(hoop, fill(WHITE, 0.12))
    for colour, thickness in ((INK, 3.4), (PAPER, 2.0)):
        pen = stroke(colour, thickness)
        pen.setPathEffect(skia.DashPathEffect.Make([4.0, 6.0], 0))
        canvas.drawPath(hoop, pen)
    return -width / 2 - 2, -height / 2 - 2, width / 2 + 2, height / 2 + 2


@sprite
def race_flag(canvas: skia.Canvas, text: str, is_last: bool) -> Edges:
    """A gate's place in the course. The finish is chequered."""
    cloth = box(-9, -6, 18, 12, 2)
    inked(canvas, cloth, PAPER)
    if is_last:
        chequers(canvas, cloth, 3, PAPER)
    else:
        write(canvas, text, 0, 0, 9, INK, room=16)
    return -10, -7, 10, 7


@sprite
def star(canvas: skia.Canvas, won: bool) -> Edges:
    """A round that has been won, or has yet to be."""
    turns = [(5 if n % 2 == 0 else 2.3, n * tau / 10) for n in range(10)]
    outline = polygon([(far * sin(turn), -far * cos(turn)) for far, turn in turns])
    if won:
        inked(canvas, outline, YELLOW)
    else:
        canvas.drawPath(outline, stroke(MUTED, 0.6, 0.6))
    return -6, -6, 6, 6


@sprite
def seat(canvas: skia.Canvas, colour: Colour, taken: bool) -> Edges:
    """A player's card: a lit stage for the craft, and room for three spinners."""
    x, y = SEAT_WIDTH / 2, SEAT_HEIGHT / 2
    outline = box(-x, -y, SEAT_WIDTH, SEAT_HEIGHT, 8)
    with clipped(canvas, outline):
        glow = mix(PANEL, colour, 0.42 if taken else 0.04)
        canvas.drawPaint(gradient((0, -y), (0, 20), (0, INK, 1), (1, glow, 1)))
        canvas.drawPath(box(-x, 20, SEAT_WIDTH, y), fill(PANEL))
        chequers(canvas, box(-x, 20, SEAT_WIDTH, 6), 3, colour if taken else "#303a61")
    canvas.drawPath(outline, stroke(colour, 1.6) if taken else stroke(MUTED, 0.6, 0.5))
    return -x - 1, -y - 1, x + 1, y + 1


@sprite
def spinner(canvas: skia.Canvas, text: str, chosen_by: Colour | None) -> Edges:
    """A value between two arrows. It has the colour of whoever is turning it."""
    x, y = SPINNER[0] / 2, SPINNER[1] / 2
    outline = box(-x, -y, *SPINNER, 4)
    canvas.drawPath(outline, lit(outline, chosen_by) if chosen_by else fill("#303a61"))
    colour = INK if chosen_by else PALE
    write(canvas, text, 0, 0, 9.5, colour, room=SPINNER[0] - 28)
    for side in (-1, 1):
        root = side * (x - 10)
        canvas.drawPath(polygon([(root, -4), (root, 4), (root + side * 5, 0)]), fill(colour, 0.9))
    return -x, -y, x, y
