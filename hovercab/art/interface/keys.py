"""Help that shows keys as keys."""

from __future__ import annotations

from components.units import SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import LEFT, width_of, write
from hovercab.art.pen import Colour, box, fill, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, PALE, YELLOW, chequers

KEY_SIZE = 13.0
PROMPT_SIZE = 10.0

Entries = tuple[tuple[str, tuple[str, ...]], ...]  # captions, each with the names of its keys


@sprite
def key_chart(canvas: skia.Canvas, entries: Entries) -> Edges:
    """A `key_row` on a strip of the screen's width. It stands on (0, 0)."""
    height = 42
    canvas.drawPath(box(0, -height, SCREEN_WIDTH, height), fill(INK, 0.88))
    chequers(canvas, box(0, -height - 4, SCREEN_WIDTH, 4), 2)
    canvas.translate(SCREEN_WIDTH / 2, -19)
    canvas.drawPicture(key_row(entries, SCREEN_WIDTH - 20).picture)
    return 0, -height - 4, SCREEN_WIDTH, 0


@sprite
def key_row(canvas: skia.Canvas, entries: Entries, room: float) -> Edges:
    """What can be done, and by which keys. Its origin is its middle."""
    pitch = room / len(entries)
    for index, (caption, keys) in enumerate(entries):
        middle = (index + 0.5) * pitch - room / 2
        widths = [min(_key_width(key), pitch / len(keys) - 1) for key in keys]
        x = middle - (sum(widths) + 2 * (len(keys) - 1)) / 2
        for key, width in zip(keys, widths, strict=True):
            _paint_key(canvas, key, x, -9, width)
            x += width + 2
        write(canvas, caption, middle, 9, 8, PALE, room=pitch - 4)
    return -room / 2, -17, room / 2, 16


@sprite
def prompt(canvas: skia.Canvas, pieces: tuple[str, ...]) -> Edges:
    """A pill with a text, a key, a text, and so on. Its origin is its middle."""
    widths = [
        _key_width(piece) if index % 2 else width_of(piece, PROMPT_SIZE)
        for index, piece in enumerate(pieces)
    ]
    half = sum(widths) / 2 + 12
    scale = min(1.0, (SCREEN_WIDTH / 2 - 6) / half)
    canvas.scale(scale, scale)
    pill = box(-half, -11, 2 * half, 22, 11)
    canvas.drawPath(pill, fill(INK, 0.9))
    canvas.drawPath(pill, stroke(YELLOW, 1))
    x = 12 - half
    for index, (piece, width) in enumerate(zip(pieces, widths, strict=True)):
        if index % 2:
            _paint_key(canvas, piece, x, -0.8, width)
        else:
            write(canvas, piece, x, 0, PROMPT_SIZE, align=LEFT, room=width)
        x += width
    return -(half + 1) * scale, -12, (half + 1) * scale, 12


def _key_width(key: str) -> float:
    return KEY_SIZE if len(key) == 1 else width_of(key, 8) + 8


def _paint_key(canvas: skia.Canvas, key: str, left: float, y: float, width: float) -> None:
    top = y - KEY_SIZE / 2
    canvas.drawPath(box(left, top + 1.5, width, KEY_SIZE + 0.5, 2.5), fill("#77809c"))
    canvas.drawPath(box(left, top, width, KEY_SIZE, 2.5), fill("#eef1f8"))
    write_key(canvas, key, left + width / 2, y, 8, INK, width - 3)


def write_key(
    canvas: skia.Canvas, key: str, x: float, y: float, size: float, colour: Colour, room: float
) -> None:
    if key not in ("↓", "←", "↑", "→"):
        write(canvas, key, x, y, size, colour, room=room)
        return
    # The font's arrows are too thin to read at this size.
    canvas.save()
    canvas.translate(x, y)
    canvas.rotate(90 * "↓←↑→".index(key))
    canvas.drawPath(triangle(0, -0.4, 3.2, 4.2), fill(colour))
    canvas.drawPath(box(-0.9, -3.6, 1.8, 3.6), fill(colour))
    canvas.restore()
