"""What solid things are made of: a colour in the theme's light, a pattern, and a lit rim."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from components.units import nearest
from hovercab.art import skia
from hovercab.art.brush import Brush, by_name, veil
from hovercab.art.patterns import finishes, glass, masonry, metal, nature, timber
from hovercab.art.patterns.face import Face
from hovercab.art.pen import Colour, Stages, channels, clipped, fill, mix, multiply
from hovercab.loading.looks.themes import Lighting, Theme

MakeFace: TypeAlias = "Callable[[skia.Canvas, skia.Path, Colour, Lighting], Face]"

# The slow ones paint in stages.
PATTERNS: dict[str, Callable[[Face], Stages | None]] = by_name(
    *(masonry.bricks, masonry.mill, masonry.slabs, masonry.bunker, masonry.ashlar),
    *(glass.panes, glass.cells, timber.planks, timber.plaster, timber.timbers),
    *(metal.plates, metal.panels, metal.tank, nature.boulders, nature.strata, nature.cracks),
    *finishes.FINISHES,
)
DARK_HAZE = 300  # the sum of its channels
SHORTEST_SHADING = 60  # so that a slab is not shaded as steeply as a tower


def paint_material(
    canvas: skia.Canvas, path: skia.Path, material: str, theme: Theme, kind: MakeFace = Face
) -> None:
    """Fill a path, given in units, with a material in a theme's light."""
    list(material_stages(canvas, path, material, theme, kind))


def material_stages(
    canvas: skia.Canvas, path: skia.Path, material: str, theme: Theme, kind: MakeFace
) -> Stages:
    stuff = theme.stuffs[material]
    with clipped(canvas, path):
        if canvas.isClipEmpty():
            return
        face = kind(canvas, path, _colour_of(path, material, theme), theme.light)
        canvas.drawPaint(fill(face.colour))
        yield
        if face.shows_grain:
            yield from PATTERNS[theme.patterns.get(material, stuff.pattern)](face) or ()
            yield
        _shade(face)
        yield
        if (cover := theme.snow or (stuff.wild and theme.growth)) and not face.is_slender:
            _cover(face, cover)
            yield
        _rim(face)


def paint_flat(canvas: skia.Canvas, path: skia.Path, material: str, theme: Theme) -> None:
    """The material's colour alone, which costs next to nothing."""
    Brush(canvas).flat(_colour_of(path, material, theme), path)


def _colour_of(path: skia.Path, material: str, theme: Theme) -> Colour:
    colours = theme.materials.get(material) or theme.stuffs[material].colours
    return multiply(colours[nearest(path.getBounds().centerX()) % len(colours)], theme.light.tint)


def _shade(face: Face) -> None:
    top = max(face.top, face.whole.top())
    bottom = max(min(face.bottom, face.whole.bottom()), top + SHORTEST_SHADING)
    face.canvas.drawPaint(veil(face.light.shade, top, bottom, 0, 0.34))
    depth = min(face.width / 7, 7)
    face.edge(face.light.shade, -depth if face.light.from_left else depth, -1.2, 0.3)


def _cover(face: Face, colour: Colour) -> None:
    depth = min(face.height / 3, 3.6)
    face.edge(face.light.shade, 0, depth + 1.2, 0.35)
    face.edge(colour, 0, depth)


def _rim(face: Face) -> None:
    """A bright edge toward the light, and a line all round: dark by day, and lit at night."""
    light, depth = face.light, 0.8 if face.is_slender else 1.5
    across = depth * (0.8 if light.from_left else -0.8)
    face.edge(mix(face.colour, light.colour, 0.8), across, depth, 0.9)
    at_night = sum(channels(light.haze)) < DARK_HAZE
    line = mix(face.pale, face.dark, 0.2) if at_night else mix(face.dark, light.shade, 0.6)
    face.outline(line, 1.1, face.shape, 0.85)
