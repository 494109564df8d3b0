"""The pages before and after a run: the records, and how the run went."""

from collections.abc import Sequence

from hovercab.art.interface import night
from hovercab.art.interface.widgets import ROW, paragraph, stripe
from hovercab.art.lettering import CENTRE, LEFT, RIGHT, label
from hovercab.art.style import GREEN, MUTED, PALE, WHITE, YELLOW
from hovercab.loading.library import Library
from hovercab.night.run import SHIFTS, SPARE_CAB, Run
from hovercab.render.flight_view import FlightView
from hovercab.store.nights import NightRecord
from hovercab.ui.controls.actions import JETS, Action, Signal
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Menu, row
from hovercab.ui.scenes.cards.card import STEERING_SECONDS
from hovercab.ui.scenes.night.between import MIDDLE, RunPage
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.window import GameWindow

WIDTH, PITCH, LINES = RIGHT_EDGE - LEFT_EDGE, 22.0, 8
MOST_ICONS = 14


class NightRecords(Page):
    """The first page of the Long Night or the daily: what it is, and the player's records."""

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        heading: str,
        headline: str,
        records: Sequence[NightRecord],
        library: Library,
        choices: list[Choice],
    ) -> None:
        super().__init__(game, backdrop, choices[-1][1])
        self.heading, self._headline = heading, headline
        self._records, self._library = records[:LINES], library
        self.menu = Menu(game, row(game, choices, BUTTONS_Y, 130))

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        about = paragraph(self._headline, words.text(f"{self.heading}_about"), WIDTH)
        screen.put(about, LEFT_EDGE, 70)
        _draw_captions(
            self, screen, 138, ("night_day", "shifts_cleared", "night_fittings", "night_takings")
        )
        for index in range(LINES):
            screen.put(stripe(WIDTH, PITCH - 2, ROW), MIDDLE, 158 + index * PITCH, alpha=0.4)
        for index, record in enumerate(self._records):
            money = words.money(record.takings)
            cells = (
                record.day,
                words.text("count", done=record.shifts, total=SHIFTS),
                words.text("with_assists", figure=money) if record.assisted else money,
            )
            _draw_row(self, screen, 158 + index * PITCH, cells, record.fittings, self._library)
        if not self._records or any(record.assisted for record in self._records):
            note = words.text("assisted_note" if self._records else "night_no_records")
            screen.put(label(note, 8, MUTED, CENTRE, WIDTH), MIDDLE, 340)


class NightReport(RunPage):
    """The page after a run: each of its shifts, its takings, and `notes` on what was kept."""

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        run: Run,
        notes: Sequence[str],
        choices: list[Choice],
    ) -> None:
        super().__init__(game, backdrop, choices[-1][1], run)
        self.heading = "night_won" if run.cleared == SHIFTS else "night_lost"
        self.notes, self._age = notes, 0.0
        self.menu = Menu(game, row(game, choices, BUTTONS_Y, 130))

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        """It comes while the player is still steering, and a gamepad's jets are also answers."""
        return self._age < STEERING_SECONDS and not set(JETS).isdisjoint(bound)

    def draw_contents(self, screen: Screen) -> None:
        super().draw_contents(screen)
        words, library = self.game.language, self.backdrop.campaign.library
        _draw_captions(
            self, screen, 104, ("name", "night_crashes", "garage_bought", "night_takings")
        )
        for index, stage in enumerate(self.run.stages):
            cells = stage.name, str(stage.crashes), words.money(stage.takings)
            _draw_row(self, screen, 122 + index * PITCH, cells, stage.bought, library)
        y = 126 + len(self.run.stages) * PITCH
        screen.put(label(words.money(self.run.takings), 17, YELLOW, RIGHT, 150), RIGHT_EDGE - 10, y)
        for index, note in enumerate(self.notes):
            size, colour = (9, PALE) if index else (12, GREEN)
            screen.put(label(note, size, colour, CENTRE, WIDTH), MIDDLE, 320 + 14 * index)


# The x, the alignment and the room of each of a table's columns. The third has icons.
COLUMNS = (
    (LEFT_EDGE + 10, LEFT, 140),
    (235.0, CENTRE, 100),
    (292.0, LEFT, 200),
    (RIGHT_EDGE - 10, RIGHT, 76),
)


def _draw_captions(page: Page, screen: Screen, y: float, keys: Sequence[str]) -> None:
    for key, (x, align, room) in zip(keys, COLUMNS, strict=True):
        screen.put(label(page.game.language.text(key), 9, YELLOW, align, room), x, y)


def _draw_row(
    page: Page,
    screen: Screen,
    y: float,
    cells: Sequence[str],
    bought: Sequence[str],
    library: Library,
) -> None:
    screen.put(stripe(WIDTH, PITCH - 2, ROW), MIDDLE, y)
    for text, (x, align, room) in zip(cells, (*COLUMNS[:2], COLUMNS[3]), strict=True):
        screen.put(label(text, 10, WHITE, align, room), x, y)
    theme = page.backdrop.flight.shift.theme
    icons = [library.fittings[name].icon for name in bought if name in library.fittings]
    for index, icon in enumerate(icons[:MOST_ICONS]):
        screen.put(night.emblem(icon, theme, 14), COLUMNS[2][0] + 7 + 15.5 * index, y)
    if SPARE_CAB in bought:
        cab = night.spare(library.blueprint("cab").shapes, theme)
        screen.put(cab, COLUMNS[2][0] + 9 + 15.5 * len(icons), y, wide=0.6, tall=0.6)
