"""Decks and what stands on them, and the gate."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import write
from hovercab.art.pen import box, fill, gradient, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import GREEN, INK, PAPER, RED, WHITE, YELLOW, inked, lit, stripes

PLATE_RADIUS = 6.0
STEEL = "#aab3c4"


@sprite
def deck(canvas: skia.Canvas, width: float, height: float, fuel: bool, moves: bool) -> Edges:
    """It fills its solid box, whose corner is its origin."""
    colours = (
        ("#2fd06c", "#0c4a2a") if fuel else ("#55e8ff", INK) if moves else ("#f4f1e6", "#2456c8")
    )
    canvas.drawPath(box(0, 0, width, height), fill(INK))
    stripes(canvas, box(0.5, 1.7, width - 1, height - 2.3), *colours, 4)
    shade = gradient((0, 1.7), (0, height), (0, INK, 0), (1, INK, 0.35))
    canvas.drawPath(box(0, 1.7, width, height - 1.7), shade)
    top = box(0.3, 0.3, width - 0.6, 1.1)
    canvas.drawPath(top, lit(top, "#b9f5cf" if fuel else "#e3e9f4"))
    for x in (0.4, width - 3.6):
        canvas.drawPath(box(x, 0.3, 3.2, height - 0.8), fill("#2b3145"))
        canvas.drawCircle(x + 1.6, height / 2, 1.1, fill(GREEN if fuel else "#ffe9a8"))
    return 0, 0, width, height


@sprite
def post(canvas: skia.Canvas, height: float) -> Edges:
    """It stands on its origin."""
    canvas.drawPath(box(-0.75, -height, 1.5, height), fill(INK, 0.75))
    canvas.drawPath(box(-0.35, -height, 0.7, height), fill(STEEL))
    return -1, -height, 1, 0


@sprite
def plate(canvas: skia.Canvas, number: int, wanted: bool) -> Edges:
    """A pad's number, around its origin."""
    r = PLATE_RADIUS
    inked(canvas, skia.Path().addCircle(0, 0, r - 0.5), PAPER)
    face = skia.Path().addCircle(0, 0, r - 1.3)
    canvas.drawPath(face, lit(face, GREEN if wanted else "#1f4fb8", 0.5))
    write(canvas, str(number), 0, 0, 9, INK if wanted else WHITE)
    return -r, -r, r, r


@sprite
def pump(canvas: skia.Canvas, dry: bool) -> Edges:
    """It stands on its origin."""
    hose = skia.Path().moveTo(3.5, -10).cubicTo(8, -10, 8, -2, 5.6, -3).lineTo(5.4, -7)
    canvas.drawPath(hose, stroke(INK, 1.5))
    canvas.drawPath(hose, stroke("#6b7488", 0.6))
    inked(canvas, box(-4, -15, 8, 14.5, 1.6), "#7d8494" if dry else "#22b85c")
    canvas.drawPath(box(-2.7, -13.4, 5.4, 3.6, 0.6), fill(INK if dry else "#eafff1"))
    drop = skia.Path().moveTo(0, -8.4).cubicTo(4.4, -2.2, -4.4, -2.2, 0, -8.4)
    canvas.drawPath(drop, fill(WHITE, 0.4 if dry else 1))
    if dry:
        canvas.drawLine(-3, -9, 3, -3, stroke(RED, 1.3))
        canvas.drawLine(3, -9, -3, -3, stroke(RED, 1.3))
    else:
        canvas.drawLine(0, -10.4, 1.5, -12.6, stroke(RED, 0.6))
    canvas.drawPath(box(-4.8, -1.4, 9.6, 1.4), fill("#2b3145"))
    return -6, -16, 9, 0


@sprite
def gate_leaf(canvas: skia.Canvas, width: float, height: float) -> Edges:
    """Half of a gate, hinged at its origin."""
    canvas.drawPath(box(0, 0, width, height), fill(INK))
    slab = box(0.4, 0.4, width - 0.8, height - 0.8)
    canvas.drawPath(slab, lit(slab, "#667089"))
    for x in range(4, int(width) - 4, 5):
        canvas.drawLine(x, 2, x, height - 7, stroke(INK, 0.9, 0.45))
    stripes(canvas, box(0.4, height - 5, width - 0.8, 4.4), YELLOW, INK, 4)
    canvas.drawPath(box(width - 3.4, 1.6, 2.2, height - 8, 1), fill(RED))
    return 0, 0, width, height


@sprite
def gate_light(canvas: skia.Canvas, width: float) -> Edges:
    """What shines down through an open gate, from its top left corner."""
    depth = 60
    paint = gradient((0, 0), (0, depth), (0, "#d8ffe6", 0.6), (0.3, GREEN, 0.22), (1, GREEN, 0))
    canvas.drawPath(box(0, 0, width, depth), paint)
    return 0, 0, width, depth
