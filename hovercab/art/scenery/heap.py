"""The heap: a shift's shapes, signs and decorations in the file's order, and their light."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import TypeAlias

from hovercab.art import skia
from hovercab.art.materials import MakeFace, material_stages, paint_flat
from hovercab.art.patterns.face import Face
from hovercab.art.patterns.patch import Patch
from hovercab.art.pen import Stages, atop, clipped, fill, path_of, stroke
from hovercab.art.scenery import ceiling, signs
from hovercab.art.scenery.decos.kinds import paint_deco, paint_deco_glow
from hovercab.art.scenery.masses import Mass, massed
from hovercab.art.style import WHITE
from hovercab.loading.looks.themes import Lighting, Theme
from hovercab.loading.shifts.description import Deco, Shift, Sign, Solid

Heaped: TypeAlias = Mass | Sign | Deco

# Work is counted in square units painted. Once a shift has used this many fields' worth, the
# shapes further down the heap are painted flat, so the worst file takes seconds.
DETAILED_FIELDS = 16
WORK_FOR_A_PIECE = 1500
WORK_FOR_A_STROKE = 20  # along one unit of edge
MOST_IN_A_TILE = 300  # the same, for a picture that is painted in tiles
MOST_GLOWS = 100
MOST_DECOS = 600  # the last ones; as many already hide one another
SHADOW_DEPTHS = (1.5, 4)
BRIGHT_RIM = 1.2


def heap_of(shift: Shift) -> list[Heaped]:
    behind = list(takewhile(lambda piece: isinstance(piece, Deco), shift.scenery))
    pieces = [*behind, *ceiling.spans(shift, shift.theme), *shift.scenery[len(behind) :]]
    return massed(pieces, shift.theme, shift.screens)


def heap_stages(
    canvas: skia.Canvas, shift: Shift, heap: Sequence[Heaped], *, rimmed: bool, tiled: bool
) -> Stages:
    """On a clear sheet of its own, so that shadows and fittings stay on what is solid."""
    theme, decos = shift.theme, set(decos_in_sight(heap))
    detailed = set(heap[-MOST_IN_A_TILE:]) if tiled else _detailed(heap, shift)
    field = skia.Rect(0, 0, shift.width, shift.height)
    kind: MakeFace = partial(Patch, field=field) if tiled else Face
    canvas.saveLayer()
    for piece in heap:
        yield
        match piece:
            case Deco() if piece in decos:
                paint_deco(canvas, piece, theme)
            case Sign() if piece in detailed:
                signs.paint_sign(canvas, piece)
            case Mass() if piece in detailed:
                _cast_shadow(canvas, piece.path, theme.light)
                yield from material_stages(canvas, piece.path, piece.material, theme, kind)
            case _:
                paint_plainly(canvas, piece, theme)
        if rimmed and not isinstance(piece, Deco) and piece in detailed:
            paint_rim(canvas, _path(piece))
    ceiling.paint_trim(canvas, shift, theme)
    canvas.restore()


def paint_plainly(canvas: skia.Canvas, piece: Heaped, theme: Theme) -> None:
    """Only what is solid, in one colour."""
    if isinstance(piece, Sign):
        signs.paint_board(canvas, piece)
    elif isinstance(piece, Mass):
        paint_flat(canvas, piece.path, piece.material, theme)


def decos_in_sight(pieces: Sequence[Heaped | Solid]) -> list[Deco]:
    return [piece for piece in pieces if isinstance(piece, Deco)][-MOST_DECOS:]


def paint_glows(canvas: skia.Canvas, heap: Sequence[Heaped], light: Lighting) -> None:
    shining = [piece for piece in heap if not isinstance(piece, Mass)]
    for piece in shining[-MOST_GLOWS:]:
        if isinstance(piece, Sign):
            signs.paint_sign_glow(canvas, piece, light)
        else:
            paint_deco_glow(canvas, piece, light)


def paint_rim(canvas: skia.Canvas, path: skia.Path) -> None:
    with clipped(canvas, path):
        canvas.drawPath(path, stroke(WHITE, 2 * BRIGHT_RIM))


def _path(piece: Mass | Sign) -> skia.Path:
    return piece.path if isinstance(piece, Mass) else path_of(piece.outline)


def _cast_shadow(canvas: skia.Canvas, path: skia.Path, light: Lighting) -> None:
    paint = atop(fill(light.shade, 0.2))
    for depth in SHADOW_DEPTHS:
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(depth * (0.7 if light.from_left else -0.7), depth)
            canvas.drawPath(path, paint)


def _detailed(heap: Sequence[Heaped], shift: Shift) -> set[Heaped]:
    """The shapes that get their pattern: from the top of the heap, while the allowance lasts."""
    chosen: set[Heaped] = set()
    allowance = float(DETAILED_FIELDS * shift.width * shift.height)
    for piece in reversed(heap):
        if not isinstance(piece, Deco) and (work := _work(piece, shift)) <= allowance:
            chosen.add(piece)
            allowance -= work
    return chosen


def _work(piece: Mass | Sign, shift: Shift) -> float:
    path = _path(piece)
    left, top, right, bottom = path.getBounds()
    width = max(min(right, shift.width) - max(left, 0), 0)
    height = max(min(bottom, shift.height) - max(top, 0), 0)
    edges = min(skia.PathMeasure(path, True).getLength(), path.countPoints() * height)
    letters = min(len(piece.text), signs.MOST_LETTERS) if isinstance(piece, Sign) else 0
    return float(WORK_FOR_A_PIECE + width * height + WORK_FOR_A_STROKE * (edges + 5 * letters))
