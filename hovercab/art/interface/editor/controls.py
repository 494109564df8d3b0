"""The editor's buttons and panels. Each origin is a top left corner."""

import skia

from components.units import SCREEN_WIDTH
from hovercab.art.edges import Edges
from hovercab.art.interface.editor.icons import icon
from hovercab.art.interface.editor.pieces import fitted
from hovercab.art.interface.widgets import ROW
from hovercab.art.lettering import CENTRE, LEFT, width_of, wrapped, write
from hovercab.art.pen import Colour, box, clipped, fill, stroke
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.style import INK, MUTED, PALE, PANEL, PAPER, WHITE, YELLOW, lit

TYPE, LINE_PITCH = 6.8, 8.4
CAPTION = 5.6
ARROW_WIDTH = 9.0
FADED = "#566083"
SWATCH = "#55679a"  # behind a thing: both dark ones and light ones stand out
TIP_WIDTH = 170.0
MOST_IN_SIGHT = 200  # letters of an entry


@sprite
def plate(canvas: skia.Canvas, width: float, height: float, colour: Colour = PANEL) -> Edges:
    canvas.drawPath(box(0, 0, width, height), fill(colour))
    return 0, 0, width, height


@sprite
def shine(canvas: skia.Canvas, width: float, height: float) -> Edges:
    """Over what the pointer is on."""
    canvas.drawPath(box(0.4, 0.4, width - 0.8, height - 0.8, 3), stroke(WHITE, 0.8, 0.8))
    return 0, 0, width, height


@sprite
def key(
    canvas: skia.Canvas,
    picture: Sprite | str | None,
    caption: str,
    width: float,
    height: float,
    chosen: bool = False,
    usable: bool = True,
) -> Edges:
    """A picture or an icon's name, with a caption under it; or beside it, on a wide one."""
    outline = box(0, 0, width, height, 3)
    colour = INK if chosen else PALE if usable else FADED
    canvas.drawPath(
        outline, lit(outline, YELLOW, 0.7) if chosen else fill(ROW, 1 if usable else 0.4)
    )
    left = 2.0
    top = 1.5
    room = (width - 4, height - 3)
    if picture is None or (caption and width > 2.4 * height):
        indent = height if picture else 0
        room = (height - 3, height - 3)
        x, align = (indent + 1, LEFT) if picture else (width / 2, CENTRE)
        size = min(height * 0.56, 10)
        write(canvas, caption, x, height / 2, size, colour, align=align, room=width - indent - 4)
    elif caption:
        room = width - 4, height - 9.5
        write(canvas, caption, width / 2, height - 4.2, CAPTION, colour, room=width - 2)
    if isinstance(picture, str):
        picture = icon(picture, colour)
    if picture:
        canvas.translate(left, top)
        canvas.drawPicture(fitted(picture, *room).picture)
    return 0, 0, width, height


@sprite
def swatch(canvas: skia.Canvas, picture: Sprite, side: float, chosen: bool) -> Edges:
    outline = box(0.8, 0.8, side - 1.6, side - 1.6, 3)
    with clipped(canvas, outline):
        canvas.drawPaint(fill(SWATCH))
        canvas.translate(2, 2)
        canvas.drawPicture(fitted(picture, side - 4, side - 4).picture)
    if chosen:
        canvas.drawPath(outline, stroke(YELLOW, 1.6))
    return 0, 0, side, side


@sprite
def well(
    canvas: skia.Canvas,
    text: str,
    width: float,
    height: float,
    colour: Colour = WHITE,
    arrows: bool = False,
) -> Edges:
    """A value, to be clicked on."""
    canvas.drawPath(box(0, 0, width, height, 2.5), fill(INK))
    canvas.drawPath(box(0.25, 0.25, width - 0.5, height - 0.5, 2.5), stroke(MUTED, 0.5, 0.35))
    room = width - (2 * ARROW_WIDTH if arrows else 4)
    write(canvas, text, width / 2, height / 2, height * 0.62, colour, room=room)
    for name, x in (("left", 1.0), ("right", width - 8)) if arrows else ():
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(x, height / 2 - 3.5)
            canvas.drawPicture(icon(name, MUTED, 7).picture)
    return 0, 0, width, height


@sprite
def entry(
    canvas: skia.Canvas, text: str, caret: int, whole: bool, width: float, height: float
) -> Edges:
    """A value that is being typed. If it is selected as a `whole`, typing replaces it."""
    outline = box(0.4, 0.4, width - 0.8, height - 0.8, 2.5)
    size = height * 0.62
    text = text[max(0, caret - MOST_IN_SIGHT) :]
    caret = min(caret, MOST_IN_SIGHT)
    while width_of(text[:caret], size) > width - 8:
        text, caret = text[1:], caret - 1
    with clipped(canvas, outline):
        canvas.drawPaint(fill(PAPER))
        if whole:
            canvas.drawPath(box(2.5, 1.5, width_of(text, size) + 1, height - 3), fill("#9cc8ff"))
        write(canvas, text, 3, height / 2, size, INK, align=LEFT, room=10_000)
        canvas.drawPath(box(3 + width_of(text[:caret], size), 1.5, 0.7, height - 3), fill(INK))
    canvas.drawPath(outline, stroke(YELLOW, 0.8))
    return 0, 0, width, height


@sprite
def words(
    canvas: skia.Canvas, text: str, width: float, height: float, colour: Colour, bold: bool = False
) -> Edges:
    write(canvas, text, 0, height / 2, TYPE, colour, align=LEFT, room=width, bold=bold)
    return 0, 0, width, height


@sprite
def note(canvas: skia.Canvas, text: str, width: float, colour: Colour, most: int = 20) -> Edges:
    """As many lines as it takes, up to `most`."""
    lines = [line for part in text.splitlines() for line in wrapped(part, TYPE, width)]
    if len(lines) > most:
        lines[most - 1 :] = [f"{lines[most - 1]}…"]
    for index, line in enumerate(lines):
        y = (index + 0.5) * LINE_PITCH
        write(canvas, line, 0, y, TYPE, colour, align=LEFT, room=width, bold=False)
    return 0, 0, width, LINE_PITCH * len(lines)


@sprite
def tip(canvas: skia.Canvas, text: str) -> Edges:
    widest = max(width_of(line, TYPE, bold=False) for line in text.splitlines())
    inner = note(text, min(widest + 1, TIP_WIDTH), INK)
    outline = box(0, 0, inner.width + 8, inner.height + 5, 3)
    canvas.drawPath(outline, stroke(INK, 1.2))
    canvas.drawPath(outline, fill(PAPER))
    canvas.translate(4, 2.5)
    canvas.drawPicture(inner.picture)
    return -1, -1, inner.width + 9, inner.height + 6


@sprite
def toast(canvas: skia.Canvas, text: str, colour: Colour) -> Edges:
    """News. Its origin is the middle of its top."""
    inner = note(text, min(width_of(text, TYPE, bold=False) + 1, SCREEN_WIDTH / 2), WHITE)
    half, height = 1.2 * inner.width / 2 + 8, 1.2 * inner.height + 8
    outline = box(-half, 0, 2 * half, height, 5)
    canvas.drawPath(outline, fill(INK, 0.95))
    canvas.drawPath(outline, stroke(colour, 1.2))
    canvas.translate(8 - half, 4)
    canvas.scale(1.2, 1.2)
    canvas.drawPicture(inner.picture)
    return -half - 1, -1, half + 1, height + 1
