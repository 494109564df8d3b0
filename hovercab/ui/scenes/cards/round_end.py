"""The card after a round of several players."""

from collections.abc import Sequence

from components.matches import Race
from hovercab.art.interface.panels import CARD_WIDTH, HEAD_HEIGHT
from hovercab.art.interface.players import badge, star
from hovercab.art.interface.widgets import stripe
from hovercab.art.lettering import LEFT, RIGHT, label
from hovercab.art.pen import mix
from hovercab.art.style import MUTED, PALE, PANEL, WHITE
from hovercab.loading.languages import Language
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action, Signal
from hovercab.ui.controls.devices import FLYING
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.lineup import Lineup, name_of_seat
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.cards.card import RISE, Card
from hovercab.ui.window import GameWindow
from systems.shared.standings import Placing

PITCH, HALF = 27.0, CARD_WIDTH / 2 - 12
STEERING_SECONDS = 1.2  # the losers are still flying, and a gamepad's jet is its Confirm


class RoundEnd(Card):
    """It names the winner, and has a line for each player, with a star for each round won."""

    def __init__(
        self, game: GameWindow, show: FlightView, lineup: Lineup, choices: Sequence[Choice]
    ) -> None:
        words, flight = game.language, show.flight
        self.lineup, self.heading = lineup, heading_for(flight, lineup, words)
        note = f"{show.title} · {words.text(f'match_{lineup.way}')}"
        if lineup.way == "together":
            note += f" · {words.money(flight.savings.cents)}"
        elif lineup.rounds > 1:
            note += f" · {words.text('match_round', number=lineup.round)}"
        self._standings = flight.standings
        super().__init__(
            game,
            show,
            choices,
            heading=self.heading,
            note=note,
            rows={},
            shortcuts={},
            room=PITCH * len(self._standings) + 2,
        )

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        return self.age < STEERING_SECONDS and not set(FLYING).isdisjoint(bound)

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        top = self.top + HEAD_HEIGHT + RISE * (1 - self.arrived)
        for index, placing in enumerate(self._standings):
            self._draw_line(screen, placing, top + (index + 0.45) * PITCH)

    def _draw_line(self, screen: Screen, it: Placing, y: float) -> None:
        words, lineup = self.game.language, self.lineup
        seat, left, right = lineup.players[it.number - 1], self.x - HALF, self.x + HALF
        leads = it.number in self.show.flight.winners
        figure, done = (
            words.money(it.cents),
            words.text("match_tally", fares=it.fares, crashes=it.crashes),
        )
        if lineup.way == "race":
            figure, done = self._progress(it), words.text("match_crashes", crashes=it.crashes)
        pictures = [
            (
                stripe(2 * HALF, PITCH - 3, mix(PANEL, seat.colour, 0.34 if leads else 0.1)),
                self.x,
                y,
            ),
            (badge(it.number, seat.colour, 7.5), left + 14, y),
            (label(name_of_seat(seat, it.number, words), 10, WHITE, LEFT, 96), left + 28, y - 4.5),
            (label(done, 7, PALE if leads else MUTED, LEFT, 96), left + 28, y + 6),
            (label(figure, 12, WHITE if leads else seat.colour, RIGHT, 54), right - 6, y),
        ]
        if lineup.way != "together":
            stars = max(lineup.rounds // 2 + 1, *(other.wins for other in lineup.players))
            pitch = min(11.0, 44 / stars)
            pictures += [(star(n < seat.wins), left + 132 + n * pitch, y) for n in range(stars)]
        for picture, x, at in pictures:
            screen.put(picture, x, at, alpha=self.arrived)

    def _progress(self, it: Placing) -> str:
        """The time of one who is home, or how far they came."""
        flight, words = self.show.flight, self.game.language
        total = len(flight.world.resource(Race).course)
        if it.checkpoints < total:
            return words.text("count", done=it.checkpoints, total=total)
        return words.exact_duration(flight.steps)


def heading_for(flight: Flight, lineup: Lineup, words: Language) -> str:
    if lineup.way == "together":
        key = "match_time_up" if flight.shift.rush else "cleared" if flight.winners else "game_over"
        return words.text(key)
    if lineup.rounds > 1 and (number := lineup.champion):
        outcome = "champion"
    elif len(flight.winners) == 1:
        outcome, number = "wins", flight.winners[0]
    else:
        return words.text("match_draw", number=flight.winners[0])
    who = "match_rival" if lineup.players[number - 1].is_rival else "match"
    return words.text(f"{who}_{outcome}", number=number)
