"""A shift's pieces, in the file's order, and the light that they shed."""

from collections.abc import Iterable

import skia

from hovercab.art.materials import paint_flat, paint_material
from hovercab.art.pen import fill, path_of
from hovercab.art.scenery import signs
from hovercab.art.scenery.ceiling import paint_ceiling
from hovercab.art.scenery.decos.kinds import paint_deco, paint_deco_glow
from hovercab.loading.raster import extent
from hovercab.loading.shifts.description import Deco, Piece, Shift, Sign, Solid
from hovercab.loading.themes import Light, Theme

# Work is counted in square units painted. Once a shift has used this many fields' worth, the
# shapes further down the heap are painted flat, so the worst file takes seconds.
DETAILED_FIELDS = 16
WORK_FOR_A_PIECE = 300
MOST_GLOWS = 100
SHADOW_DEPTHS = (1.5, 4)


def paint_foreground(canvas: skia.Canvas, shift: Shift, theme: Theme) -> None:
    """On a clear sheet of its own, so that shadows and fittings stay on what is solid."""
    detailed = _detailed(shift)
    canvas.saveLayer()
    for piece in shift.scenery:
        match piece:
            case Deco():
                paint_deco(canvas, piece, theme)
            case Sign() if piece.line in detailed:
                signs.paint_sign(canvas, piece)
            case Sign():
                signs.paint_board(canvas, piece)
            case Solid() if piece.line in detailed:
                path = path_of(piece.outline)
                _cast_shadow(canvas, path, theme.light)
                paint_material(canvas, path, piece.material, shift.theme)
            case Solid():
                paint_flat(canvas, path_of(piece.outline), piece.material, shift.theme)
    paint_ceiling(canvas, shift, theme)
    canvas.restore()


def paint_glows(canvas: skia.Canvas, pieces: Iterable[Piece], light: Light) -> None:
    shining = [piece for piece in pieces if not isinstance(piece, Solid)]
    for piece in shining[-MOST_GLOWS:]:
        if isinstance(piece, Sign):
            signs.paint_sign_glow(canvas, piece, light)
        else:
            paint_deco_glow(canvas, piece, light)


def _cast_shadow(canvas: skia.Canvas, path: skia.Path, light: Light) -> None:
    paint = fill(light.shade, 0.2)
    paint.setBlendMode(skia.BlendMode.kSrcATop)
    for depth in SHADOW_DEPTHS:
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(depth * (0.7 if light.from_left else -0.7), depth)
            canvas.drawPath(path, paint)


def _detailed(shift: Shift) -> set[int]:
    """The lines of the shapes that get their pattern: from the top of the heap, while it lasts."""
    lines, allowance = set(), float(DETAILED_FIELDS * shift.width * shift.height)
    for piece in reversed(shift.scenery):
        if not isinstance(piece, Deco) and (work := _work(piece, shift)) <= allowance:
            lines.add(piece.line)
            allowance -= work
    return lines


def _work(piece: Solid | Sign, shift: Shift) -> float:
    left, top, right, bottom = extent(piece.outline)
    width = max(min(right, shift.width) - max(left, 0), 0)
    height = max(min(bottom, shift.height) - max(top, 0), 0)
    corners: int = path_of(piece.outline).countPoints()
    return WORK_FOR_A_PIECE + (width + 4 * corners) * height
