"""The choice of campaign and shift. Any shift that has been reached can be practised."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.units import SCREEN_WIDTH
from hovercab.art.sprites.brush import MUTED, YELLOW
from hovercab.art.sprites.lettering import RIGHT, label
from hovercab.art.sprites.sprite import Sprite
from hovercab.art.sprites.widgets import TILE_HEIGHT, TILE_WIDTH, photo, tile
from hovercab.art.still import paint_still
from hovercab.loading.campaigns import Campaign
from hovercab.loading.shifts.description import Shift
from hovercab.store.records import shift_key
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Deed, Item, Menu, dial, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.show.show import Show
from hovercab.ui.window import GameWindow

COLUMNS, ON_A_PAGE, TOP, GAP = 4, 12, 130.0, 10.0
PHOTO_SIZE = 384, 240
DIAL_WIDTH = 210.0


class Shifts(Page):
    heading = "shifts"

    def __init__(
        self,
        game: GameWindow,
        backdrop: Show,
        back: Deed,
        practise: Callable[[Campaign, Shift], None],
        work: Callable[[Campaign], None],
    ) -> None:
        super().__init__(game, backdrop, back)
        self._practise, self._work = practise, work
        self._pages = [
            (campaign, first)
            for campaign in game.shelf.campaigns()
            for first in range(0, len(campaign.shifts), ON_A_PAGE)
        ]
        self._page = 0
        self._locks: dict[str, Callable[[], bool]] = {}
        self._photos: dict[Path, Sprite] = {}
        self._turn(
            next((n for n, page in enumerate(self._pages) if page[0].key == game.campaign.key), 0),
            True,
        )
        self.menu.index = 1

    def advance(self, seconds: float) -> None:
        """One picture in each frame, so that the page opens at once."""
        for path, shift in self._shifts.items():
            if path not in self._photos:
                self._photos[path] = photo(paint_still(shift, *PHOTO_SIZE))
                return

    def draw_contents(self, screen: Screen) -> None:
        locked = self._locks.get(self.menu.chosen.name, bool)()
        text = self.game.language.text("locked_note" if locked else "shifts_note")
        note = label(text, 8, YELLOW if locked else MUTED, RIGHT, 320)
        screen.put(note, RIGHT_EDGE, 70)
        for path, item in zip(self._shifts, self.menu.items[1:], strict=False):
            if path in self._photos:
                screen.put(self._photos[path], *item.middle)

    def _turn(self, by: int, _come_round: bool) -> None:
        game, self._page = self.game, (self._page + by) % len(self._pages)
        campaign, first = self._pages[self._page]
        paths = campaign.shifts[first : first + ON_A_PAGE]
        self._shifts = {path: campaign.library.load(path) for path in paths}
        self._words = game.language_for(campaign)
        reading = campaign.title(self._words), None
        middle = LEFT_EDGE + DIAL_WIDTH / 2, 70
        items = [dial(game, "campaign", middle, DIAL_WIDTH, lambda: reading, self._turn)]
        items += [self._tile(campaign, first + place, place) for place in range(len(paths))]
        under_way = game.profile.careers.value.checkpoint(campaign)
        career = "continue" if under_way else "new_career", partial(self._work, campaign)
        items += row(game, [career, ("back", self.back)], BUTTONS_Y, 150)
        self.menu = Menu(game, items, grid=True)

    def _tile(self, campaign: Campaign, index: int, place: int) -> Item:
        game, path = self.game, campaign.shifts[index]
        shift, key = self._shifts[path], shift_key(campaign.key, path.stem)
        title = campaign.title_of(shift, self._words)

        def locked() -> bool:
            return index > 0 and key not in game.profile.records.value.shifts

        def picture(chosen: bool) -> Sprite:
            words, best, note = game.language, game.profile.records.value.shifts.get(key), ""
            if best:
                note = f"{words.duration(best.steps)}   {words.money(best.cents)}"
                note = words.text("with_assists", figure=note) if best.assisted else note
            return tile(index + 1, title, note, locked(), chosen)

        def choose() -> None:
            if not locked():
                self._practise(campaign, shift)

        self._locks[path.stem] = locked
        x = SCREEN_WIDTH / 2 + (place % COLUMNS - (COLUMNS - 1) / 2) * (TILE_WIDTH + GAP)
        y = TOP + place // COLUMNS * (TILE_HEIGHT + GAP)
        return Item(path.stem, (x, y), (TILE_WIDTH, TILE_HEIGHT), picture, choose)
