"""A page that lists what is in one of the player's folders."""

from abc import ABC, abstractmethod
from functools import partial

from components.units import SCREEN_WIDTH
from hovercab.art.lettering import CENTRE, label
from hovercab.art.style import MUTED
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Item, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page

MIDDLE, TOP, WIDTH = SCREEN_WIDTH / 2, 72.0, RIGHT_EDGE - LEFT_EDGE


class ListPage(Page, ABC):
    """The base of the pages that list files, some lines at a time."""

    lines: int  # that are shown at a time

    @abstractmethod
    def lay_out(self, first: int) -> None:
        """Make the menu, from this line on."""

    def files_dropped(self) -> None:
        self.lay_out(0)

    def buttons(self, first: int, total: int, *others: Choice) -> list[Item]:
        """For below the list. After the last lines, More comes round to the first."""
        following = first + self.lines if first + self.lines < total else 0
        more: list[Choice] = [("more", partial(self.lay_out, following))] * (total > self.lines)
        return row(self.game, [*more, *others, ("back", self.back)], BUTTONS_Y, 150)

    def draw_note(self, screen: Screen, text: str, colour: str = MUTED) -> None:
        screen.put(label(text, 8, colour, CENTRE, WIDTH), MIDDLE, 347)

    def draw_emptiness(self, screen: Screen, text: str) -> None:
        screen.put(label(text, 12, MUTED, CENTRE, WIDTH), MIDDLE, 190)
