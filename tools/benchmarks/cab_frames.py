"""A frame with four cabs, beside a frame with one. Its steps are timed by `cabs`, and not here."""

from statistics import median
from time import process_time

from components.flight import Controls
from components.units import STEP
from hovercab.play.flight import Flight
from hovercab.play.match import Match, match_of
from hovercab.render.flight_view import FlightView
from hovercab.ui.window import GameWindow

from .cabs import flown
from .game import SIZES, STEPS_IN_A_FRAME, opened, present

MOST = 1.3
SHIFTS = "3", "market-square", "tow-away"  # the last splits the screen
BATCHES, BATCH, SKIPPED_SECONDS = 7, 20, 2


def run() -> bool:
    print(f"{'A frame, ms':18} one cab   four  times  split (target {MOST} times)")
    on_target = True
    with opened(SIZES[0]) as game:
        for name in SHIFTS:
            one, four = _Flying(game, name, match_of(1)), _Flying(game, name, match_of(4))
            # In turn, so that both meet the same load.
            pairs = [(one.batch(), four.batch()) for _ in range(BATCHES)]
            alone, several = map(median, zip(*pairs, strict=True))
            times = median(b / a for a, b in pairs)
            split = "yes" if four.show.now.is_split else "no"
            print(f"{one.show.title:18} {alone:7.2f} {several:6.2f} {times:6.2f} {split:>6}")
            on_target &= times <= MOST
    return on_target


class _Flying:
    """A flight of rivals that is shown as if each were a player."""

    def __init__(self, game: GameWindow, name: str, match: Match) -> None:
        campaign, path = game.registry.locate(name)
        shift = campaign.library.load(path)
        self._game, self._script = game, iter(flown(shift, match))
        self.show = FlightView(flight := Flight(shift, match=match), campaign, game.language)
        self._stepping, step = 0.0, flight.world.step

        def timed() -> object:
            start, events = process_time(), step()
            self._stepping += process_time() - start
            return events

        setattr(flight.world, "step", timed)  # noqa: B010 (mypy allows no other way)

    def batch(self) -> float:
        """The processor's time for a frame, with the driver's threads, in milliseconds."""
        for _ in range(10 * SKIPPED_SECONDS):
            self.show.advance(0.1, self._controls)
        self._game.surface.be_patient()
        return median(self._frame() for _ in range(BATCH))

    def _frame(self) -> float:
        game, start, self._stepping = self._game, process_time(), 0.0
        self.show.listen(self.show.advance(STEPS_IN_A_FRAME * STEP, self._controls))
        with game.surface.frame(game.ctx.screen, game.get_framebuffer_size()):
            self.show.draw(game.surface)
        present(game)
        return 1000 * (process_time() - start - self._stepping)

    def _controls(self) -> tuple[Controls, ...]:
        return tuple(next(self._script))
