"""Sound, picture, language and assists. Each change is kept, and shows, at once."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from components.shapes import Point
from hovercab.art.lettering import LEFT, label
from hovercab.art.style import AMBER, MUTED, YELLOW
from hovercab.render.flight_view import FlightView
from hovercab.store.settings import Settings
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Item, Menu, dial, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.scenes.pages.keys import Keys
from hovercab.ui.window import GameWindow

WIDTH, PITCH = 264.0, 22.0
VOLUMES, SPEEDS, SWITCH = range(0, 101, 10), range(50, 101, 10), (False, True)
# By the key of its caption: where each group is, and its fields of Settings.
GROUPS: dict[str, tuple[Point, tuple[str, ...]]] = {
    "group_sound": ((LEFT_EDGE, 74), ("music", "effects", "voices")),
    "group_picture": (
        (LEFT_EDGE, 184),
        ("full_screen", "drawing", "shake", "flashes", "high_contrast"),
    ),
    "group_game": ((RIGHT_EDGE - WIDTH, 74), ("language",)),
    "group_assists": (
        (RIGHT_EDGE - WIDTH, 184),
        ("assists.speed", "assists.automatic_gear", "assists.endless_fuel", "assists.endless_cabs"),
    ),
}


class SettingsPage(Page):
    """The page with a dial for each setting."""

    heading = "settings"

    def __init__(self, game: GameWindow, backdrop: FlightView, back: Callback) -> None:
        super().__init__(game, backdrop, back)
        self._languages = game.registry.language_names()
        self._values: dict[str, Sequence[Any]] = {
            **dict.fromkeys(("music", "effects", "voices"), VOLUMES),
            "drawing": ("sharp", "pixels"),
            "language": (None, *self._languages),
            "assists.speed": SPEEDS,
        }
        dials = [
            self._dial(field, (left + WIDTH / 2, top + (index + 1) * PITCH))
            for (left, top), fields in GROUPS.values()
            for index, field in enumerate(fields)
        ]
        buttons = row(game, [("controls", self._show_keys), ("back", back)], BUTTONS_Y, 150)
        self.menu = Menu(game, dials + buttons)

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        for caption, ((x, y), _) in GROUPS.items():
            screen.put(label(words.text(caption), 11, YELLOW, LEFT, WIDTH), x + 2, y + 2)
        (x, y), assists = GROUPS["group_assists"]
        note = label(words.text("assists_note"), 8, MUTED, LEFT, WIDTH)
        screen.put(note, x + 2, y + (len(assists) + 1) * PITCH)
        colour = AMBER if self.game.settings.assists.help_in_flight else MUTED
        note = label(words.text("assists_cancel"), 9, colour, LEFT, WIDTH)
        screen.put(note, x + 2, y + (len(assists) + 1) * PITCH + 13)

    def _show_keys(self) -> None:
        self.game.show(Keys(self.game, self.backdrop, lambda: self.game.show(self)))

    def _dial(self, field: str, middle: Point) -> Item:
        game = self.game
        values = self._values.get(field, SWITCH)
        value_in = attrgetter(field)

        def turn(by: int, come_round: bool) -> None:
            now = value_in(game.settings)
            if isinstance(values, range):  # it has ends, and a file may hold a number in between
                index = min(range(len(values)), key=lambda i: abs(values[i] - now)) + by
                index = index if come_round else min(max(index, 0), len(values) - 1)
            else:
                index = (values.index(now) if now in values else 0) + by
            game.change_settings(_setting(field, values[index % len(values)]))

        name = f"option_{field.removeprefix('assists.')}"
        return dial(game, name, middle, WIDTH, lambda: self._reading(value_in(game.settings)), turn)

    def _reading(self, value: object) -> tuple[str, float | None]:
        words = self.game.language
        match value:
            case bool():
                return words.text("on" if value else "off"), value
            case int():
                return words.text("per_cent", number=value), value / 100
            case "sharp" | "pixels":
                return words.text(f"drawing_{value}"), None
        return self._languages.get(str(value)) or words.text("system_language"), None


def _setting(field: str, value: object) -> Callable[[Settings], Settings]:
    if assist := field.partition("assists.")[2]:
        return lambda now: replace(now, assists=replace(now.assists, **{assist: value}))
    return lambda now: replace(now, **{field: value})
