"""One thing's picture by itself, as the game would draw it: for the palette and the pointer."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import degrees

import skia

from components.declarations import marked
from components.flight import Body
from components.units import CEILING
from hovercab.art.edges import Edges, around, grown, overlap
from hovercab.art.interface.editor import pieces
from hovercab.art.sprite import Sprite
from hovercab.art.sprites import people
from hovercab.editor.analysis import NOWHERE, check
from hovercab.editor.figures import Figure, figure_of, shifted
from hovercab.editor.text.items import item_of
from hovercab.editor.text.rows import decode
from hovercab.editor.tools.make import USUAL
from hovercab.editor.view.preview import show_of
from hovercab.editor.workspace import Workspace
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Deco, Sign, Solid
from hovercab.render.recording import RecordingDisplay
from hovercab.render.target import Drawn
from hovercab.render.view import View

ROOM = 2000
LARGEST = 1000  # units; a thing with a longer side is shown by its outline alone
MARGIN = 16  # beyond its box, a thing's picture is cut off: it may show a long way
WIDEST_SENDER = 60  # a wider one is a mere region, and is shown by what it sends
SPOT = 100, 200  # where a thing is put, to be recorded
LINES = USUAL | {  # what a tool's picture shows
    "block": "block {look} 0 0 24 18",
    "poly": "poly {look} 0 18 5 5 13 0 18 9 26 6 28 18",
    "oval": "oval {look} 0 0 26 18",
    "beam": "beam 0 14 24 0",
    "sign": "sign {look} 0 0 30 17 TAXI",
    "fuel": "fuel 0 0 30",
    "mover": "mover {look} 0 0 28 15 0 0 6",
}


def thumbnail_of(work: Workspace, figure: Figure) -> Sprite | None:
    """Its origin is the top left corner of the figure's box."""
    left, top, right, bottom = figure.box
    if figure.item.is_setting or max(right - left, bottom - top) > LARGEST:
        return None
    line = item_of(figure.item.bare).moved(SPOT[0] - left, SPOT[1] - top)
    return recorded(line, work.library_for(line), work.now.checked.shift.theme.name)


def thumbnail_of_tool(work: Workspace, keyword: str, look: str) -> Sprite | None:
    if keyword in ("pad", "lift"):
        return pieces.pad(keyword == "lift")
    if keyword == "riders":
        return thumbnail_of_name(work, "", "passengers", "traveller")
    blueprint = work.catalogue.blueprint(look) if keyword == "spawn" else None
    if blueprint and not blueprint.shapes and blueprint.get(Body).width > WIDEST_SENDER:
        look = next((name for *_, name in marked(blueprint.parts, "blueprint")), look)
    line = LINES.get(keyword, "").format(look=look)
    figure = work.figure_for(line)
    return thumbnail_of(work, figure) if figure else None


def thumbnail_of_name(work: Workspace, keyword: str, folder: str, name: str) -> Sprite | None:
    """Of a theme, a passenger, a craft, or a look that a keyword's things can have."""
    library = work.catalogue.library_with(folder, name)
    with suppress(ContentError):
        if folder == "themes":
            return pieces.sky(library.theme(name))
        if folder == "passengers" and name in library.names(folder):
            return people.figure(library.passenger(name), work.now.checked.shift.theme)
    keyword = "spawn" if folder == "blueprints" else keyword
    has_looks = "{look}" in LINES.get(keyword, "")
    return thumbnail_of_tool(work, keyword, name) if has_looks else None


@lru_cache(512)
def recorded(line: str, library: Library, theme: str) -> Sprite | None:
    setting = f"theme {theme}\n" * (theme in library.names("themes"))
    shift = check(decode(f"{setting}{line}".encode(errors="replace")), library, "").shift
    if (figure := figure_of(line, library, shift.width)) is None:
        return None
    display = RecordingDisplay()
    match shift.scenery:
        case [Solid() as piece]:
            display.put(pieces.solid(piece.outline, piece.material, shift.theme), 0, 0)
        case [Sign() as piece]:
            display.put(pieces.sign(piece), 0, 0)
        case [Deco() as piece]:
            display.put(pieces.deco(piece.kind), piece.x, piece.y)
        case _:
            show = show_of(shift, library, library.language())
            show.flight.world.get(show.flight.craft, Body).x = NOWHERE
            show.draw_entities(display, View())
            # Every flight has a cab, a pad for it and a gate.
            display.sprites = [
                it for it in display.sprites if it.x > NOWHERE / 2 and it.y > CEILING
            ]
    return _joined(display.sprites, grown(shifted(figure.box, -SPOT[0], -SPOT[1]), MARGIN))


def _joined(sprites: Sequence[Drawn], within: Edges) -> Sprite | None:
    """As one sprite, whose origin is the SPOT."""
    recorder, boxes = skia.PictureRecorder(), list[Edges]()
    canvas = recorder.beginRecording(skia.Rect(-ROOM, -ROOM, ROOM, ROOM))
    for sprite, x, y, angle, wide, tall, alpha in sprites:
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(x - SPOT[0], y - SPOT[1])
            canvas.rotate(degrees(angle))
            canvas.scale(wide, tall)
            canvas.drawPicture(sprite.picture, None, skia.Paint(Alphaf=min(max(alpha, 0), 1)))
            boxes.append(tuple(canvas.getTotalMatrix().mapRect(skia.Rect(*sprite.edges))))
    picture = recorder.finishRecordingAsPicture()
    return Sprite(picture, overlap(around(boxes), within)) if boxes else None
