"""A stay in the editor, with its test flights, from coming in to leaving."""

from arcade import key
from msgspec.structs import replace
from pyglet.event import EVENT_HANDLED

from components.shapes import Point
from hovercab.editor.document import Document
from hovercab.editor.recovery import Recovery
from hovercab.loading.mistakes import ContentError
from hovercab.loading.mods.code import fingerprint
from hovercab.store.home import home_folder
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.dialogs import Question
from hovercab.ui.editor.files import Files, new_document
from hovercab.ui.editor.scene import Editor
from hovercab.ui.editor.try_out import TryOut
from hovercab.ui.menu import Deed
from hovercab.ui.window import TITLE, GameWindow


class Editing:
    """It hears the window behind every scene, so closing asks even in mid-flight."""

    def __init__(self, game: GameWindow, leave: Deed, document: Document | None = None) -> None:
        self.game, self._leave = game, leave
        self.flight: TryOut | None = None
        recovery = Recovery(home_folder() / "recovery")
        recovered = recovery.restore(document.path if document else None)
        self.desk = desk = Desk(game, recovered or document or new_document(game))
        if recovered:
            desk.insist(desk.text("recovered"))
        self.files = Files(desk, recovery)
        self.scene = Editor(desk, self.files, self._fly, lambda: self._end(self._leave))
        game.push_handlers(on_key_press=self._on_key_press, on_close=self._on_close)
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
        desk, now = self.desk, self.desk.bench.now
        if not now.checked.pads:
            desk.warn(desk.text("nowhere_to_start"))
        elif now.library.code.withheld:
            self._ask_for_trust(start)
        else:
            self.files.keep()
            desk.lookout.pause()
            try:
                self.flight = TryOut(self.game, now, start, self._show)
            except ContentError as error:
                self.game.troubles.tell("mod_failed", error)
            else:
                self.game.overlays.append(self.flight)
                self.flight.fly()

    def _ask_for_trust(self, start: Point | None) -> None:
        desk, mods = self.desk, self.desk.bench.now.library.code.mods

        def trust() -> None:
            allowed = dict.fromkeys((*self.game.settings.trusted_code, *map(fingerprint, mods)))
            self.game.change_settings(lambda now: replace(now, trusted_code=tuple(allowed)))
            desk.bench.restock()
            self._fly(start)

        note = self.game.language.text("trust_note")
        desk.dialog = Question(desk, "trust", note, [("trust_it", trust)], cautious=True)

    def _end(self, then: Deed) -> None:
        self.desk.lookout.stop()
        self.game.remove_handlers(on_key_press=self._on_key_press, on_close=self._on_close)
        self.game.set_caption(TITLE)
        then()

    def _on_key_press(self, symbol: int, modifiers: int) -> bool | None:
        if symbol == key.F5 and self.flight:
            self._show()
            return EVENT_HANDLED
        return None

    def _on_close(self) -> bool:
        self._show()
        self.scene.hand.let_go()
        self.desk.dialog = None
        self.files.leaving(lambda: self._end(self.game.leave))
        self.desk.changed()
        return EVENT_HANDLED
