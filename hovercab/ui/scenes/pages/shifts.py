"""The choice of campaign and shift. Any shift that has been reached can be practised or raced."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from components.shapes import Point
from components.units import SCREEN_WIDTH
from hovercab.art.interface import campaign_map
from hovercab.art.interface.medals import medal
from hovercab.art.interface.panels import gauge
from hovercab.art.interface.widgets import stripe
from hovercab.art.lettering import CENTRE, LEFT, label
from hovercab.art.sprite import Sprite
from hovercab.art.sprites import crafts
from hovercab.art.still import paint_still
from hovercab.art.style import INK, MUTED, WHITE, YELLOW
from hovercab.loading.badges import read_badges
from hovercab.loading.campaigns import Campaign, District
from hovercab.loading.diagnostics import legible
from hovercab.loading.languages import text_in
from hovercab.loading.mods.mod import name_of
from hovercab.loading.shifts.description import Shift
from hovercab.play.medals import MEDALS, medal_after, steps_for
from hovercab.render.flight_view import FlightView
from hovercab.store.standings import Standings
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Item, Menu, dial, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.window import GameWindow

MIDDLE, ON_A_PAGE, DISTRICTS_ON_A_PAGE = (SCREEN_WIDTH / 2, 210.0), 28, 5
PHOTO_SIZE = 384, 240
DIAL_WIDTH, BAR_X, BAR_WIDTH, DONE = 210.0, 272.0, 136.0, "#1f8a4c"


class Sheet(NamedTuple):
    """As much of a campaign's map as fits on the page."""

    campaign: Campaign
    paths: tuple[Path, ...]
    districts: Sequence[tuple[District, tuple[Path, ...]]] = ()


def sheets_of(campaign: Campaign) -> Iterator[Sheet]:
    """The secret is at the end of the last district."""
    if not (districts := campaign.by_district):
        for first in range(0, len(campaign.shifts), ON_A_PAGE):
            yield Sheet(campaign, campaign.shifts[first : first + ON_A_PAGE])
        return
    last, paths = districts[-1]
    districts[-1] = last, paths + campaign.shifts[len(campaign.career) :]
    for first in range(0, len(districts), DISTRICTS_ON_A_PAGE):
        shown = districts[first : first + DISTRICTS_ON_A_PAGE]
        yield Sheet(campaign, tuple(path for _, paths in shown for path in paths), shown)


