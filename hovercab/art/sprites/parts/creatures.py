"""Birds and watchmen. They face right, and fill boxes of the sizes here."""

from __future__ import annotations

from components.shapes import Point
from components.travellers import BirdPose
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, clipped, fill, gradient, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, RED, WHITE, YELLOW, inked

BIRD_SIZE = 12, 9
WATCHMAN_SIZE = 10, 20
HIP = 13.5
FEATHERS, WING, NECK = "#b4bdd6", "#8792b5", "#3fae96"
BEATS = (-1.0, -0.25, 0.7, 0.1)  # where a wing's tip is: up is negative
HORN = "#ff7a5c", 0.6  # of feet and beak


@sprite
def bird(canvas: skia.Canvas, pose: BirdPose | None, fierce: bool, pecks: bool = False) -> Edges:
    """Around its origin. With no pose, it sits."""
    view, beat = pose or ("sit", 0)
    if view == "away":
        _paint_from_behind(canvas, BEATS[beat], fierce)
        return -13, -11, 13, 9
    if view == "dive":
        canvas.rotate((34, 26, 4, -24)[beat])  # and at the last, it flares to land
    if view == "sit" or (view, beat) == ("dive", 3):
        for x in (-0.6, 1.2):
            canvas.drawPath(
                skia.Path().moveTo(x, 2).lineTo(x, 4.3).lineTo(x + 1.2, 4.3), stroke(*HORN)
            )
    lift = BEATS[beat] if view == "side" else -0.8
    if view != "sit":
        inked(canvas, _wing(lift * 0.85, 1.5), "#667089", 0.35)
    head = (4.2, 0.8) if pecks else (3.4, -2.6) if view == "sit" else (4.2, -1.2)
    _paint_trunk(canvas, head, fierce)
    if view == "sit":
        folded = skia.Path().moveTo(1.6, -0.6).quadTo(-1, -2, -4.8, 0.4).quadTo(0, 3, 1.6, -0.6)
        inked(canvas, folded, WING, 0.2)
        for x in (-1.4, -2.6):
            canvas.drawLine(x, -0.4, x + 0.3, 1, stroke("#3b4260", 0.5))
    else:
        inked(canvas, _wing(lift, 0), WING, 0.35)
    return -11, -12, 10, 10


@sprite
def bird_wing(canvas: skia.Canvas, beat: int) -> Edges:
    """For a bird that has shapes of its own."""
    inked(canvas, _wing(BEATS[beat], 0), "#e3e9f4", 0.35)
    return -7, -10, 4, 8


@sprite
def watchman(canvas: skia.Canvas) -> Edges:
    """All but his legs, from the top of his middle."""
    beam = gradient((5, 0), (24, 0), (0, "#fff6c8", 0.5), (1, "#fff6c8", 0))
    canvas.drawPath(polygon([(5, 10.2), (24, 7), (24, 19), (5, 11.6)]), beam)
    coat = skia.Path().moveTo(-2.6, 6.6).lineTo(2.4, 6.6).quadTo(4.8, 10, 3.8, 15)
    inked(canvas, coat.lineTo(-4.2, 15).quadTo(-4.4, 9, -2.6, 6.6), "#c42f36")
    canvas.drawPath(box(-4.1, 12, 8.2, 1.2), fill(INK))
    canvas.drawPath(box(1.6, 11.8, 1.5, 1.6), fill(YELLOW))
    inked(canvas, skia.Path().addOval(skia.Rect(-2.4, 1.8, 3, 7.2)), "#f0b48c", 0.4)
    canvas.drawCircle(3.1, 4.7, 0.8, fill("#e58f70"))
    canvas.drawCircle(1.6, 4, 0.42, fill(INK))
    canvas.drawLine(1, 5.8, 3.2, 5.7, stroke("#4a3328", 1))
    inked(canvas, polygon([(-2.6, 3), (-3.2, 0.6), (3.4, 0), (2.9, 3)]), "#22304f", 0.4)
    canvas.drawLine(0.6, 2.9, 4.6, 3.1, stroke(INK, 0.9))
    canvas.drawCircle(1.7, 1.4, 0.65, fill(YELLOW))
    arm = skia.Path().moveTo(-0.6, 8.2).lineTo(0.4, 10.8).lineTo(2.8, 10.9)
    canvas.drawPath(arm, stroke(INK, 2.6))
    canvas.drawPath(arm, stroke("#e04a4a", 1.7))
    inked(canvas, box(3, 9.9, 2.4, 2, 0.4), "#fff6c8", 0.3)
    return -6, -1, 24, 19


