"""Moving air, and what moves it."""

from __future__ import annotations

from math import cos, pi, sin, tau

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, blurred, box, clipped, fill, gradient, polygon, radial, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, RED, WHITE, YELLOW, inked, lit, stripes

WASH = 64.0
FEATHER = 8.0
FAN_FRAMES = 6


@sprite
def dart(canvas: skia.Canvas) -> Edges:
    """A streak with a head, pointing right. It is white, to be tinted."""
    head = polygon([(3, -2.7), (9, 0), (3, 2.7), (4.2, 0)])
    shaft = polygon([(-12, 0), (5, -0.9), (5, 0.9)])
    shadow = gradient((-12, 0), (3, 0), (0, INK, 0.1), (1, INK, 0.85))
    shadow.setStyle(skia.Paint.kStroke_Style)
    shadow.setStrokeJoin(skia.Paint.kRound_Join)
    shadow.setStrokeWidth(1.3)
    for paint in (shadow, gradient((-12, 0), (0, 0), (0, WHITE, 0.1), (1, WHITE, 1))):
        canvas.drawPath(skia.Op(head, shaft, skia.PathOp.kUnion_PathOp), paint)
    return -12, -4, 11, 4


@sprite
def wash(canvas: skia.Canvas, colour: Colour, oval: bool) -> Edges:
    """To be stretched over a region, from its corner."""
    half = WASH / 2
    if oval:
        stops = (0, colour, 1), (0.5, colour, 0.45), (0.96, colour, 0.6), (1, colour, 0)
        canvas.drawCircle(half, half, half, radial((half, half), half, *stops))
    else:
        canvas.drawPath(box(0, 0, WASH, WASH), fill(colour))
    return 0, 0, WASH, WASH


@sprite
def breath(canvas: skia.Canvas, colour: Colour) -> Edges:
    """A wash with no edge. It is half as strong where the region ends."""
    canvas.drawPath(box(0, 0, WASH, WASH), blurred(fill(colour), FEATHER))
    reach = 1.6 * FEATHER  # further out it cannot be seen, and software GL would still pay for it
    return -reach, -reach, WASH + reach, WASH + reach


@sprite
def bank(canvas: skia.Canvas, colour: Colour) -> Edges:
    """A faint line to the right of its origin, to be stretched along a region's edge."""
    stops = (0, colour, 0), (0.1, colour, 0.4), (0.9, colour, 0.4), (1, colour, 0)
    canvas.drawPath(box(0, -0.35, WASH, 0.7), gradient((0, 0), (WASH, 0), *stops))
    return 0, -1, WASH, 1


@sprite
def fan(canvas: skia.Canvas, span: float, frame: int) -> Edges:
    """Seen from the side. It blows to the right from its origin."""
    half = span / 2
    inked(canvas, box(-4, -4, 8, 8, 3), "#8d97ad")
    cage = skia.Path().addOval(skia.Rect(1, -half, 13, half))
    canvas.drawPath(cage, fill(INK, 0.55))
    with clipped(canvas, cage):
        for blade in range(3):
            turn = tau * (blade + frame / FAN_FRAMES) / 3
            tips = [(7 + 6 * cos(turn + d), half * sin(turn + d)) for d in (-0.4, 0, 0.4)]
            canvas.drawPath(polygon([(7, 0), *tips]), fill("#d5e6f7", 0.75 + 0.2 * cos(turn)))
    canvas.drawPath(cage, stroke(INK, 2.2))
    canvas.drawPath(cage, stroke("#c3cbda", 1.1))
    inked(canvas, skia.Path().addOval(skia.Rect(5.5, -2.6, 9.5, 2.6)), YELLOW)
    return -5, -half - 2, 15, half + 2


@sprite
def vent(canvas: skia.Canvas, span: float) -> Edges:
    """A grating that blows to the right from its origin."""
    half = span / 2
    canvas.drawPath(
        box(0, -half, 24, span), gradient((0, 0), (24, 0), (0, "#ffe3b0", 0.5), (1, "#ffe3b0", 0))
    )
    inked(canvas, box(0, -half, 4, span, 1), "#667089")
    for y in range(3, int(span) - 3, 4):
        canvas.drawPath(box(1, y - half, 3, 2, 0.5), fill("#ffb35c"))
    for end in (-half, half - 3):
        stripes(canvas, box(0, end, 4, 3), YELLOW, INK, 2)
    return -1, -half - 1, 24, half + 1


