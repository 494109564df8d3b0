"""Words, made to fit."""

from __future__ import annotations

from functools import cache

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, fill, font, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, WHITE

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LONGEST_TEXT = 400
SMALLEST_SHARE = 0.62  # of the size asked for; what still does not fit is cut
HALF_CAP_HEIGHT = 0.35  # of the size


def width_of(text: str, size: float, bold: bool = True) -> float:
    return float(font(size, bold).measureText(printable(text)))


@cache
def advance(letter: str, size: float) -> float:
    return width_of(letter, size)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text[:LONGEST_TEXT])


def fitted(text: str, size: float, room: float, bold: bool = True) -> tuple[str, float]:
    """A text and a size that fit the room: first smaller, and then cut short."""
    text, wanted = printable(text), width_of(text, size, bold)
    if wanted * SMALLEST_SHARE <= room:
        return text, size if wanted <= room else size * room / wanted
    size *= SMALLEST_SHARE
    while text and width_of(f"{text}…", size, bold) > room:
        text = text[: -1 - len(text) // 40]
    return f"{text}…", size


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines of regular type, broken between words."""
    lines = [""]
    for word in printable(text).split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", size, bold=False) > room:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def write(
    canvas: skia.Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: Colour = WHITE,
    *,
    align: float = CENTRE,
    room: float = 600.0,
    bold: bool = True,
    outlined: bool = False,
) -> Edges:
    """Draw one line with the middle of its capitals at y."""
    text, size = fitted(text, size, room, bold)
    width = width_of(text, size, bold)
    left, baseline = x - width * align, y + size * HALF_CAP_HEIGHT
    if outlined:
        canvas.drawString(text, left, baseline, font(size, bold), stroke(INK, size * 0.28))
    canvas.drawString(text, left, baseline, font(size, bold), fill(colour))
    return left - size / 4, y - size * 0.8, left + width + size / 4, y + size * 0.8


@sprite
def label(
    canvas: skia.Canvas,
    text: str,
    size: float,
    colour: Colour = WHITE,
    align: float = CENTRE,
    room: float = 600.0,
    outlined: bool = False,
) -> Edges:
    return write(canvas, text, 0, 0, size, colour, align=align, room=room, outlined=outlined)
