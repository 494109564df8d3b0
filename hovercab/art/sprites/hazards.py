"""Movers. Each fills its deadly box, whose corner is its origin, and wears red."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.materials import paint_material
from hovercab.art.pen import box, clipped, fill, polygon, radial, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import CYAN, INK, PAPER, RED, YELLOW, lit, stripes
from hovercab.loading.looks.themes import Theme


@sprite
def mover(canvas: skia.Canvas, look: str, width: float, height: float, theme: Theme) -> Edges:
    """Facing right. `look` is a vehicle or a material."""
    whole = box(0, 0, width, height, min(width, height, 12) / 8)
    with clipped(canvas, whole):
        if look in VEHICLES:
            VEHICLES[look](canvas, width, height)
        else:
            _paint_slab(canvas, look if look in theme.stuffs else "plain", width, height, theme)
    canvas.drawPath(whole, stroke(INK, 0.8))
    return -1, -1, width + 1, height + 1


def _paint_slab(canvas: skia.Canvas, material: str, w: float, h: float, theme: Theme) -> None:
    rim = min(3, w / 4, h / 4)
    stripes(canvas, box(0, 0, w, h), RED, PAPER, 3.5)
    core = box(rim, rim, w - 2 * rim, h - 2 * rim)
    paint_material(canvas, core, material, theme)
    canvas.drawPath(core, stroke(INK, 0.6))


def _paint_van(canvas: skia.Canvas, w: float, h: float) -> None:
    nose = min(w * 0.34, h * 0.9)
    back = w - nose
    canvas.drawPaint(lit(box(0, 0, w, h), "#e5382f"))
    cargo = box(0, 0, back, h * 0.8)
    canvas.drawPath(cargo, lit(cargo, "#e9edf5"))
    stripes(canvas, box(0, h * 0.5, back, h * 0.3), RED, PAPER, max(h * 0.2, 1))
    for row, share in ((0.18, 0.6), (0.33, 0.4)):
        line = box(back * (0.85 - share), h * row, back * share, h * 0.07, h * 0.03)
        canvas.drawPath(line, fill("#2b3d7a"))
    canvas.drawLine(back, 0, back, h, stroke(INK, 0.6))
    left, right = back + nose * 0.2, w - nose * 0.06
    pane = polygon(
        [(left, h * 0.13), (right - nose * 0.2, h * 0.13), (right, h * 0.48), (left, h * 0.48)]
    )
    canvas.drawPath(pane, lit(pane, "#8fd3f7"))
    canvas.drawPath(pane, stroke(INK, 0.45))
    canvas.drawPath(box(w - nose * 0.26, h * 0.58, nose * 0.3, h * 0.15, 0.6), fill("#fff6c8"))
    canvas.drawPath(box(0, h * 0.8, w, h * 0.2), fill("#272c3d"))
    for x in (0.12, 0.68):
        canvas.drawPath(box(w * x, h * 0.88, w * 0.2, h * 0.09, 0.6), fill(CYAN))


def _paint_drone(canvas: skia.Canvas, w: float, h: float) -> None:
    """In a cage, since its whole box is deadly. It is dark on light, to be known when small."""
    side = min(w, h)
    canvas.drawPaint(fill("#dfe8f5", 0.85))
    for x in (0.28, 0.72):
        arm = skia.Path().moveTo(w / 2, h * 0.56).lineTo(w * x, h * 0.46).lineTo(w * x, h * 0.25)
        canvas.drawPath(arm, stroke(INK, side * 0.08))
        rotor = skia.Rect.MakeXYWH(w * (x - 0.19), h * 0.19, w * 0.38, h * 0.1)
        canvas.drawOval(rotor, fill(INK))
        canvas.drawLine(w * (x + 0.5) / 2, h * 0.66, w * x, h * 0.84, stroke(INK, side * 0.06))
    shell = box(w * 0.32, h * 0.4, w * 0.36, h * 0.36, side * 0.18)
    canvas.drawPath(shell, lit(shell, "#2b3145"))
    eye, radius = (w * 0.53, h * 0.58), side * 0.13
    canvas.drawCircle(*eye, radius, radial(eye, radius, (0, YELLOW, 1), (0.55, RED, 1)))
    cage = skia.Path()
    stroke(INK, min(3.2, side / 5)).getFillPath(box(0, 0, w, h), cage)
    stripes(canvas, cage, RED, PAPER, 3)


VEHICLES = {"van": _paint_van, "drone": _paint_drone}
