"""Where several players choose their way to play, their shift and their rounds."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import get_args

from components.matches import Way
from components.units import SCREEN_WIDTH
from hovercab.art.interface.players import badge
from hovercab.art.interface.widgets import paragraph, photo
from hovercab.art.lettering import label
from hovercab.art.sprite import Sprite
from hovercab.art.still import paint_still
from hovercab.art.style import MUTED, PALE
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.shifts.description import Shift
from hovercab.render.flight_view import FlightView
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.lineup import GUEST, Lineup, name_of_seat
from hovercab.ui.menu import Callback, Menu, column, dial
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, Page
from hovercab.ui.scenes.pages.join import turned
from hovercab.ui.window import GameWindow

ROUNDS = 1, 3, 5, 7
DIAL_WIDTH, FIRST_Y, PITCH = 250.0, 84.0, 26.0
PHOTO_SIZE, PHOTO_SCALE, PHOTO_PLACE = (640, 400), 2.1, (457.0, 164.0)
PHOTO_AFTER = 0.15  # seconds on one shift, so that leafing through them is quick


class Ways(Page):
    """The page with the dials of a match, and a picture of its shift. Fly is chosen at first."""

    heading = "several_players"

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        back: Callback,
        lineup: Lineup,
        fly: Callable[[Campaign, Path], None],
        first: tuple[Campaign, Path] | None = None,
    ) -> None:
        super().__init__(game, backdrop, back)
        self.lineup = lineup
        self._photo: Sprite | None = None
        self._rested = 0.0
        self._chosen_way: Way | None = None  # on its dial
        if first is None:
            campaign = next(filter(is_for_several, game.registry.campaigns()), game.campaign)
            first = campaign, campaign.shifts[0]
        self.choose(*first)
        dials: dict[str, tuple[Callable[[], str], Callable[[int], None]]] = {
            "match_way": (lambda: game.language.text(f"match_{lineup.way}"), self._turn_way),
            "campaign": (
                lambda: self.campaign.title(game.language_for(self.campaign)),
                self._turn_campaign,
            ),
            "match_shift": (self._title, self._turn_shift),
            "match_rounds": (self._rounds, self._turn_rounds),
        }
        x = LEFT_EDGE + DIAL_WIDTH / 2
        items = [
            dial(game, name, (x, FIRST_Y + n * PITCH), DIAL_WIDTH, _plain(read), _either_way(turn))
            for n, (name, (read, turn)) in enumerate(dials.items())
        ]
        choices = [("fly", lambda: fly(self.campaign, self.path)), ("back", back)]
        self.menu = Menu(game, [*items, *column(game, choices, (SCREEN_WIDTH / 2, BUTTONS_Y - 39))])
        self.menu.index = len(items)

    def choose(self, campaign: Campaign, path: Path) -> None:
        """A shift that is made for several brings its own way to play, until one is chosen."""
        self.campaign, self.path = campaign, path
        self._shift, self._photo, self._rested = _read(campaign, path), None, 0.0
        if self._shift and self._shift.cabs > 1:
            self.lineup.way = self._shift.way
        self._settle_way()

    def on_show_view(self) -> None:
        self._settle_way()  # a guest may have come

    def advance(self, seconds: float) -> None:
        self._rested += seconds
        if self._shift and not self._photo and self._rested >= PHOTO_AFTER:
            self._photo = photo(paint_still(self._shift, *PHOTO_SIZE), PHOTO_SCALE)

    def draw_contents(self, screen: Screen) -> None:
        words, way, (x, y) = self.game.language, self.lineup.way, PHOTO_PLACE
        about = paragraph(words.text(f"match_{way}"), words.text(f"match_{way}_about"), DIAL_WIDTH)
        screen.put(about, LEFT_EDGE, 196)
        if self._photo:
            screen.put(self._photo, x, y)
        if self._shift and self._shift.cabs > 1:
            made_for = words.text(
                "match_made_for", count=self._shift.cabs, way=words.text(f"match_{self._shift.way}")
            )
            screen.put(label(made_for, 9, MUTED, room=260), x, y + 84)
        seats = self.lineup.players
        for number, seat in enumerate(seats, start=1):
            x = SCREEN_WIDTH / 2 + (number - 0.5 - len(seats) / 2) * 130
            screen.put(badge(number, seat.colour, 9), x, 286)
            screen.put(label(name_of_seat(seat, number, words), 9, PALE, room=120), x, 306)

    def _title(self) -> str:
        words = self.game.language_for(self.campaign)
        return self.campaign.title_of(self._shift, words) if self._shift else self.path.stem

    def _rounds(self) -> str:
        if self.lineup.way == "together":
            return "–"
        rounds = self.lineup.rounds
        return self.game.language.text("match_best_of", count=rounds) if rounds > 1 else "1"

    def _allowed_ways(self) -> tuple[Way, ...]:
        if any(it.driver == GUEST for it in self.lineup.seats):
            return ("turns",)
        if self._shift and self._shift.rush:
            return ("together",)
        return get_args(Way)

    def _settle_way(self) -> None:
        self.lineup.way = turned(self._allowed_ways(), self._chosen_way or self.lineup.way, 0)

    def _turn_way(self, by: int) -> None:
        if len(ways := self._allowed_ways()) > 1:
            self.lineup.way = self._chosen_way = turned(ways, self.lineup.way, by)

    def _turn_campaign(self, by: int) -> None:
        campaigns = {it.key: it for it in self.game.registry.campaigns()}
        campaign = campaigns[turned([*campaigns], self.campaign.key, by)]
        self.choose(campaign, campaign.shifts[0])

    def _turn_shift(self, by: int) -> None:
        self.choose(self.campaign, turned(self.campaign.career, self.path, by))

    def _turn_rounds(self, by: int) -> None:
        self.lineup.rounds = turned(ROUNDS, self.lineup.rounds, by)


def _read(campaign: Campaign, path: Path) -> Shift | None:
    """Its mistakes are told when it is flown."""
    with suppress(ContentError):
        return campaign.library.load(path)
    return None


def is_for_several(campaign: Campaign) -> bool:
    """Whether all its shifts are."""
    return all((it := _read(campaign, path)) and it.cabs > 1 for path in campaign.shifts)


def _plain(read: Callable[[], str]) -> Callable[[], tuple[str, None]]:
    return lambda: (read(), None)


def _either_way(turn: Callable[[int], None]) -> Callable[[int, bool], None]:
    return lambda by, _come_round: turn(by)
