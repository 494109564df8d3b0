"""A stay in the editor, with its test flights, from coming in to leaving."""

from collections.abc import Callable

from arcade import key
from msgspec.structs import replace
from pyglet.event import EVENT_HANDLED

from components.flight import Body
from components.matches import MOST_CABS
from components.shapes import Point
from components.states import Hovering, Shielded, Standing
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, steps
from hovercab.art.interface.keys import prompt
from hovercab.art.interface.widgets import enlarged
from hovercab.editor.analysis import Analysis
from hovercab.editor.document import Document
from hovercab.editor.fares import AddFare
from hovercab.editor.figures import figure_of
from hovercab.editor.files.opening import new_document
from hovercab.editor.files.saving import keep_draft, leaving, recover_draft
from hovercab.editor.input.commands import commands_for
from hovercab.editor.question import Question
from hovercab.editor.ruler import Measure, Ruler
from hovercab.editor.rules.wiring import Connect
from hovercab.editor.scene import Editor
from hovercab.editor.state import EditorState
from hovercab.editor.text.items import item_of
from hovercab.editor.text.rules import rule_of
from hovercab.editor.text.spawns import blueprint_of
from hovercab.editor.tools.handles import handles_of
from hovercab.editor.tools.make import Make, MakePolygon
from hovercab.editor.tools.select import Select
from hovercab.editor.tools.tool import Tool
from hovercab.editor.view.preview import campaign_of
from hovercab.editor.view.thumbnails import recorded
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.code import fingerprint
from hovercab.play.assists import Assists
from hovercab.play.career import Career
from hovercab.play.match import ALONE
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.flows.flying import Flying
from hovercab.ui.lineup import lineup_of
from hovercab.ui.menu import Callback
from hovercab.ui.scenes.results import Achievement, Results
from hovercab.ui.window import TITLE, GameWindow
from systems.shared.boxes import jump

FLYING_KEY = "F5"
SHIELD_STEPS = steps(2)
# They are large, and of no use in play.
CACHES = item_of, blueprint_of, rule_of, figure_of, handles_of, recorded


class TrialFlight(Flying):
    """A flight of the shift in hand, with endless cabs. As an overlay, it names the way back."""

    def __init__(
        self,
        game: GameWindow,
        analysis: Analysis,
        start: Point | None,
        back: Callback,
        rivals: bool = False,
    ) -> None:
        """A shift for several has rivals in its other seats. With `rivals`, any has three."""
        self._start = start
        self._is_whole = start is None and not analysis.checked.faults
        shift, lineup = analysis.checked.shift, None
        if rivals or shift.cabs > 1:
            way = shift.way if shift.cabs > 1 or shift.rush else "war"
            lineup = lineup_of(MOST_CABS if rivals else shift.cabs, way, people=1)
        career = Career([shift], match=lineup.match(shift) if lineup else ALONE)
        super().__init__(
            game, campaign_of(analysis.library), career, ("ed_to_editor", back), lineup
        )

    @property
    def assists(self) -> Assists:
        return replace(super().assists, endless_cabs=True)

    def stage(self) -> None:
        self._was_wrecked = False
        self._put_at_the_start()
        super().stage()

    def _put_at_the_start(self) -> None:
        if self._start:
            flight = self.career.flight
            body = flight.world.get(flight.craft, Body)
            jump(body, self._start[0] - body.width / 2, self._start[1] - body.height / 2)
            flight.world.remove(flight.craft, Standing, Hovering)
            flight.world.add(flight.craft, Shielded(until=flight.steps + SHIELD_STEPS))

    def keep_flight(self) -> None:
        if self._is_whole:  # no other could be flown again from its text
            super().keep_flight()

    def end(self) -> None:
        if self.lineup:
            self.end_round()
            return
        choices = [self.way_out, ("again", self.restart)]
        self.game.show(Results(self.game, self.play, Achievement(), choices, self.restart))

    def advance(self, seconds: float) -> None:
        """A new cab begins where the first did."""
        phase = self.career.flight.phase
        if self._was_wrecked and phase == "playing":
            self._put_at_the_start()
        self._was_wrecked = phase == "crashed"

    def draw(self, screen: Screen) -> None:
        if self.game.scene is self.play:
            words = self.game.language.text("ed_to_editor")
            picture = enlarged(prompt(("", FLYING_KEY, f" {words}")), 0.6)
            screen.put(picture, SCREEN_WIDTH - picture.width / 2 - 4, SCREEN_HEIGHT - 9, alpha=0.85)


class EditorSession:
    """One stay in the editor. It hears the window in every scene, so closing asks in flight too."""

    def __init__(self, game: GameWindow, leave: Callback, document: Document | None = None) -> None:
        self.game = game
        self.flight: TrialFlight | None = None
        self._ruler = Ruler()
        self.state = state = EditorState(game, document or new_document(game), self._make_tool)
        recover_draft(state, state.work.document.path)
        self.scene = Editor(state, commands_for(state, self._fly, lambda: self._end(leave)))
        game.push_handlers(on_key_press=self._on_key_press, on_close=self._on_close)
        game.clean_ups.callback(self._let_go)
        self._show()

    def _make_tool(self, state: EditorState, name: str) -> Tool:
        work, look = state.work, state.looks.get(name, "")
        makers: dict[str, Callable[[], Tool]] = {
            "select": lambda: Select(work),
            "poly": lambda: MakePolygon(work, name, look),
            "riders": lambda: AddFare(work),
            "rules": lambda: Connect(work),
            "ruler": lambda: Measure(work, self._ruler),
        }
        return makers.get(name, lambda: Make(work, name, look))()

    def _show(self) -> None:
        if self.flight:
            self.flight.keep_flight()
            self.game.overlays.remove(self.flight)
            self.flight = None
        self.game.soundtrack.player.hush()
        self.game.soundtrack.player.music(None)
        self.game.show(self.scene)

    def _fly(self, start: Point | None, rivals: bool) -> None:
        state, now = self.state, self.state.work.now
        if not now.checked.pads:
            state.news.warn(state.text("nowhere_to_start"))
        elif now.library.code.withheld:
            self._ask_for_trust(start, rivals)
        else:
            keep_draft(state)
            state.work.document.end_run()
            state.prover.pause()
            try:
                self.flight = TrialFlight(self.game, now, start, self._show, rivals)
            except ContentError as error:
                self.game.troubles.tell("mod_failed", error)
            else:
                self.game.overlays.append(self.flight)
                self.flight.fly()

    def _ask_for_trust(self, start: Point | None, rivals: bool) -> None:
        state = self.state
        try:
            asked_about = [fingerprint(mod) for mod in state.work.now.library.code.mods]
        except ContentError as error:
            self.game.troubles.tell("mod_broken", error)
            return

        def trust() -> None:
            self.game.change_settings(
                lambda now: replace(
                    now, trusted_code=tuple(dict.fromkeys((*now.trusted_code, *asked_about)))
                )
            )
            state.work.rescan_mods()
            self._fly(start, rivals)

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
        if symbol in (key.F5, key.F6) and self.flight:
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
