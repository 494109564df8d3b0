"""A craft in a player's colour."""

from colorsys import rgb_to_hsv

from msgspec.structs import replace

from components.shapes import Shape
from hovercab.art.pen import BLACK, Colour, channels, mix
from hovercab.heap import shift_cache

TAXI_HUES, TAXI_SATURATION = (0.07, 0.16), 0.75  # from orange to yellow
SOAKED = 0.7  # so much of the colour a craft takes that has no taxi yellow


@shift_cache(128)
def repainted(shapes: tuple[Shape, ...], colour: Colour) -> tuple[Shape, ...]:
    """Taxi yellow gives way to the colour, in its shades. With none, the solid shapes take it."""
    shades = [_taxi_shade(it.paint) for it in shapes]
    if any(shades):
        return tuple(
            replace(it, paint=mix(BLACK, colour, shade)) if shade else it
            for it, shade in zip(shapes, shades, strict=True)
        )
    return tuple(
        replace(it, paint=mix(it.paint, colour, SOAKED) if _is_colour(it.paint) else colour)
        if it.solid and it.part == "body"
        else it
        for it in shapes
    )


def _taxi_shade(paint: str) -> float:
    """How bright it is; or 0, if it is no taxi yellow."""
    if not _is_colour(paint):
        return 0.0
    hue, saturation, value = rgb_to_hsv(*(it / 255 for it in channels(paint)))
    return value if TAXI_HUES[0] <= hue <= TAXI_HUES[1] and saturation >= TAXI_SATURATION else 0.0


def _is_colour(paint: str) -> bool:
    return paint.startswith("#") and len(paint) == len(BLACK)
