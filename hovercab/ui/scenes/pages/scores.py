"""The high scores of a campaign."""

from components.units import SCREEN_WIDTH
from hovercab.art.interface.widgets import ROW, stripe
from hovercab.art.lettering import CENTRE, LEFT, RIGHT, label
from hovercab.art.style import INK, MUTED, WHITE, YELLOW
from hovercab.loading.campaigns import Campaign
from hovercab.render.flight_view import FlightView
from hovercab.store.records import MOST_SCORES, Score
from hovercab.store.standings import Standings
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Menu, dial, row
from hovercab.ui.scenes.page import BUTTONS_Y, Page
from hovercab.ui.window import GameWindow

TOP, PITCH, WIDTH = 117.0, 23.0, 440.0
# The x, the alignment and the room of each column, by the key of its caption.
COLUMNS = {
    "name": (146.0, LEFT, 150),
    "shifts_cleared": (360.0, CENTRE, 110),
    "total": (528.0, RIGHT, 100),
}


class Scores(Page):
    """The page of high scores. The `newest` is marked."""

    heading = "scores"

    def __init__(
        self, game: GameWindow, backdrop: FlightView, back: Callback, newest: Score | None = None
    ) -> None:
        super().__init__(game, backdrop, back)
        self._newest = newest
        self._campaigns = list(game.registry.campaigns())
        self._standings = [Standings(game.profile, campaign) for campaign in self._campaigns]
        keys = [standings.key for standings in self._standings]
        first = newest.campaign if newest else Standings(game.profile, game.campaign).key
        self._index = keys.index(first) if first in keys else 0
        choice = dial(game, "campaign", (SCREEN_WIDTH / 2, 70), 210, self._reading, self._turn)
        self.menu = Menu(game, [*row(game, [("back", back)], BUTTONS_Y, 150), choice])

    @property
    def campaign(self) -> Campaign:
        return self._campaigns[self._index]

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        scores = self._standings[self._index].scores()
        for caption, (x, align, room) in COLUMNS.items():
            screen.put(label(words.text(caption), 9, YELLOW, align, room), x, TOP - 21)
        for rank in range(MOST_SCORES):
            score = scores[rank] if rank < len(scores) else None
            y = TOP + rank * PITCH
            new = bool(score and self._newest and score.id == self._newest.id)
            screen.put(stripe(WIDTH, PITCH - 3, YELLOW if new else ROW), SCREEN_WIDTH / 2, y)
            screen.put(label(str(rank + 1), 11, INK if new else MUTED, RIGHT), 128, y)
            if score:
                money = words.money(score.cents)
                cells = (
                    score.name or words.text("nameless"),
                    words.text("count", done=score.shifts, total=len(self.campaign.career)),
                    words.text("with_assists", figure=money) if score.assisted else money,
                )
                for text, (x, align, room) in zip(cells, COLUMNS.values(), strict=True):
                    screen.put(label(text, 11, INK if new else WHITE, align, room), x, y)
        if not scores or any(score.assisted for score in scores):
            note = words.text("assisted_note" if scores else "no_scores")
            screen.put(label(note, 8, MUTED, CENTRE, WIDTH), SCREEN_WIDTH / 2, 346)

    def _reading(self) -> tuple[str, None]:
        return self.campaign.title(self.game.language), None

    def _turn(self, by: int, _come_round: bool) -> None:
        self._index = (self._index + by) % len(self._campaigns)
