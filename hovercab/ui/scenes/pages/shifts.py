"""The choice of campaign and shift. Any shift that has been reached can be practised or raced."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.units import SCREEN_WIDTH
from hovercab.art.interface.widgets import TILE_HEIGHT, TILE_WIDTH, enlarged, photo, tile
from hovercab.art.lettering import RIGHT, label
from hovercab.art.sprite import Sprite
from hovercab.art.still import paint_still
from hovercab.art.style import MUTED, YELLOW
from hovercab.loading.campaigns import Campaign
from hovercab.loading.shifts.description import Shift
from hovercab.render.flight_view import FlightView
from hovercab.store.standings import Standings
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Item, Menu, dial, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.window import GameWindow

COLUMNS, ROWS, MIDDLE, GAP = 4, 3, 220.0, 10.0
ON_A_PAGE, SMALLER = 15, 0.8  # a longer campaign has smaller tiles, five in a row
PHOTO_SIZE = 384, 240
DIAL_WIDTH = 210.0


class Shifts(Page):
    """The page with a tile for each shift of a campaign: its picture, best and medal."""

    heading = "shifts"

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        back: Callback,
        first: Campaign,
        practise: Callable[[Campaign, Shift], None],
        begin_career: Callable[[Campaign], None],
    ) -> None:
        super().__init__(game, backdrop, back)
        self._practise, self._begin_career = practise, begin_career
        self._first = first.key
        self._pages: list[tuple[Campaign, int]] = []
        self.files_dropped()

    def on_show_view(self) -> None:
        """A shift or its mod may have been changed meanwhile."""
        self.files_dropped()
        self._standings = Standings(self.game.profile, self._pages[self._page][0])

    def files_dropped(self) -> None:
        game, before = self.game, self._pages
        self._pages = [
            (campaign, first)
            for campaign in game.shelf.campaigns()
            for first in range(0, len(campaign.shifts), ON_A_PAGE)
        ]
        if self._pages != before:
            keys = [campaign.key for campaign, _ in self._pages]
            self._lay_out(keys.index(self._first) if self._first in keys else 0)
            self.menu.index = 1  # the first shift

    def advance(self, seconds: float) -> None:
        """One picture in each frame, so that the page opens at once."""
        for path, shift in self._shifts.items():
            if path not in self._photos:
                self._photos[path] = photo(paint_still(shift, *PHOTO_SIZE), self._scale)
                return

    def draw_contents(self, screen: Screen) -> None:
        chosen = next((path for path in self._shifts if path.stem == self.menu.chosen.name), None)
        key, colour = "shifts_note", MUTED
        if chosen and not self._standings.is_open(chosen):
            key = "secret_note" if self._hidden(chosen) else "locked_note"
            colour = YELLOW
        note = label(self.game.language.text(key), 8, colour, RIGHT, 320)
        screen.put(note, RIGHT_EDGE, 70)
        for path, item in zip(self._shifts, self.menu.items[1:], strict=False):
            if path in self._photos and not self._hidden(path):
                screen.put(self._photos[path], *item.middle)

    def _turn(self, by: int, _come_round: bool) -> None:
        self._lay_out((self._page + by) % len(self._pages))

    def _lay_out(self, page: int) -> None:
        game, self._page = self.game, page
        campaign, first = self._pages[self._page]
        paths = campaign.shifts[first : first + ON_A_PAGE]
        self._shifts = {path: campaign.library.load(path) for path in paths}
        self._photos: dict[Path, Sprite] = {}
        self._words = game.language_for(campaign)
        self._standings = Standings(game.profile, campaign)
        self._scale = SMALLER if len(campaign.shifts) > COLUMNS * ROWS else 1.0
        reading = campaign.title(self._words), None
        middle = LEFT_EDGE + DIAL_WIDTH / 2, 70
        items = [dial(game, "campaign", middle, DIAL_WIDTH, lambda: reading, self._turn)]
        items += [self._tile(campaign, first + place, place) for place in range(len(paths))]
        under_way = self._standings.checkpoints()
        career = "continue" if under_way else "new_career", partial(self._begin_career, campaign)
        items += row(game, [career, ("back", self.back)], BUTTONS_Y, 150)
        self.menu = Menu(game, items, grid=True)

    def _tile(self, campaign: Campaign, index: int, place: int) -> Item:
        game = self.game
        path = campaign.shifts[index]
        scale = self._scale
        shift = self._shifts[path]

        def picture(chosen: bool) -> Sprite:
            words, standings = game.language, self._standings
            best = standings.best(path)
            note = ""
            if best:
                time = f"{words.exact_duration(best.steps)}   " if best.steps else ""
                note = time + words.money(best.cents)
                note = words.text("with_assists", figure=note) if best.assisted else note
            title = (
                words.text("secret")
                if self._hidden(path)
                else campaign.title_of(shift, self._words)
            )
            locked = not standings.is_open(path)
            won = standings.medal(path)
            return enlarged(tile(index + 1, title, note, won, locked, chosen), scale)

        def choose() -> None:
            if self._standings.is_open(path):
                self._practise(campaign, shift)

        width = scale * TILE_WIDTH
        height = scale * TILE_HEIGHT
        columns = round(COLUMNS / scale)
        x = SCREEN_WIDTH / 2 + (place % columns - (columns - 1) / 2) * (width + scale * GAP)
        y = MIDDLE + (place // columns - 1) * (height + GAP)
        return Item(path.stem, (x, y), (width, height), picture, choose)

    def _hidden(self, path: Path) -> bool:
        return path == self._pages[self._page][0].secret and not self._standings.is_open(path)
