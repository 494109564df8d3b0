"""How to play, on one page."""

from components.looks import Look
from components.units import SCREEN_WIDTH
from hovercab.art.interface import keys, marks
from hovercab.art.interface.widgets import enlarged, paragraph
from hovercab.art.sprite import Sprite
from hovercab.art.sprites import crafts, people, places
from hovercab.art.sprites.hazards import mover
from hovercab.loading.looks.themes import USUAL_THEME
from hovercab.render.flight_view import FlightView
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Menu, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, Page
from hovercab.ui.scenes.title import key_help
from hovercab.ui.window import GameWindow

TOP, COLUMN, ROW, PICTURE_WIDTH, TEXT_WIDTH = 72.0, 278.0, 78.0, 64.0, 202.0


class Help(Page):
    """The page that explains the game and its controls."""

    heading = "help"

    def __init__(self, game: GameWindow, backdrop: FlightView, back: Callback) -> None:
        super().__init__(game, backdrop, back)
        self.menu = Menu(game, row(game, [("back", back)], BUTTONS_Y, 150))
        library = game.library
        theme = game.library.theme(USUAL_THEME)
        shapes = library.blueprint("cab").get(Look).shapes
        rider = library.usual_passenger
        outcomes: tuple[marks.Outcome, ...] = "soft", "hard", "crash"
        # By topic: pictures, each with its place and its size.
        self._pictures: dict[str, list[tuple[Sprite, float, float, float]]] = {
            "flying": [
                *((crafts.flame(), x, 22, 1.2) for x in (21, 32)),
                (crafts.hull(shapes, theme, (rider,)), 3, 2, 1.5),
            ],
            "landing": [
                (marks.landing_mark(o), 8 + 19 * n, 18, 1.6) for n, o in enumerate(outcomes)
            ],
            "fares": [
                (places.deck(40, 5, False, False), 0, 32, 1.35),
                *((people.leg(rider.legs), x, 32 - 1.5 * people.LEG_LENGTH, 1.5) for x in (13, 16)),
                (people.figure(rider, theme), 14.5, 32, 1.5),
                (marks.arrow(), 39, 16, 1.1),
            ],
            "fuel": [
                (places.pump(False), 14, 32, 1.5),
                (places.deck(40, 5, True, False), 0, 32, 1.35),
            ],
            "dangers": [(mover("van", 36, 17, theme), 0, 6, 1.5)],
            "career": [
                (crafts.icon(shapes, theme, 26), x, y, 1) for x, y in ((14, 8), (0, 25), (28, 25))
            ],
        }

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        for index, (topic, pictures) in enumerate(self._pictures.items()):
            left, top = LEFT_EDGE + index % 2 * COLUMN, TOP + index // 2 * ROW
            for picture, x, y, size in pictures:
                screen.put(enlarged(picture, size), left + x, top + y)
            text = paragraph(words.text(f"topic_{topic}"), words.text(f"help_{topic}"), TEXT_WIDTH)
            screen.put(text, left + PICTURE_WIDTH, top)
        screen.put(keys.key_row(key_help(self.game), 2 * COLUMN), SCREEN_WIDTH / 2, 328)
