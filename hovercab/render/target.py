"""What frames need of a screen, so that they need not know how it makes its pixels."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from components.shapes import Point
from hovercab.art.edges import Edges
from hovercab.art.pen import Rgba
from hovercab.art.sprite import Sprite
from hovercab.loading.shifts.description import Shift
from hovercab.render.view import View
from hovercab.store.settings import Settings

LIT_SHARE = 0.65  # of a blink


class Drawn(NamedTuple):
    """One sprite, and how it is put."""

    picture: Sprite
    x: float
    y: float
    angle: float = 0.0
    wide: float = 1.0
    tall: float = 1.0
    alpha: float = 1.0


class SpriteTarget(Protocol):
    """Anything that sprites can be put on."""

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

    def put_group(self, lay_out: Callable[..., Iterable[Drawn]], *facts: Hashable) -> None:
        """The sprites of `lay_out(*facts)`. Facts that a screen has seen lately cost it no call."""
        for picture, x, y, angle, wide, tall, alpha in lay_out(*facts):
            self.put(picture, x, y, angle=angle, wide=wide, tall=tall, alpha=alpha)

    def repeat(self, key: Hashable, draw: Callable[..., None], *arguments: object) -> None:
        """Draw; or put again the sprites drawn under this key, in this frame or the one before."""
        draw(*arguments)

    def put_moving(self, sprites: Sequence[tuple[Sprite, bytes]], seconds: float) -> None:
        """Small sprites, each with its packed Motion, as they are at this time."""

    def put_pixels(self, pixels: Rgba, edges: Edges) -> None:
        """A small premultiplied picture, stretched smoothly. Once changed, it is another array."""

    def blink(self, seconds: float, rate: float = 3.0) -> bool:
        """Whether a blinking thing is lit. For those who want no flashes, it always is."""
        return seconds * rate % 1 < LIT_SHARE or not self.settings.flashes


class Display(SpriteTarget, Protocol):
    """A whole screen: it also has a lens, and paints the scenery. The game's is `Screen`."""

    live: bool  # whether a player is watching; else a picture is being taken
    seconds: float  # by which moving sprites go on that are put again

    def set_view(self, shift: Point = ..., brightness: float = ...) -> None: ...
    def looking(self, view: View) -> AbstractContextManager[None]: ...
    def scenery(
        self, shift: Shift, seconds: float, views: Sequence[View], coming: Iterable[Point] = ...
    ) -> None: ...
    def survey(self, shift: Shift, seconds: float, view: View, patience: float) -> bool: ...
    def prepare(self, shift: Shift) -> bool: ...
