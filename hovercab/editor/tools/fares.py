"""The tool that adds riders."""

from math import dist

from hovercab.editor.text.riders import UP, Ride, with_ride
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.workspace import Workspace

NEAR_A_STOP = 40.0


class AddFare(Tool):
    """From a pad to another, or to the gate: by two clicks, or by one drag."""

    def __init__(self, work: Workspace) -> None:
        super().__init__(work)
        self.origin: str | None = None
        self.under: str | None = None

    def hover(self, pointer: Pointer) -> None:
        stops = self.work.now.stops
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
            self.work.edit(with_ride(self.work.text, Ride(self.origin, self.under)))
            self.cancel()

    def cancel(self) -> bool:
        self.origin = None
        return super().cancel()
