"""What particles are made of: white, to be tinted, around their origin and pointing right."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, fill, gradient, polygon, radial, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import WHITE
from hovercab.loading.looks.effects import Speck

R = 8.0
ENLARGED = {"puff": 1.5, "ring": 5.0}  # these grow large, and must stay sharp


@sprite
def speck(canvas: skia.Canvas, kind: Speck) -> Edges:
    scale = ENLARGED.get(kind, 1.0)
    canvas.scale(scale, scale)
    match kind:
        case "puff":
            for x, y, r in ((-3, 2, 4.4), (3.2, 2.2, 4.2), (0, -2, 5.4)):
                shades = (0.3, WHITE, 1), (0.8, "#e4e4e4", 0.95), (1, "#e4e4e4", 0)
                canvas.drawCircle(x, y, r, radial((x, y), r, *shades))
        case "glow":
            stops = (0, WHITE, 1), (0.25, WHITE, 0.5), (0.6, WHITE, 0.12), (1, WHITE, 0)
            canvas.drawCircle(0, 0, R, radial((0, 0), R, *stops))
        case "dot":
            canvas.drawCircle(0, 0, R, radial((0, 0), R, (0.6, WHITE, 1), (1, WHITE, 0)))
        case "ring":
            canvas.drawCircle(0, 0, R - 0.3, stroke(WHITE, 0.3))
        case "streak":
            tail = gradient((-R, 0), (R, 0), (0, WHITE, 0), (0.8, WHITE, 1))
            canvas.drawOval(skia.Rect(-R, -0.7, R, 0.7), tail)
            return -R, -1, R, 1
        case "chip":
            canvas.drawPath(polygon([(-7, -3), (2, -6), (7, 1), (-2, 5)]), fill(WHITE))
            canvas.drawPath(polygon([(-7, -3), (7, 1), (-2, 5)]), fill("#a8a8a8"))
        case "star":
            star = skia.Path().moveTo(R, 0)
            for x, y in ((0, R), (-R, 0), (0, -R), (R, 0)):
                star.quadTo(0, 0, x, y)
            canvas.drawPath(star, fill(WHITE))
    return -R * scale, -R * scale, R * scale, R * scale


@sprite
def halo(canvas: skia.Canvas, colour: Colour, radius: float) -> Edges:
    """The light around a lamp or a flame."""
    stops = (0, colour, 0.9), (0.3, colour, 0.4), (0.65, colour, 0.1), (1, colour, 0)
    canvas.drawCircle(0, 0, radius, radial((0, 0), radius, *stops))
    return -radius, -radius, radius, radius
