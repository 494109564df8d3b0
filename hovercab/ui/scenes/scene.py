"""What the window asks of a scene."""

from typing import TYPE_CHECKING

import arcade

from components.shapes import Point
from hovercab.ui.controls.actions import Action, Signal
from hovercab.ui.drawing.screen import Screen

if TYPE_CHECKING:
    from hovercab.ui.window import GameWindow


class Scene(arcade.View):
    """It is told of actions, whichever device they come from, and draws in units."""

    wants_pointer = True

    def __init__(self, game: "GameWindow") -> None:
        super().__init__(game)
        self.game = game

    def advance(self, seconds: float) -> None:
        """The time since the last frame has passed."""

    def draw(self, screen: Screen) -> None:
        """Draw the whole screen."""

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        """A press, before it becomes an action. Say whether it was taken here."""
        return False

    def act(self, action: Action) -> bool:
        """Say whether the action meant something here. A key's other actions are then dropped."""
        return False

    def point(self, place: Point, pressed: bool) -> None:
        """The mouse has moved here, or was pressed here."""

    def files_dropped(self) -> None:
        """A mod or a replay has been added."""

    def interrupt(self) -> None:
        """The player is no longer at the controls."""
