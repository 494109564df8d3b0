"""One texture for all sprites, so that one call draws them."""

from typing import TypeAlias

from arcade.gl import Context

from hovercab.art.pen import Rgba
from hovercab.art.sprites.sprite import Edges, Sprite

WIDTH, HEIGHT = 4096, 2048

Slot: TypeAlias = tuple[float, ...]  # a sprite's edges in units, and then in the texture


class Atlas:
    """Filled from left to right, shelf by shelf. When it is full, it is emptied."""

    def __init__(self, context: Context) -> None:
        self.texture = context.texture((WIDTH, HEIGHT))
        self.slots: dict[Sprite, Slot] = {}
        self.empty()

    def empty(self) -> None:
        self.slots.clear()
        self._x = self._top = self._bottom = 0

    def add(self, sprite: Sprite, pixels: Rgba, edges: Edges) -> bool:
        """Give a sprite its slot, if there is room."""
        height, width, _ = pixels.shape
        if self._x + width > WIDTH:
            self._x, self._top = 0, self._bottom
        x, y = self._x, self._top
        if y + height > HEIGHT:
            return False
        self.texture.write(pixels.tobytes(), viewport=(x, y, width, height))
        self._x, self._bottom = x + width, max(self._bottom, y + height)
        right, bottom = x + width, y + height
        self.slots[sprite] = (*edges, x / WIDTH, y / HEIGHT, right / WIDTH, bottom / HEIGHT)
        return True
