"""What particles are made of: white, to be tinted, around their origin and pointing right."""

import skia

from hovercab.art.pen import Colour, fill, gradient, polygon, stroke
from hovercab.art.sprites.brush import WHITE, radial
from hovercab.art.sprites.sprite import Edges, sprite
from hovercab.loading.effects import Speck

SPECK_SIZE = 16.0
R = SPECK_SIZE / 2


@sprite
def speck(canvas: skia.Canvas, kind: Speck) -> Edges:
    match kind:
        case "puff":
            for x, y, r in ((-2.4, 1.4, 5), (2.6, 1.6, 4.8), (0, -2, 5.6)):
                canvas.drawCircle(x, y, r, radial((x, y), r, (0.5, WHITE, 0.9), (1, WHITE, 0)))
        case "glow":
            stops = (0, WHITE, 1), (0.25, WHITE, 0.5), (0.6, WHITE, 0.12), (1, WHITE, 0)
            canvas.drawCircle(0, 0, R, radial((0, 0), R, *stops))
        case "dot":
            canvas.drawCircle(0, 0, R, radial((0, 0), R, (0.6, WHITE, 1), (1, WHITE, 0)))
        case "ring":
            canvas.drawCircle(0, 0, R - 0.6, stroke(WHITE, 0.6))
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
    return -R, -R, R, R


@sprite
def halo(canvas: skia.Canvas, colour: Colour, radius: float) -> Edges:
    """The light around a lamp or a flame."""
    stops = (0, colour, 0.9), (0.3, colour, 0.4), (0.65, colour, 0.1), (1, colour, 0)
    canvas.drawCircle(0, 0, radius, radial((0, 0), radius, *stops))
    return -radius, -radius, radius, radius