class Shifts(Page):
    """The page with a campaign's map: its shifts along a road, with the progress and medals."""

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
        self._pages: list[Sheet] = []
        self.files_dropped()

    def on_show_view(self) -> None:
        """A shift or its mod may have been changed meanwhile."""
        self.files_dropped()
        self._standings = Standings(self.game.profile, self._sheet.campaign)

    def files_dropped(self) -> None:
        game, before = self.game, self._pages
        self._pages = [it for campaign in game.registry.campaigns() for it in sheets_of(campaign)]
        if self._pages != before:
            keys = [it.campaign.key for it in self._pages]
            self._lay_out(keys.index(self._first) if self._first in keys else 0)
            best = self._standings.best
            to_do = (n for n, path in enumerate(self._sheet.paths, 1) if not best(path))
            self.menu.index = next(to_do, 1)

    def advance(self, seconds: float) -> None:
        """One picture in each frame, so that the page opens at once."""
        campaign, paths, districts = self._sheet
        if len(self._bands) < len(districts):
            district, (first, *_) = districts[len(self._bands)]
            name, height = district.theme, campaign_map.HEIGHT / len(districts)
            theme = campaign.library.theme(name) if name else self._shift(first).theme
            self._bands.append(campaign_map.band(theme, height))
        elif path := next((it for it in paths if it not in self._photos), None):
            pixels = paint_still(self._shift(path), *PHOTO_SIZE)
            self._photos[path] = campaign_map.view(pixels, self._radius)

    def draw_contents(self, screen: Screen) -> None:
        campaign, paths, districts = self._sheet
        is_open = [self._standings.is_open(path) for path in paths]
        reached = is_open.index(False) - 1 if False in is_open else len(paths)
        if districts:
            self._draw_districts(screen)
        else:
            screen.put(campaign_map.town(campaign.name), *MIDDLE)
        screen.put(campaign_map.road(self._places, reached, 58 if districts else 90), *MIDDLE)
        for path, item in zip(paths, self.menu.items[1:], strict=False):
            if path in self._photos and not self._hidden(path):
                screen.put(self._photos[path], *item.middle)
        self._draw_progress(screen, campaign)
        chosen = dict(enumerate(paths, 1)).get(self.menu.index)
        note = self._note_on(chosen) if chosen else ""
        text, colour = note or self.game.language.text("shifts_note"), YELLOW if note else MUTED
        screen.put(label(text, 9, colour, CENTRE, campaign_map.WIDTH), MIDDLE[0], 346)

    def draw(self, screen: Screen) -> None:
        """A cab hovers by the shift that the career has come to."""
        super().draw(screen)
        campaign, paths, _ = self._sheet
        if self._under_way and (path := campaign.shifts[self._under_way[0].index]) in paths:
            x, y = self.menu.items[1 + paths.index(path)].middle
            cab = crafts.hull(campaign.library.blueprint("cab").shapes, self._shift(path).theme)
            screen.put(cab, x - self._radius - 26, y - 4)

    def _draw_districts(self, screen: Screen) -> None:
        districts, standings = self._sheet.districts, self._standings
        for index, (district, paths) in enumerate(districts):
            y = MIDDLE[1] + campaign_map.band_middle(index, len(districts))
            if index < len(self._bands):
                screen.put(self._bands[index], MIDDLE[0], y)
            marks = tuple(
                (standings.medal(path) or "cleared") if standings.best(path) else None
                for path in paths
                if not self._hidden(path)
            )
            name = legible(self._words.campaigns.get(district.name, district.name))
            screen.put(campaign_map.district(name, marks), LEFT_EDGE + 7, y)

    def _draw_progress(self, screen: Screen, campaign: Campaign) -> None:
        words, standings = self.game.language, self._standings
        shifts = [path for path in campaign.shifts if not self._hidden(path)]
        cleared = sum(standings.best(path) is not None for path in shifts)
        screen.put(stripe(BAR_WIDTH, 14, INK), BAR_X + BAR_WIDTH / 2, 70)
        screen.put(gauge(BAR_WIDTH - 4, 10, DONE), BAR_X + 2, 70, wide=cleared / len(shifts))
        count = words.text("count", done=cleared, total=len(shifts))
        screen.put(label(count, 9, WHITE), BAR_X + BAR_WIDTH / 2, 70)
        won = Counter(map(standings.medal, shifts))
        for index, name in enumerate(MEDALS):
            x = RIGHT_EDGE - 32 - 42 * index
            screen.put(medal(name, 6.5, won[name] > 0), x, 68)
            screen.put(label(str(won[name]), 11, WHITE if won[name] else MUTED, LEFT), x + 11, 70)

    def _note_on(self, path: Path) -> str:
        """What opens it; or its best, and the time of the next medal."""
        words, standings = self.game.language, self._standings
        if self._hidden(path):
            return self._way_to_the_secret or words.text("secret_note")
        if not standings.is_open(path):
            return words.text("locked_note")
        if not (best := standings.best(path)):
            return ""
        own = f"{words.exact_duration(best.steps)}   " * bool(best.steps) + words.money(best.cents)
        own = words.text("with_assists", figure=own) if best.assisted else own
        note = f"{words.text('ghost_best')}   {own}"
        if (aces := standings.aces_steps(path)) and (goal := medal_after(standings.medal(path))):
            time = words.exact_duration(steps_for(goal, aces))
            note += f"     ·     {words.text(f'next_{goal}')}   {time}"
        return note

    def _turn(self, by: int, _come_round: bool) -> None:
        self._lay_out((self._page + by) % len(self._pages))

    def _lay_out(self, page: int) -> None:
        game, self._page = self.game, page
        self._sheet = campaign, paths, districts = self._pages[page]
        self._shift = cache(campaign.library.load)
        self._bands: list[Sprite] = []
        self._photos: dict[Path, Sprite] = {}
        self._words = game.language_for(campaign)
        self._standings = Standings(game.profile, campaign)
        self._under_way = self._standings.checkpoints()
        self._places, self._room = (
            campaign_map.places_in_bands([len(own) for _, own in districts])
            if districts
            else campaign_map.places(len(paths))
        )
        self._radius = min(self._room) / 2 - (9 if districts else 11)
        badges = read_badges(campaign.library) if campaign.secret_badge else []
        keys = (it.about or it.name for it in badges if it.id == campaign.secret_badge)
        self._way_to_the_secret = text_in(next(keys, ""), self._words.code)
        reading = campaign.title(self._words), None
        middle = LEFT_EDGE + DIAL_WIDTH / 2, 70
        items = [dial(game, "campaign", middle, DIAL_WIDTH, lambda: reading, self._turn)]
        items += [self._stop(campaign, *it) for it in zip(paths, self._places, strict=True)]
        career = (
            "continue" if self._under_way else "new_career",
            partial(self._begin_career, campaign),
        )
        items += row(game, [*[career] * campaign.has_career, ("back", self.back)], BUTTONS_Y, 150)
        self.menu = Menu(game, items, grid=True)

    def _stop(self, campaign: Campaign, path: Path, place: Point) -> Item:
        index, room = campaign.shifts.index(path), self._room
        name = self._words.shifts.get(name_of(path)) or self._shift(path).name

        def picture(chosen: bool) -> Sprite:
            standings, title = self._standings, name
            if self._hidden(path):
                state, title = "hidden", self.game.language.text("secret")
            elif not standings.is_open(path):
                state = "locked"
            else:
                state = "cleared" if standings.best(path) else "open"
            won = standings.medal(path)
            return campaign_map.stop(index + 1, title, state, won, chosen, self._radius, room[0])

        def choose() -> None:
            if self._standings.is_open(path):
                self._practise(campaign, self._shift(path))

        return Item(path.stem, (MIDDLE[0] + place[0], MIDDLE[1] + place[1]), room, picture, choose)

    def _hidden(self, path: Path) -> bool:
        return path == self._sheet.campaign.secret and not self._standings.is_open(path)
