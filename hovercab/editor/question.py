"""A question on a card."""

from collections.abc import Sequence
from functools import partial

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import panels
from hovercab.editor.state import EditorState
from hovercab.editor.widgets import Widget, button
from hovercab.ui.menu import Callback, Choice

MARGIN = 9.0


class Question:
    """A question on a card. `choices` are the keys of texts. If it is `cautious`, Enter cancels."""

    dims = True

    def __init__(
        self,
        state: EditorState,
        heading: str,
        note: str,
        choices: Sequence[Choice],
        cautious: bool = False,
    ) -> None:
        self._state = state
        self._heading = state.text(heading)
        self._note = note
        self._choices = [*choices, ("cancel", lambda: None)]
        self._index = len(choices) * cautious

    def widgets(self) -> list[Widget]:
        height = panels.HEAD_HEIGHT + len(self._choices) * panels.BUTTON_PITCH + MARGIN
        x, top = SCREEN_WIDTH / 2, (SCREEN_HEIGHT - height) / 2
        widgets = [Widget("", x, top, panels.card(self._heading, self._note, (), height))]
        enter = self._state.game.language.text("key_enter")
        for index, (name, callback) in enumerate(self._choices):
            picture = panels.button(self._state.text(name), index == self._index, enter, 220)
            y = top + panels.HEAD_HEIGHT + (index + 0.5) * panels.BUTTON_PITCH
            widgets.append(button(name, x, y, picture, partial(self._answer, callback)))
        return widgets

    def confirm(self) -> None:
        self._answer(self._choices[self._index][1])

    def turn(self, by: int) -> None:
        self._index = (self._index - by) % len(self._choices)

    def cancel(self) -> None:
        self._state.close_dialog()

    def _answer(self, callback: Callback) -> None:
        self._state.close_dialog()
        callback()
