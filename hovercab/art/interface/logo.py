"""The game's name, in letters of its own."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import blurred, fill, gradient, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, PAPER, WHITE, YELLOW, chequers

LETTER_PITCH = 43
SPACE = 18
WEIGHT = 11.5
SLANT = -0.2
BEND = 11  # the radius of a letter's corners

# Each letter is lines through these points, on a grid of 27 by 40. `~` rounds the corners.
LETTERS = {
    "H": ["0,0 0,40", "27,0 27,40", "0,20 27,20"],
    "O": ["~ 13,0 27,0 27,40 0,40 0,0 14,0"],
    "V": ["-1,0 12,40 15,40 28,0"],
    "E": ["25,0 0,0 0,40 25,40", "0,20 19,20"],
    "R": ["0,0 0,40", "~ 0,0 26,0 26,22 0,22", "13,22 26,40"],
    "C": ["~ 26,0 0,0 0,40 26,40"],
    "A": ["-1,40 12,0 15,0 28,40", "4,29 23,29"],
    "B": ["0,0 0,40", "~ 0,0 24,0 24,19 0,19", "~ 0,19 27,19 27,40 0,40"],
}


@sprite
def logo(canvas: skia.Canvas) -> Edges:
    """Its origin is its middle."""
    canvas.skew(SLANT, 0)
    canvas.translate(-173, -26)
    letters = _lettering("HOVER CAB")
    band = polygon([(-14, 53), (362, 53), (362, 65), (-14, 65)])
    canvas.drawPath(letters, blurred(stroke(INK, 18, 0.5), 7))
    canvas.drawPath(band, stroke(INK, 4))
    chequers(canvas, band, 6, PAPER)
    for depth, colour, line in ((5, INK, 6), (0, INK, 6), (4, "#b8480c", 0.1), (2, "#b8480c", 0.1)):
        canvas.save()
        canvas.translate(depth / 2, depth)
        canvas.drawPath(letters, stroke(colour, line))
        canvas.drawPath(letters, fill(colour))
        canvas.restore()
    stops = (0, "#fff7c2", 1), (0.47, "#ffd83d", 1), (0.5, YELLOW, 1), (1, "#ff9514", 1)
    canvas.drawPath(letters, gradient((0, -6), (0, 46), *stops))
    canvas.drawPath(letters, stroke(WHITE, 0.7, 0.55))
    return -212, -60, 212, 50


def _lettering(text: str) -> skia.Path:
    whole, x = skia.Path(), 0
    for letter in text:
        for line in LETTERS.get(letter, ()):
            points = [tuple(map(float, point.split(","))) for point in line.lstrip("~").split()]
            pen, outline = stroke(INK, WEIGHT), skia.Path()
            if line.startswith("~"):
                pen.setPathEffect(skia.CornerPathEffect.Make(BEND))
            middle = skia.Path().addPoly([skia.Point(x + px, py) for px, py in points], False)
            pen.getFillPath(middle, outline, None, 8)
            whole = skia.Op(whole, outline, skia.PathOp.kUnion_PathOp)
        x += LETTER_PITCH if letter in LETTERS else SPACE
    return whole
