"""Neon signs: the board is solid, and its chains and its glow are not."""

from __future__ import annotations

from textwrap import wrap

from components.base import Value
from components.units import CEILING
from hovercab.art import skia
from hovercab.art.brush import Brush
from hovercab.art.pen import clipped, fill, font, mix, path_of, stroke
from hovercab.art.scenery.silhouette import CELL, silhouette, underside_above
from hovercab.art.style import WHITE
from hovercab.loading.looks.themes import Lighting
from hovercab.loading.shifts.description import Shift, Sign

NEON = {
    "red": "#ff4d55",
    "orange": "#ff9440",
    "yellow": "#ffe35c",
    "green": "#52f08a",
    "cyan": "#45e6f5",
    "blue": "#5c8dff",
    "purple": "#b974ff",
    "pink": "#ff5cb8",
    "white": "#eef3ff",
}
BOARD = "#15122a"
CHAIN_ALPHA = 0.45
MOST_LETTERS = 200  # more could not be read on any sign
MOST_LINES = 4
LINE_HEIGHT, CAPITAL_HEIGHT = 1.1, 0.69  # in font sizes
MEASURING_SIZE = 20
GLOW_REACH = 46


class Chain(Value):
    """A chain that a sign hangs from."""

    x: float
    top: float
    bottom: float


def chains_of(shift: Shift) -> list[Chain]:
    """From the ceiling; in a large field, from the first solid above. On a wall there are none."""
    chains = []
    if boxes := [piece.outline for piece in shift.scenery if isinstance(piece, Sign)]:
        solid = silhouette(shift)
        for x, y in ((it.x + it.width * along, it.y) for it in boxes for along in (0.18, 0.82)):
            if y - (above := underside_above(solid, x, y)) > 2 * CELL:
                top = max(above, CEILING) if shift.scrolls else CEILING
                chains.append(Chain(x=x, top=top, bottom=y))
    return chains


def paint_chain(canvas: skia.Canvas, chain: Chain, light: Lighting) -> None:
    bottom = min(chain.bottom, canvas.getLocalClipBounds().bottom())
    links = stroke(mix(light.haze, light.colour, 0.3), 1.1, CHAIN_ALPHA)
    links.setPathEffect(skia.DashPathEffect.Make([1.2, 2.4], 0))
    links.setStrokeCap(skia.Paint.kButt_Cap)
    for paint in (stroke(light.shade, 0.5, CHAIN_ALPHA), links):
        canvas.drawLine(chain.x, min(chain.top, bottom), chain.x, bottom, paint)


def paint_board(canvas: skia.Canvas, sign: Sign) -> None:
    """The board alone, which costs next to nothing."""
    canvas.drawPath(path_of(sign.outline), fill(mix(BOARD, NEON[sign.colour], 0.14)))


def paint_sign(canvas: skia.Canvas, sign: Sign) -> None:
    neon, outline = NEON[sign.colour], path_of(sign.outline)
    paint_board(canvas, sign)
    with clipped(canvas, outline):
        for width, alpha in ((9, 0.1), (6, 0.16), (3.4, 1)):
            canvas.drawPath(outline, stroke(neon, width, alpha))
        canvas.drawPath(outline, stroke(mix(neon, WHITE, 0.7), 1.6))
        canvas.drawPath(outline, stroke(mix(neon, BOARD, 0.5), 0.6))
        if sign.text.strip():
            _paint_text(canvas, sign)


def paint_sign_glow(canvas: skia.Canvas, sign: Sign, light: Lighting) -> None:
    box = sign.outline
    x, y = box.x + box.width / 2, box.y + box.height / 2
    rx, ry = box.width / 2 + GLOW_REACH, box.height / 2 + GLOW_REACH
    Brush(canvas).glow(NEON[sign.colour], x, y, rx, ry, 0.08 + 0.3 * light.lamps)


def _paint_text(canvas: skia.Canvas, sign: Sign) -> None:
    box, neon = sign.outline, NEON[sign.colour]
    margin = min(box.width, box.height) * 0.16
    size, lines = fit_text(sign.text, box.width - 3 * margin, box.height - 2 * margin)
    scale, letters = size / MEASURING_SIZE, font(MEASURING_SIZE)
    first = (CAPITAL_HEIGHT - (len(lines) - 1) * LINE_HEIGHT) / 2
    coats = stroke(neon, 5, 0.16), stroke(neon, 1.8, 0.8), fill(mix(neon, WHITE, 0.8))
    with Brush(canvas).moved(box.x + box.width / 2, box.y + box.height / 2, scale, scale):
        for paint in coats:
            for number, line in enumerate(lines):
                y = (first + number * LINE_HEIGHT) * MEASURING_SIZE
                canvas.drawString(line, -letters.measureText(line) / 2, y, letters, paint)


def fit_text(text: str, width: float, height: float) -> tuple[float, list[str]]:
    """The largest font size that fits, and the lines: wrapped, or one letter under another."""
    text = text.strip()[:MOST_LETTERS]
    letters = font(MEASURING_SIZE)

    def size_of(lines: list[str]) -> float:
        widest = max(1.0, *(letters.measureText(line) for line in lines)) / MEASURING_SIZE
        return float(min(width / widest, height / (len(lines) * LINE_HEIGHT)))

    lengths = (len(text) // count + 3 for count in range(1, MOST_LINES + 1))
    layouts = [*(wrap(text, length, break_long_words=False) for length in lengths), list(text)]
    best = max(layouts, key=size_of)
    return size_of(best), best
