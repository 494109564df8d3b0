"""Presses and releases to actions, and actions to the Controls of a step."""

from components.flight import FULL, Controls
from hovercab.ui.actions import DEFAULT_KEYS, Action, Bindings


class Inputs:
    """A press is kept until a step has used it, so the quickest tap still counts."""

    def __init__(self, bindings: Bindings = DEFAULT_KEYS) -> None:
        self.bindings = bindings
        self._held: dict[int, list[Action]] = {}  # by key, as it was bound when it went down
        self._unused: list[Action] = []

    def press(self, symbol: int) -> list[Action]:
        """Note a key going down, and say what it asks for."""
        actions = [action for action, keys in self.bindings.items() if symbol in keys]
        self._held[symbol] = actions
        self._unused += actions
        return actions

    def release(self, symbol: int) -> list[Action]:
        """Note a key coming up, and say what it had asked for."""
        return self._held.pop(symbol, [])

    def forget_taps(self) -> None:
        """For a new scene: what was pressed in a menu must not fire a jet."""
        self._unused.clear()

    def release_all(self) -> None:
        self._held.clear()
        self._unused.clear()

    def controls(self) -> Controls:
        """For one step."""
        asked = set(self._unused).union(*self._held.values())
        gear_presses = self._unused.count(Action.GEAR)
        self._unused = [Action.GEAR] * (gear_presses - 1)  # a step takes only one
        return Controls(
            x=FULL * ((Action.RIGHT in asked) - (Action.LEFT in asked)),
            y=-FULL if Action.UP in asked else FULL * (Action.DOWN in asked),
            gear=gear_presses > 0,
        )
