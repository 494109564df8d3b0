"""Text that changes in every frame, and so must not be baked in every frame."""

from collections.abc import Iterator
from functools import lru_cache

from hovercab.art.lettering import LEFT, advance, label
from hovercab.art.pen import Colour
from hovercab.art.sprite import Sprite
from hovercab.render.target import Drawn, SpriteTarget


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
    screen.put_group(figures, text, x, y, size, colour, room, alpha)


def figures(
    text: str, x: float, y: float, size: float, colour: Colour, room: float, alpha: float = 1.0
) -> Iterator[Drawn]:
    letters = [_letter(it, size, colour) for it in text]
    squeeze = min(1.0, room / max(sum([width for _, width in letters]), 1))
    for letter, width in letters:
        yield Drawn(letter, x, y, 0.0, squeeze, 1.0, alpha)
        x += width * squeeze


@lru_cache(maxsize=512)
def _letter(letter: str, size: float, colour: Colour) -> tuple[Sprite, float]:
    return label(letter, size, colour, LEFT), advance(letter, size)
