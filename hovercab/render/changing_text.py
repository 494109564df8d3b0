"""Text that changes in every frame, and so must not be baked in every frame."""

from hovercab.art.lettering import LEFT, advance, label
from hovercab.art.pen import Colour
from hovercab.render.target import SpriteTarget


def put_figures(
    screen: SpriteTarget, text: str, x: float, y: float, size: float, colour: Colour, room: float
) -> None:
    """Letter by letter, from the left, and squeezed to fit."""
    widths = [advance(letter, size) for letter in text]
    squeeze = min(1.0, room / max(sum(widths), 1))
    for letter, width in zip(text, widths, strict=True):
        screen.put(label(letter, size, colour, LEFT), x, y, wide=squeeze)
        x += width * squeeze
