"""The credits, which roll after a career's ending."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import campaign_map
from hovercab.art.interface.logo import logo
from hovercab.art.interface.panels import banner
from hovercab.art.lettering import CENTRE, label
from hovercab.art.sprite import Sprite
from hovercab.art.still import paint_still
from hovercab.art.style import MUTED, WHITE, YELLOW
from hovercab.loading.diagnostics import ContentError, legible
from hovercab.render.flight_view import FlightView
from hovercab.render.ticker import LONGEST_FRAME
from hovercab.ui.controls.actions import ANSWERS, Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback
from hovercab.ui.window import GameWindow, Scene

SPEED, DIMMED, MIDDLE, WIDTH = 34.0, 0.25, SCREEN_WIDTH / 2, 560.0
RADIUS, PHOTO_SIZE, MARGIN = 32.0, (288, 180), 70.0


class Credits(Scene):
    """The districts with their shifts' pictures, and then the language's `[credits]`."""

    deaf_until_seen = True
    wants_pointer = False  # so the news of a badge waits too

    def __init__(self, game: GameWindow, show: FlightView, afterwards: Callback) -> None:
        super().__init__(game)
        self._show, self._afterwards = show, afterwards
        self._rolled, self._length = SCREEN_HEIGHT / 2, 0.0
        self._coming = self._contents()
        self.placed: list[tuple[Sprite, float, float]] = []

    def advance(self, seconds: float) -> None:
        """One more picture is made in each frame, as it is about to come into view."""
        self._show.advance(seconds, None)
        self._rolled += SPEED * min(seconds, LONGEST_FRAME)
        if self._length < self._rolled + MARGIN and (item := next(self._coming, None)):
            picture, x, below = item
            self._length += below
            self.placed.append((picture, x, self._length))
        elif self._rolled > self._length + SCREEN_HEIGHT * 0.75:
            self._afterwards()

    def draw(self, screen: Screen) -> None:
        self._show.draw_field(screen, DIMMED)
        for picture, x, y in self.placed:
            if -MARGIN < self._rolled - y < SCREEN_HEIGHT + MARGIN:
                screen.put(picture, x, SCREEN_HEIGHT + y - self._rolled)
        screen.put(banner(""), 0, 0)

    def act(self, action: Action) -> bool:
        if action in ANSWERS:
            self._afterwards()
        return action in ANSWERS

    def point(self, place: Point, pressed: bool) -> None:
        if pressed:
            self._afterwards()

    def _contents(self) -> Iterator[tuple[Sprite, float, float]]:
        """Each picture, its x, and how far it is below the one before."""
        campaign, words = self._show.campaign, self._show.now.language

        def line(text: str, size: float, colour: str, below: float) -> tuple[Sprite, float, float]:
            return label(legible(text), size, colour, CENTRE, WIDTH), MIDDLE, below

        yield logo(), MIDDLE, 0
        yield line(campaign.title(words), 24, WHITE, 76)
        for district, paths in campaign.by_district:
            yield line(words.campaigns.get(district.name, district.name), 14, YELLOW, 76)
            for n, photo in enumerate(self._photos(paths)):
                yield photo, MIDDLE + (n - (len(paths) - 1) / 2) * 2.4 * RADIUS, 0 if n else 48
        for n, (part, who) in enumerate(words.credits.items()):
            yield line(part, 10, MUTED, 36 if n else 90)
            yield line(who, 15, WHITE, 17)

    def _photos(self, paths: tuple[Path, ...]) -> Iterator[Sprite]:
        for path in paths:
            with suppress(ContentError):  # it has been changed since it was flown
                shift = self._show.campaign.library.load(path)
                yield campaign_map.view(paint_still(shift, *PHOTO_SIZE), RADIUS)
