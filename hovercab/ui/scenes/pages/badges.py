"""The badges of the game and its mods, with how far each has come."""

from hovercab.art.interface import badges
from hovercab.loading.badges import Badge
from hovercab.render.flight_view import FlightView
from hovercab.store.feats import Feats
from hovercab.ui.badge_news import plate_of
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Menu
from hovercab.ui.scenes.pages.list_page import MIDDLE, ListPage
from hovercab.ui.window import GameWindow

COLUMNS, TOP, GAP = 3, 85.0, 4.0


class Badges(ListPage):
    """The page of badges. Opening it gives those that the records already show."""

    heading, lines = "badges", 15

    def __init__(self, game: GameWindow, backdrop: FlightView, back: Callback) -> None:
        super().__init__(game, backdrop, back)
        self.lay_out(0)

    def lay_out(self, first: int) -> None:
        game, known = self.game, dict[str, Badge]()
        if first == 0:
            for campaign in game.registry.campaigns():
                feats = Feats(game.profile, game.registry, campaign)
                feats.count_records()
                known |= feats.badges
            tallies = game.profile.badges.value
            self.progress = [
                (badge, badge.goal if key in tallies.won else tallies.total(key))
                for key, badge in known.items()
            ]
        self._shown = self.progress[first : first + self.lines]
        self.menu = Menu(game, self.buttons(first, len(self.progress)))

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        for index, (badge, count) in enumerate(self._shown):
            row, column = divmod(index, COLUMNS)
            x, y = MIDDLE + (column - 1) * (badges.WIDTH + GAP), TOP + row * (badges.HEIGHT + GAP)
            screen.put(plate_of(badge, count, words), x, y)
        won = sum(count >= badge.goal for badge, count in self.progress)
        self.draw_note(screen, words.text("badges_note", done=won, total=len(self.progress)))
