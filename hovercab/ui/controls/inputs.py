"""What is held and what was tapped, to the Controls of a step."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from components.flight import FULL, Controls
from components.units import nearest
from hovercab.ui.controls.actions import Action, Signal

PRESSED, RELEASED = 0.5, 0.3  # levels; the gap keeps a trembling stick from pressing twice


class Source(NamedTuple):
    """One key or button of one device."""

    signal: Signal
    device: Hashable = None  # the keyboard


class Inputs:
    """The keys and buttons that are held. A press is kept until a step has used it."""

    def __init__(self) -> None:
        self.down: set[Source] = set()
        self._levels: dict[Source, tuple[float, Sequence[Action]]] = {}
        self._taps: dict[Source, tuple[float, Sequence[Action]]] = {}
        self._gear_presses: list[Source] = []

    def move(self, source: Source, level: float, actions: Sequence[Action]) -> bool:
        """Note a level from 0 to 1, and say whether that is a new press."""
        self._levels[source] = level, actions
        if level == 0:
            del self._levels[source]
        if level < RELEASED:
            self.down.discard(source)
        if level < PRESSED or source in self.down:
            return False
        self.down.add(source)
        self._taps[source] = level, actions
        self._gear_presses += [source] * (Action.GEAR in actions)
        return True

    def holds(self, action: Action) -> bool:
        return any(it in self.down and action in held[1] for it, held in self._levels.items())

    def use_up(self, source: Source) -> None:
        """A button that has answered a menu fires no jet, however long it stays down."""
        self._levels.pop(source, None)

    def forget_taps(self) -> None:
        self._taps.clear()
        self._gear_presses.clear()

    def release(self, device: Hashable = None) -> None:
        """Let go of all that a device holds."""
        self.down = {source for source in self.down if source.device != device}
        self._levels = {s: held for s, held in self._levels.items() if s.device != device}
        self.forget_taps()

    def controls(self, steers: Callable[[Source], bool] = lambda _: True) -> Controls:
        """For one step, from the sources that steer this craft."""
        held = [it for source, it in self._levels.items() if steers(source)]
        held += [self._taps.pop(source) for source in [*self._taps] if steers(source)]
        asked: dict[Action, float] = {}
        for level, actions in held:
            for action in actions:
                asked[action] = max(level, asked.get(action, 0))
        if gear := next(filter(steers, self._gear_presses), None):
            self._gear_presses.remove(gear)
        x = asked.get(Action.RIGHT, 0) - asked.get(Action.LEFT, 0)
        y = -asked.get(Action.UP, 0) or asked.get(Action.DOWN, 0)
        return Controls(x=nearest(FULL * x), y=nearest(FULL * y), gear=gear is not None)
