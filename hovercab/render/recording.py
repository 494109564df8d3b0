"""A canvas and a mixer that only keep a record: they need no window, graphics or loudspeaker."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

import numpy as np

from components.events import NO_CRAFT
from components.flight import Body
from components.shapes import Point
from hovercab.art.edges import Edges
from hovercab.art.pen import Rgba
from hovercab.art.sprite import Sprite
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.shifts.description import Shift
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.mixer import Mixer
from hovercab.render.motion import CLOCK_ROUND, Motion, moved
from hovercab.render.target import Display, Drawn
from hovercab.render.view import View
from hovercab.store.settings import Settings


class RecordingDisplay(Display):
    """Stands in for the screen, and lists what is put on it."""

    live, seconds = False, 0.0

    def __init__(self) -> None:
        self.settings = Settings()
        self.sprites: list[Drawn] = []
        self.pixels: list[tuple[Rgba, Edges]] = []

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
        if not isinstance(sprite, Sprite):
            raise TypeError(f"{sprite!r} is no sprite: make one with `glow` or `canvas.picture`")
        self.sprites.append(Drawn(sprite, *(n + 0.0 for n in (x, y, angle, wide, tall, alpha))))

    def put_moving(self, sprites: Sequence[tuple[Sprite, bytes]], seconds: float) -> None:
        rows = np.frombuffer(b"".join([row for _, row in sprites]), np.float32)
        places = moved(Motion(*rows.reshape(-1, len(Motion._fields)).T), seconds % CLOCK_ROUND)
        for (sprite, _), place in zip(sprites, np.transpose(places).tolist(), strict=True):
            x, y, angle, wide, tall, *_, alpha = place
            self.sprites.append(Drawn(sprite, x, y, angle, wide, tall, alpha))

    def put_pixels(self, pixels: Rgba, edges: Edges) -> None:
        self.pixels.append((pixels.copy(), edges))

    def set_view(self, shift: Point = (0.0, 0.0), brightness: float = 1.0) -> None:
        pass

    def looking(self, view: View) -> AbstractContextManager[None]:
        return nullcontext()

    def scenery(
        self, shift: Shift, seconds: float, views: Sequence[View], coming: Iterable[Point] = ()
    ) -> None:
        pass

    def survey(self, shift: Shift, seconds: float, view: View, patience: float) -> bool:
        return True

    def prepare(self, shift: Shift) -> bool:
        return True


class RecordingCanvas(Canvas):
    """For testing a render system alone. It takes any field of a frame, such as `seconds=2`."""

    def __init__(self, **frame: Any) -> None:
        display = RecordingDisplay()
        super().__init__(_plain_frame(frame), display)
        self.sprites, self.pixels = display.sprites, display.pixels

    def named(self, painter: str) -> list[Drawn]:
        """The sprites of one painter, such as "line", "dot", "shape", "halo" or "hull"."""
        return [drawn for drawn in self.sprites if drawn.picture.name == painter]

    @property
    def texts(self) -> list[str]:
        return [str(drawn.picture.arguments[0]) for drawn in self.named("label")]


class RecordingMixer(Mixer):
    """For testing a sound system alone. It hears from the Body `listener`, or from (0, 0)."""

    def __init__(self, listener: Body | None = None, **frame: Any) -> None:
        super().__init__(_plain_frame(frame), listener or Body())


def _plain_frame(given: dict[str, Any]) -> FrameContext:
    return FrameContext(**_usual() | given)


@cache
def _usual() -> dict[str, Any]:
    """The base game's first shift, seen by a player who is the world's own entity."""
    library = Library()
    shift = library.load(min((BASE_GAME / "shifts").glob("*.txt")))
    words, effects = library.language(), library.effects
    return {"player": 0, "craft": NO_CRAFT, "shift": shift, "language": words, "effects": effects}
