"""All the widgets on the screen. They are made anew once anything that they show has changed."""

from collections.abc import Hashable

from hovercab.editor.input.commands import Commands
from hovercab.editor.panels.bars import bottom_bar, time_slider, title_of, top_bar
from hovercab.editor.panels.side import side_panel
from hovercab.editor.panels.status import status_panel
from hovercab.editor.state import EditorState
from hovercab.editor.widgets import Widget
from hovercab.loading.diagnostics import printable
from hovercab.ui.window import TITLE


class Panels:
    """The widgets around the field, and those of the dialog."""

    def __init__(self, state: EditorState, commands: Commands) -> None:
        self._state, self._commands = state, commands
        self.made_for: Hashable = None
        self.around: list[Widget] = []  # the field
        self.dialog: list[Widget] = []

    @property
    def heard(self) -> list[Widget]:
        """Those that answer to the mouse and the keys."""
        self.refresh()
        return self.dialog or self.around

    def refresh(self) -> None:
        state, commands = self._state, self._commands
        shown = (
            state.changes,
            state.work.now,
            state.preview,
            state.prover.paid,
            id(state.verdict),
            state.preview.show.failure,
        )
        if shown == self.made_for:
            return
        self.made_for = shown
        self.around = [
            *top_bar(state, commands),
            *bottom_bar(state, commands),
            *side_panel(state, commands),
            *time_slider(state),
            *status_panel(state),
        ]
        self.dialog = state.dialog.widgets() if state.dialog else []
        if (caption := f"{printable(title_of(state))} – {TITLE}") != state.game.caption:
            state.game.set_caption(caption)
