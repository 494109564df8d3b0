"""Text that changes in every frame, and so must not be baked in every frame."""

from functools import lru_cache

from hovercab.art.lettering import LEFT, advance, label
from hovercab.art.pen import Colour
from hovercab.art.sprite import Sprite
from hovercab.render.target import SpriteTarget


def put_figures(
    screen: SpriteTarget,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    room: float,
    alpha: float = 1.0,
) -> None:
    """Letter by letter, from the left, and squeezed to fit."""
    letters, squeeze = _laid_out(text, size, colour, room)
    for letter, width in letters:
        screen.put(letter, x, y, wide=squeeze, alpha=alpha)
        x += width


@lru_cache(maxsize=64)
def _laid_out(
    text: str, size: float, colour: Colour, room: float
) -> tuple[list[tuple[Sprite, float]], float]:
    squeeze = min(1.0, room / max(sum(advance(letter, size) for letter in text), 1))
    return [(label(it, size, colour, LEFT), advance(it, size) * squeeze) for it in text], squeeze
