"""The dispatcher's face and words."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import LEFT, wrapped, write
from hovercab.art.pen import box, clipped, fill, gradient, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.people import paint_figure
from hovercab.art.style import INK, PAPER, YELLOW
from hovercab.loading.looks.themes import Theme
from hovercab.loading.passengers import Passenger

WIDTH = 560.0


@sprite
def radio(
    canvas: skia.Canvas,
    who: Passenger,
    theme: Theme,
    name: str,
    line: str,
    size: float,
    width: float = WIDTH,
) -> Edges:
    """Its origin is the middle of its top. `size` is that of the letters."""
    face, left = 1.75 * size, -width / 2
    text_x, room = left + 2 * face + size, width - 2 * face - 2 * size
    lines = wrapped(line, size, room)
    height = max(2 * face, 1.25 * size * (len(lines) + 1) + 0.6 * size)
    outline = box(left + face, 0, width - face, height, 0.6 * size)
    canvas.drawPath(outline, fill(INK, 0.88))
    canvas.drawPath(outline, stroke(YELLOW, 0.6, 0.7))
    top = (height - 1.25 * size * len(lines)) / 2
    write(canvas, name.upper(), text_x, top, 0.75 * size, YELLOW, align=LEFT, room=room)
    for index, words in enumerate(lines, start=1):
        y = top + 1.25 * size * index - 0.1 * size
        write(canvas, words, text_x, y, size, PAPER, align=LEFT, room=room, bold=False)

    portrait = skia.Path().addCircle(left + face, height / 2, face)
    with clipped(canvas, portrait):
        canvas.drawPaint(gradient((0, 0), (0, height), (0, "#bfe3f2", 1), (1, "#6f9fc4", 1)))
        canvas.translate(left + face, height / 2)
        canvas.scale(face / 6.5, face / 6.5)
        canvas.translate(-who.face[0], -who.face[1])
        paint_figure(canvas, who, theme)
    canvas.drawPath(portrait, stroke(YELLOW, 1.4))
    return left - 2, -2, 2 - left, height + 2
