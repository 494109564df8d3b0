"""A stay in the editor, with its test flights, from coming in to leaving."""

from arcade import key
from msgspec.structs import replace
from pyglet.event import EVENT_HANDLED

from components.shapes import Point
from hovercab.editor.document import Document
from hovercab.editor.geometry.figures import figure_of
from hovercab.editor.geometry.handles import handles_of
from hovercab.editor.text.items import item_of
from hovercab.editor.text.spawns import blueprint_of
from hovercab.editor.ui.dialogs.question import Question
from hovercab.editor.ui.files.opening import new_document
from hovercab.editor.ui.files.safety import keep_draft, recover_draft
from hovercab.editor.ui.files.saving import leaving
from hovercab.editor.ui.input.commands import commands_for
from hovercab.editor.ui.scene import Editor
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.thumbnails.things import recorded
from hovercab.editor.ui.try_out import TryOut
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.code import fingerprint
from hovercab.ui.menu import Callback
from hovercab.ui.window import TITLE, GameWindow

CACHES = item_of, blueprint_of, figure_of, handles_of, recorded  # large, and of no use in play


class Editing:
    """It hears the window behind every scene, so closing asks even in mid-flight."""

    def __init__(self, game: GameWindow, leave: Callback, document: Document | None = None) -> None:
        self.game = game
        self.flight: TryOut | None = None
        self.state = state = EditorState(game, document or new_document(game))
        recover_draft(state, state.work.document.path)
        self.scene = Editor(state, commands_for(state, self._fly, lambda: self._end(leave)))
        game.push_handlers(on_key_press=self._on_key_press, on_close=self._on_close)
        game.clean_ups.callback(self._let_go)
        self._show()

    def _show(self) -> None:
        if self.flight:
            self.flight.keep_flight()
            self.game.overlays.remove(self.flight)
            self.flight = None
        self.game.soundtrack.player.hush()
        self.game.soundtrack.player.music(None)
        self.game.show(self.scene)

    def _fly(self, start: Point | None) -> None:
        state, now = self.state, self.state.work.now
        if not now.checked.pads:
            state.news.warn(state.text("nowhere_to_start"))
        elif now.library.code.withheld:
            self._ask_for_trust(start)
        else:
            keep_draft(state)
            state.work.document.end_run()
            state.prover.pause()
            try:
                self.flight = TryOut(self.game, now, start, self._show)
            except ContentError as error:
                self.game.troubles.tell("mod_failed", error)
            else:
                self.game.overlays.append(self.flight)
                self.flight.fly()

    def _ask_for_trust(self, start: Point | None) -> None:
        state = self.state
        try:
            asked_about = [fingerprint(mod) for mod in state.work.now.library.code.mods]
        except ContentError as error:
            self.game.troubles.tell("mod_broken", error)
            return

        def trust() -> None:
            allowed = dict.fromkeys((*self.game.settings.trusted_code, *asked_about))
            self.game.change_settings(lambda now: replace(now, trusted_code=tuple(allowed)))
            state.work.rescan_mods()
            self._fly(start)

        note = self.game.language.text("trust_note")
        state.dialog = Question(state, "trust", note, [("trust_it", trust)], cautious=True)

    def _end(self, then: Callback) -> None:
        self.game.clean_ups.close()
        then()

    def _let_go(self) -> None:
        """After a failure too. The next editor then finds the draft."""
        self.state.prover.stop()
        self.state.recovery.release()
        self.game.remove_handlers(on_key_press=self._on_key_press, on_close=self._on_close)
        self.game.set_caption(TITLE)
        for cache in CACHES:
            cache.cache_clear()

    def _on_key_press(self, symbol: int, modifiers: int) -> bool | None:
        if symbol == key.F5 and self.flight:
            self._show()
            return EVENT_HANDLED
        return None

    def _on_close(self) -> bool:
        self._show()
        self.scene.mouse.let_go()
        if self.state.dialog:
            self.state.close_dialog()
        leaving(self.state, lambda: self._end(self.game.leave))
        self.state.changed()
        return EVENT_HANDLED
