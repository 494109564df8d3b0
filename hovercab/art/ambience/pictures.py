"""The small pictures that move, by name. Each is painted in two colours, about its origin."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from hovercab.art import skia
from hovercab.art.ambience import elements, fixtures
from hovercab.art.brush import Brush, by_name
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, mix
from hovercab.art.sprite import Sprite, sprite
from hovercab.loading.looks.life import Life
from hovercab.loading.looks.themes import Theme

Painter: TypeAlias = Callable[[Brush, Colour, Colour], Edges]

PAINTERS: dict[str, Painter] = by_name(
    *(elements.cloud, elements.wisp, elements.puff, elements.glow, elements.dot),
    *(elements.streak, elements.glint, elements.sparkle, elements.wave, elements.bolt),
    *(elements.bird, elements.flame),
    *(fixtures.wheel, fixtures.blades, fixtures.dish, fixtures.satellite, fixtures.beam),
    *(fixtures.pennant, fixtures.sock, fixtures.bunting, fixtures.shutter),
)


def picture_of(life: Life, theme: Theme) -> Sprite:
    light, water = theme.light, theme.water
    named = {
        "light": light.colour,
        "haze": light.haze,
        "shade": light.shade,
        "tint": mix(light.tint, light.haze, 0.15),
        "foam": water.foam,
        "water": water.surface,
    }
    colour, accent = (named.get(name, name) for name in (life.colour, life.accent or life.colour))
    return _picture(life.picture, colour, accent, life.size)


@sprite
def _picture(canvas: skia.Canvas, name: str, colour: Colour, accent: Colour, size: float) -> Edges:
    canvas.scale(size, size)
    left, top, right, bottom = PAINTERS[name](Brush(canvas), colour, accent)
    return left * size, top * size, right * size, bottom * size
