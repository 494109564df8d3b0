"""The card before a shift that is flown by itself: the times to beat, and the ghosts."""

from dataclasses import replace
from pathlib import Path

from hovercab.art.interface.medals import medal
from hovercab.art.interface.panels import CARD_WIDTH, HEAD_HEIGHT, ROW_HEIGHT, race_button
from hovercab.play.medals import MEDALS, cents_for, steps_for
from hovercab.render.flight_view import FlightView
from hovercab.store.standings import Standings
from hovercab.ui.controls.actions import Action
from hovercab.ui.dispatcher import Dispatcher
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Item
from hovercab.ui.scenes.cards.card import Card
from hovercab.ui.window import GameWindow


class TrialCard(Card):
    """The card before a shift is practised or raced. Its last choice is the way back."""

    def __init__(
        self, game: GameWindow, show: FlightView, standings: Standings, choices: list[Choice]
    ) -> None:
        words, path = game.language, Path(show.flight.shift.file)
        aces, best = standings.aces_steps(path), standings.best(path)
        times = {name: steps_for(name, aces) for name in MEDALS} if aces else {}
        rows = {f"medal_{name}": words.exact_duration(steps) for name, steps in times.items()}
        self._won = {
            name: bool(best and not best.assisted and best.steps <= steps)
            for name, steps in times.items()
        }
        if purse := standings.aces_cents(path):
            sums = {name: cents_for(name, purse) for name in MEDALS}
            rows = {f"medal_{name}": words.money(cents) for name, cents in sums.items()}
            self._won = {
                name: bool(best and not best.assisted and best.cents >= cents)
                for name, cents in sums.items()
            }
        if best:
            own = words.exact_duration(best.steps) if best.steps else words.money(best.cents)
            rows["ghost_best"] = words.text("with_assists", figure=own) if best.assisted else own
        figures = {f"race_{key.partition('_')[2]}": figure for key, figure in rows.items()}
        offered = dict(choices)
        if on_buttons := "race_gold" in offered:  # a Rush has no ghosts for its medals
            rows = {
                key: rows[key]
                for key, race in zip(rows, figures, strict=True)
                if race not in offered
            }
        super().__init__(
            game,
            show,
            choices,
            heading=show.title,
            note=show.campaign.title(show.now.language),
            rows=rows,
            shortcuts={Action.BACK: choices[-1][1]},
            dispatcher=Dispatcher(show),
        )
        if on_buttons:
            self.menu.items = [
                self._with_figure(item, figures[item.name]) if item.name in figures else item
                for item in self.menu.items
            ]

    def _with_figure(self, item: Item, figure: str) -> Item:
        """A race's button shows the time to beat, and its medal."""
        text, name = self.game.language.text(item.name), item.name.removeprefix("race_")
        won = self._won.get(name)
        prize = None if won is None else medal(name, 5.5, won)
        return replace(
            item, picture=lambda chosen: race_button(text, figure, prize, chosen, item.size[0])
        )

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        for index, (name, won) in enumerate(self._won.items() if "medal_gold" in self.rows else ()):
            y = self.top + HEAD_HEIGHT + (index + 0.5) * ROW_HEIGHT - won
            screen.put(medal(name, 5.5, won), self.x - CARD_WIDTH / 2 + 18, y, alpha=self.arrived)