@sprite
def magnet(canvas: skia.Canvas) -> Edges:
    """A horseshoe around its origin."""
    bow = skia.Path().moveTo(-5, 7).lineTo(-5, -1)
    bow.arcTo(skia.Rect(-5, -6, 5, 4), 180, 180, False).lineTo(5, 7)
    pen, iron = stroke(INK, 4.4), skia.Path()
    pen.setStrokeCap(skia.Paint.kButt_Cap)
    pen.getFillPath(bow, iron)
    inked(canvas, iron, RED)
    for x in (-7.2, 2.8):
        inked(canvas, box(x, 3.6, 4.4, 3.4), "#e3e9f4", 0.3)
    return -9, -10, 9, 9


@sprite
def cloud(canvas: skia.Canvas, colour: Colour) -> Edges:
    """One billow, around its origin."""
    puff = skia.Path()
    for x, y, r in ((-13, 2, 7), (-4, -2, 9), (7, -1, 8), (15, 2.5, 6), (1, 4, 7)):
        puff.addCircle(x, y, r)
    puff = skia.Simplify(puff)
    canvas.drawPath(puff, lit(puff, colour, 1.3))
    for x, y, r in ((-13, 2, 7), (-4, -2, 9), (7, -1, 8)):
        rim = skia.Rect(x - r + 1, y - r + 1, x + r - 1, y + r - 1)
        canvas.drawArc(rim, 205, 70, False, stroke(WHITE, 0.8, 0.3))
    return -21, -12, 22, 12


@sprite
def wing(canvas: skia.Canvas, width: float, height: float) -> Edges:
    """Swept back over a craft's box, whose corner is its origin."""
    canvas.scale(width / 32, height / 16)
    far = polygon([(9, 2.4), (2, -3.4), (-1.6, -3.4), (2.4, 4.8), (6, 4)])
    inked(canvas, far, "#e2452f", 0.4)
    near = skia.Path().moveTo(23, 9.4).quadTo(20, 7.6, 11, 8.8).lineTo(-3, 14.6).lineTo(4, 15)
    near.quadTo(19, 12.6, 23, 9.4).close()
    inked(canvas, near, "#f4f7ff", 0.4)
    with clipped(canvas, near):
        canvas.drawPath(polygon([(-4, 10), (3, 10), (8, 16), (-4, 16)]), fill("#e2452f"))
        canvas.drawLine(20, 9.6, 6, 12.6, stroke("#8d97ad", 0.4))
    return -width / 7, -height / 3.5, width, height


@sprite
def brush(canvas: skia.Canvas, width: float, height: float, turn: float) -> Edges:
    """A roller of soft bristles, which fills the box whose corner is its origin."""
    roller = box(0, 0, width, height, min(width, height) / 4)
    canvas.drawPath(roller, fill("#17367d"))
    tufts = [(row, tuft) for row in range(int(height / 2.5)) for tuft in range(6)]
    angles = [(row, tau * (tuft + turn + row * 0.37) / 6) for row, tuft in tufts]
    for row, angle in sorted(angles, key=lambda one: cos(one[1])):
        if cos(angle) > -0.35:
            colour = ("#2f8cff", "#f4f7ff", "#ff5fa8", "#f4f7ff")[int(row / 3 + angle / pi) % 4]
            y, out = 1.5 + row * 2.5, sin(angle) * (width / 2 - 0.5)
            ends = width / 2 + out * 0.45, y, width / 2 + out, y + 1
            canvas.drawLine(*ends, stroke(INK, 3, 0.35))
            canvas.drawLine(*ends, stroke(colour, 2.1, 0.7 + 0.3 * max(0, cos(angle))))
    for y in (0, height - 3):
        inked(canvas, box(width / 4, y, width / 2, 3, 1), "#c3cbda", 0.4)
    return -2, -1, width + 2, height + 2
