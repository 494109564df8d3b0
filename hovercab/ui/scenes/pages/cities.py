"""The choice of a city for a Rush: any shift with a `rush` line, of any mod."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from components.units import SCREEN_WIDTH
from hovercab.art.interface.widgets import TILE_HEIGHT, TILE_WIDTH, enlarged, photo, tile
from hovercab.art.lettering import RIGHT, label
from hovercab.art.sprite import Sprite
from hovercab.art.still import paint_still
from hovercab.art.style import MUTED
from hovercab.loading.campaigns import Campaign, may_be_a_rush
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.render.flight_view import FlightView
from hovercab.store.standings import Standings
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Choice, Item, Menu, row
from hovercab.ui.scenes.page import BUTTONS_Y, RIGHT_EDGE, Page
from hovercab.ui.window import GameWindow

ON_A_PAGE, SCALE, MIDDLE, GAP = 4, 1.65, 219.0, 8.0
PHOTO_SIZE = 640, 400


class Cities(Page):
    """The page with a tile for each city: its picture, best and medal."""

    heading = "rush"

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        back: Callback,
        fly: Callable[[Campaign, Shift], None],
    ) -> None:
        super().__init__(game, backdrop, back)
        self._fly, self._first = fly, 0
        self._cities = list(_cities(game.registry))
        self._photos: dict[str, Sprite] = {}
        self._lay_out()

    def on_show_view(self) -> None:
        """There may be a new best."""
        chosen = self.menu.index
        self._lay_out()
        self.menu.index = chosen

    def advance(self, seconds: float) -> None:
        """One picture in each frame, so that the page opens at once."""
        for _, shift in self._shown:
            if shift.file not in self._photos:
                self._photos[shift.file] = photo(paint_still(shift, *PHOTO_SIZE), SCALE)
                return

    def draw_contents(self, screen: Screen) -> None:
        note = self.game.language.text("rush_note" if self._cities else "no_cities")
        screen.put(label(note, 8, MUTED, RIGHT, 400), RIGHT_EDGE, 70)
        for (_, shift), item in zip(self._shown, self.menu.items, strict=False):
            if shift.file in self._photos:
                screen.put(self._photos[shift.file], *item.middle)

    @property
    def _shown(self) -> list[tuple[Campaign, Shift]]:
        return self._cities[self._first : self._first + ON_A_PAGE]

    def _lay_out(self) -> None:
        more: list[Choice] = [("more_cities", self._turn)] * (len(self._cities) > ON_A_PAGE)
        items = [self._tile(place, *city) for place, city in enumerate(self._shown)]
        items += row(self.game, [*more, ("back", self.back)], BUTTONS_Y, 150)
        self.menu = Menu(self.game, items, grid=True)

    def _turn(self) -> None:
        following = self._first + ON_A_PAGE
        self._first = following if following < len(self._cities) else 0
        self._lay_out()
        self.menu.index = len(self._shown)

    def _tile(self, place: int, campaign: Campaign, shift: Shift) -> Item:
        words, path = self.game.language_for(campaign), Path(shift.file)
        standings, note = Standings(self.game.profile, campaign), ""
        if best := standings.best(path):
            note = words.money(best.cents)
            note = words.text("with_assists", figure=note) if best.assisted else note
        number, title = self._first + place + 1, campaign.title_of(shift, words)
        won = standings.medal(path)

        def picture(chosen: bool) -> Sprite:
            return enlarged(tile(number, title, note, won, False, chosen), SCALE)

        width, height = SCALE * TILE_WIDTH, SCALE * TILE_HEIGHT
        x = SCREEN_WIDTH / 2 + (place % 2 - 0.5) * (width + GAP)
        y = MIDDLE + (place // 2 - 0.5) * (height + GAP)
        fly = partial(self._fly, campaign, shift)
        return Item(path.stem, (x, y), (width, height), picture, fly)


def _cities(registry: ModRegistry) -> Iterator[tuple[Campaign, Shift]]:
    """A campaign's secret stays one."""
    for campaign in registry.campaigns():
        for path in campaign.career:
            with suppress(ContentError):
                if may_be_a_rush(path) and (shift := campaign.library.load(path)).rush:
                    yield campaign, shift
