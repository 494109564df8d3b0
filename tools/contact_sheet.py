"""Paint the scenery of many shifts side by side, to judge the look of them all at once."""

import argparse
from math import ceil
from pathlib import Path

import skia

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.pen import fill, font, path_of
from hovercab.art.still import paint_still
from hovercab.loading.library import Library
from hovercab.loading.mistakes import ContentError
from hovercab.loading.shifts.description import Shift

INK, PAPER, DECK, MOVER = "#f2f2f2", "#14161f", "#ffffff", "#ff3060"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shifts", nargs="*", help="files, names or numbers (default: all)")
    parser.add_argument("--out", type=Path, default=Path("contact-sheet.png"))
    parser.add_argument("--columns", type=int, choices=range(1, 9), default=3)
    parser.add_argument("--scale", type=int, choices=range(1, 5), default=1)
    options, library = parser.parse_args(), Library()
    try:
        paths = [library.locate(name) for name in options.shifts] or library.shift_paths
        shifts = [library.load(path) for path in paths]
    except ContentError as error:
        raise SystemExit(str(error)) from None
    sheet = contact_sheet(shifts, min(options.columns, len(shifts)), options.scale)
    options.out.write_bytes(sheet.encodeToData().bytes())


def contact_sheet(shifts: list[Shift], columns: int, scale: int) -> skia.Image:
    width, height = SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale
    surface = skia.Surface(columns * width, ceil(len(shifts) / columns) * height)
    canvas = surface.getCanvas()
    for number, shift in enumerate(shifts):
        still = paint_still(shift, width, height)
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(number % columns * width, number // columns * height)
            canvas.drawImage(skia.Image.fromarray(still, skia.kRGBA_8888_ColorType), 0, 0)
            canvas.scale(scale, scale)
            mark_the_rest(canvas, shift)
    return surface.makeImageSnapshot()


def mark_the_rest(canvas: skia.Canvas, shift: Shift) -> None:
    """Plain marks for what the window would draw on top."""
    canvas.drawRect(skia.Rect(0, 0, SCREEN_WIDTH, TOP), fill(PAPER))
    canvas.drawString(shift.name, 6, 16, font(13), fill(INK))
    for mover in shift.movers:
        canvas.drawPath(path_of(mover.box), fill(MOVER, 0.6))
    for pad in shift.pads:
        canvas.drawPath(path_of(pad.deck), fill(DECK))
        canvas.drawString(str(pad.number or "F"), pad.x + 2, pad.y - 3, font(10), fill(INK))


if __name__ == "__main__":
    main()