@sprite
def boot(canvas: skia.Canvas) -> Edges:
    """A watchman's leg. It hangs from its origin."""
    length = WATCHMAN_SIZE[1] - HIP
    inked(canvas, box(-1.2, 0, 2.4, length - 1, 0.6), "#2f4170", 0.4)
    inked(canvas, box(-1.3, length - 1.9, 3.8, 1.5, 0.7), "#4b4452", 0.4)
    return -2, -1, 4, length + 1


def _paint_trunk(canvas: skia.Canvas, head: Point, fierce: bool) -> None:
    trunk = skia.Path().addOval(skia.Rect(-4, -2, 4.2, 3))
    trunk = skia.Op(
        trunk, polygon([(-2, -1.4), (-7, -0.6), (-6.6, 1), (-2, 2.4)]), skia.PathOp.kUnion_PathOp
    )
    trunk = skia.Op(trunk, skia.Path().addCircle(*head, 1.9), skia.PathOp.kUnion_PathOp)
    inked(canvas, trunk, FEATHERS, 0.45)
    with clipped(canvas, trunk):
        canvas.drawCircle(head[0] - 0.6, head[1] + 2, 1.6, fill(NECK))
        canvas.drawPath(box(-7, -2, 1.3, 4), fill("#3b4260"))
    _paint_face(canvas, *head, fierce)


def _wing(lift: float, ahead: float) -> skia.Path:
    tip = -2.5 + ahead, 8.5 * lift
    wing = skia.Path().moveTo(2, -0.4).quadTo(3 + ahead, 5 * lift, *tip)
    wing.lineTo(tip[0] - 2, tip[1] * 0.72).lineTo(tip[0] - 1, tip[1] * 0.55).lineTo(-3, 0.6).close()
    return wing


def _paint_face(canvas: skia.Canvas, x: float, y: float, fierce: bool) -> None:
    canvas.drawPath(
        polygon([(x + 1.5, y - 0.5), (x + 3.3, y + 0.4), (x + 1.4, y + 0.7)]), stroke(*HORN)
    )
    canvas.drawCircle(x + 0.5, y - 0.3, 0.85, fill(RED if fierce else WHITE))
    canvas.drawCircle(x + 0.7, y - 0.3, 0.4, fill(INK))
    if fierce:
        canvas.drawLine(x - 0.6, y - 1.5, x + 1.5, y - 0.7, stroke(INK, 0.55))


def _paint_from_behind(canvas: skia.Canvas, lift: float, fierce: bool) -> None:
    for side, reach in ((1, 9.5), (-1, 11)):
        wing = (
            skia.Path().moveTo(0, -1.8).quadTo(4 * side, 3 * lift - 4, reach * side, 7 * lift - 1)
        )
        for share in (0.85, 0.65, 0.45):
            wing.lineTo(reach * side * share, 6 * lift * share + 2 - share)
            wing.lineTo(reach * side * (share - 0.06), 6 * lift * share + 1 - share)
        wing.lineTo(0, 1.8).close()
        inked(canvas, wing, WING, 0.4)
    inked(canvas, skia.Path().addCircle(2, -2.6, 1.8), FEATHERS, 0.35)
    _paint_face(canvas, 2, -2.6, fierce)
    inked(canvas, skia.Path().addOval(skia.Rect(-2.8, -2.2, 2.8, 3)), FEATHERS, 0.35)
    inked(canvas, polygon([(-0.4, 1), (1.2, 4.6), (-1.6, 5), (-4.2, 3.6)]), "#667089", 0.3)
