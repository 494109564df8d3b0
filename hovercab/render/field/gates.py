"""The gate, whose halves slide into the ceiling."""

from math import pi

from components.flight import Body
from components.places import Gate
from hovercab.art.interface import marks
from hovercab.art.sprites import places
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget

OPENING_SECONDS = 0.45


class Gates:
    def __init__(self) -> None:
        self._opened = 0.0

    def advance(self, now: FrameContext, seconds: float) -> None:
        is_open = any(gate.open for _, (gate,) in now.world.query(Gate))
        moved = seconds / OPENING_SECONDS * (1 if is_open else -1)
        self._opened = min(1.0, max(0.0, self._opened + moved))

    def draw(self, screen: SpriteTarget, now: FrameContext) -> None:
        for _, (body, _) in now.world.query(Body, Gate):
            if self._opened:
                screen.put(places.gate_light(body.width), body.x, body.y, alpha=self._opened)
            if shut := (1 - self._opened) ** 2:
                leaf = places.gate_leaf(body.width / 2, body.height)
                screen.put(leaf, body.x, body.y, wide=shut)
                screen.put(leaf, body.x + body.width, body.y, wide=-shut)
            if now.errand.up:
                y = body.y + body.height + 16 - 6 * now.hop
                screen.put(marks.arrow(), body.x + body.width / 2, y, angle=pi)
