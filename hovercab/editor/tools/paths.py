"""The tools that go from place to place: riders' trips, and the ruler."""

from math import dist

from components.shapes import Point
from components.units import CEILING
from hovercab.editor.bench import Bench
from hovercab.editor.riders import UP, Ride, with_ride
from hovercab.editor.ruler import Ruler
from hovercab.editor.tools.tool import Pointer, Tool

NEAR_A_STOP = 40.0


def stops_on(bench: Bench) -> dict[str, Point]:
    """Where riders can go, by the words that name them."""
    now = bench.now
    pads = {f"{it.number:g}": it.middle for it in now.figures.values() if it.number}
    return pads | {UP: (sum(now.checked.shift.gate) / 2, CEILING)}


class Hail(Tool):
    """From a pad to another, or to the gate: by two clicks, or by one drag."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.origin: str | None = None
        self.under: str | None = None

    def hover(self, pointer: Pointer) -> None:
        stops = stops_on(self.bench)
        near = min(stops, key=lambda name: dist(stops[name], pointer.at))
        is_near = dist(stops[near], pointer.at) <= max(NEAR_A_STOP, 3 * pointer.reach)
        self.under = near if is_near and (near != UP or self.origin) else None
        end = stops[self.under] if self.under else pointer.at
        self.trail = [stops[self.origin], end] if self.origin in stops else []

    def press(self, pointer: Pointer) -> None:
        self.hover(pointer)
        self.origin = self.origin or self.under

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hover(pointer)
        if self.origin and self.under and self.under != self.origin:
            self.bench.edit(with_ride(self.bench.text, Ride(self.origin, self.under)))
            self.cancel()

    def cancel(self) -> bool:
        self.origin = None
        return super().cancel()


class Measure(Tool):
    """A click adds to the path. A drag marks the thing whose length is known."""

    def __init__(self, bench: Bench, ruler: Ruler) -> None:
        super().__init__(bench)
        self.ruler, self.trail = ruler, [*ruler.points]
        self.dragged = False
        self._start: Point = (0, 0)

    def hover(self, pointer: Pointer) -> None:
        self.trail = [*self.ruler.points, pointer.at]

    def press(self, pointer: Pointer) -> None:
        self._start, self.dragged = pointer.at, False

    def drag(self, pointer: Pointer) -> None:
        if dist(pointer.at, self._start) > pointer.reach:
            self.ruler.known, self.dragged = (self._start, pointer.at), True

    def release(self, pointer: Pointer) -> None:
        if not self.dragged:
            self.ruler.points.append(self._start)
        self.hover(pointer)

    def cancel(self) -> bool:
        busy, self.ruler.points = bool(self.ruler.points), []
        super().cancel()
        return busy
