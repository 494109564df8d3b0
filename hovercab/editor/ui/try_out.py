"""Flying the shift in hand, with endless cabs, until the same key goes back."""

from msgspec.structs import replace

from components.flight import Body
from components.shapes import Point
from components.states import Shielded, Standing
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, steps
from hovercab.art.interface.keys import prompt
from hovercab.art.interface.widgets import enlarged
from hovercab.editor.analysis import Analysis
from hovercab.editor.ui.field.preview import campaign_of
from hovercab.play.assists import Assists
from hovercab.play.career import Career
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.flows.flying import Flying
from hovercab.ui.menu import Callback
from hovercab.ui.scenes.results import Achievement, Results
from hovercab.ui.window import GameWindow
from systems.shared.boxes import jump

FLYING_KEY = "F5"
SHIELD_STEPS = steps(2)


class TryOut(Flying):
    """It is an overlay too, which names the way back."""

    def __init__(
        self, game: GameWindow, analysis: Analysis, start: Point | None, back: Callback
    ) -> None:
        self._start = start
        self._is_whole = start is None and not analysis.checked.faults
        career = Career([analysis.checked.shift])
        super().__init__(game, campaign_of(analysis.library), career, ("ed_to_editor", back))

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
            flight.world.remove(flight.craft, Standing)
            flight.world.add(flight.craft, Shielded(until=flight.steps + SHIELD_STEPS))

    def keep_flight(self) -> None:
        if self._is_whole:  # no other could be flown again from its text
            super().keep_flight()

    def end(self) -> None:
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
