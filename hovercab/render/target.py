"""All that the drawing of an entity needs."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hovercab.art.sprite import Sprite
from hovercab.store.settings import Settings

Rows: TypeAlias = NDArray[np.float32]  # each: x, y, angle, wide, tall, and a premultiplied colour

LIT_SHARE = 0.65  # of a blink


class SpriteTarget(Protocol):
    """The Screen, or something that stands in for it."""

    settings: Settings

    def put(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        *,
        angle: float = 0.0,
        wide: float = 1.0,
        tall: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """A sprite with its origin here. The angle is clockwise; a negative `wide` mirrors it."""

    def put_many(self, sprites: Sequence[Sprite], which: NDArray[np.intp], places: Rows) -> None:
        """Many of a few small sprites: for each row of `places`, the one that `which` names."""

    def blink(self, seconds: float, rate: float = 3.0) -> bool:
        """Whether a blinking thing is lit. For those who want no flashes, it always is."""
        return seconds * rate % 1 < LIT_SHARE or not self.settings.flashes
