"""Flying, for several players."""

from math import ceil

from components.flight import Controls
from components.states import Standing
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.marks import note
from hovercab.art.lettering import label
from hovercab.art.style import YELLOW
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.lineup import Drivers, Lineup
from hovercab.ui.scenes.play import Play

COUNT, BEAT_SECONDS = 3, 0.6


class MatchPlay(Play):
    """Play with a seat for each player. It counts down when it is shown, so that all are ready."""

    def seat(self, lineup: Lineup) -> None:
        self.lineup, self._teaches = lineup, False
        self._drivers = Drivers(lineup, self.show.flight, self.game.inputs)

    def on_show_view(self) -> None:
        self._beats = float(COUNT)  # that are left
        self.lineup.unplugged(self.game.gamepads.plugged)

    def advance(self, seconds: float) -> None:
        self.lineup.unplugged(self.game.gamepads.plugged)
        if self._beats <= 0:
            super().advance(seconds)
            return
        before, self._beats = self._beats, self._beats - min(seconds, 0.25) / BEAT_SECONDS
        if ceil(self._beats) < ceil(before):
            soundtrack = self.game.soundtrack
            (soundtrack.menu_moved if self._beats > 0 else soundtrack.menu_chosen)()
        self.game.inputs.forget_taps()
        self.show.advance(seconds, None)

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        if self._beats > 0:
            size, middle = 0.7 + 0.3 * (self._beats % 1) ** 2, SCREEN_WIDTH / 2
            figure = label(str(ceil(self._beats)), 64, YELLOW, outlined=True)
            screen.put(figure, middle, 0.36 * SCREEN_HEIGHT, wide=size, tall=size)
            aim = self.game.language.text(f"match_{self.lineup.way}_aim")
            screen.put(note(aim, 11, YELLOW), middle, 0.36 * SCREEN_HEIGHT + 46)

    @property
    def _is_faster(self) -> bool:
        """While every player's cab stands; or through a rival's turn."""
        world, now = self.show.flight.world, self.show.now
        seats = dict(zip(self.show.flight.players, self.lineup.players, strict=True))
        return self.game.inputs.holds(Action.FASTER) and all(
            seats[it.player].is_rival or world.find(it.craft, Standing) for it in now.watchers
        )

    def _controls(self) -> tuple[Controls, ...] | None:
        return None if self.show.flight.ended else self._drivers.controls(self.game.settings)
