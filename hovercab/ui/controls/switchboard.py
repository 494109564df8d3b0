"""Takes each signal to the flight and to the scene, as the player has bound it."""

from collections.abc import Callable, Hashable
from typing import Protocol

from hovercab.store.settings import Settings
from hovercab.ui.controls.actions import ANSWERS, IN_MENUS, JETS, Action, Signal
from hovercab.ui.controls.bindings import actions_of
from hovercab.ui.controls.inputs import Inputs, Source

FIRST_REPEAT, NEXT_REPEATS = 0.4, 0.11  # seconds, for a direction that is held in a menu


class Listener(Protocol):
    """What is told of presses and actions. Each method says whether it took the press."""

    def hear(self, signal: Signal, bound: list[Action]) -> bool: ...
    def act(self, action: Action) -> bool: ...


class Switchboard:
    """The router of all input: it turns presses into actions, and repeats a held direction."""

    def __init__(self, settings: Callable[[], Settings], listener: Listener) -> None:
        self.inputs = Inputs()
        self.gamepad_was_last = False  # so prompts show what the player has in hand
        self.latest = Source(0)  # that was pressed, so that a scene can tell whose action it is
        self._settings, self._listener = settings, listener
        self._repeating: tuple[Source, Action] | None = None
        self._until_repeat = 0.0

    def move(self, source: Source, level: float) -> None:
        bound = actions_of(self._settings(), source.signal)
        if not self.inputs.move(source, level, bound):
            return
        self.latest, self.gamepad_was_last = source, source.device is not None
        if self._listener.hear(source.signal, bound):
            return
        usual = [IN_MENUS[source.signal]] if source.signal in IN_MENUS else []
        for action in (*(a for a in bound if a in ANSWERS), *usual, *bound):
            if self._listener.act(action):
                if action in JETS:
                    self._repeating = (source, action)
                    self._until_repeat = FIRST_REPEAT
                else:
                    self.inputs.use_up(source)
                break

    def advance(self, seconds: float) -> None:
        if self._repeating and self._repeating[0] not in self.inputs.down:
            self._repeating = None
        self._until_repeat -= seconds
        if self._repeating and self._until_repeat <= 0:
            self._until_repeat = NEXT_REPEATS
            self.latest, action = self._repeating
            self._listener.act(action)

    def begin_scene(self) -> None:
        """What was pressed in a menu must not fire a jet, nor run on in the next menu."""
        self.inputs.forget_taps()
        self._repeating = None

    def lose(self, device: Hashable) -> None:
        self.inputs.release(device)
        self.gamepad_was_last = False
