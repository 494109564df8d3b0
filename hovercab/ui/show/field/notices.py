"""Words over the field: money that floats up, and why the cab crashed."""

from components.effects import Cue
from components.events import BonusCab, Paid
from components.flight import Body
from components.states import Finished, Wreck
from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.sprites import marks
from hovercab.art.sprites.brush import CYAN, GREEN, RED, YELLOW
from hovercab.art.sprites.lettering import label
from hovercab.art.sprites.sprite import Sprite
from hovercab.ui.drawing.target import SpriteTarget
from hovercab.ui.show.moment import Moment

SECONDS = 2.0
RISE = 22.0
CLEARANCE = 42.0  # above the cab, and above the bubble that thanks
HEADROOM = 22.0  # for the lines themselves


class Notices:
    def __init__(self) -> None:
        self._floating: list[tuple[Sprite, float, float, float]] = []  # with x, y and its birth

    def add(self, now: Moment, cue: Cue) -> None:
        words, lines = now.language, []  # each with its size, colour and height
        match cue.event:
            case Paid(fare=fare, tip=tip):
                lines.append((words.text("plus", money=words.money(fare)), 13, YELLOW, 11))
                if tip:
                    lines.append((words.text("plus_tip", money=words.money(tip)), 9, GREEN, 0))
            case BonusCab():
                lines.append((words.text("bonus_cab"), 12, CYAN, 26))
        left, top, right, _ = now.view.edges
        room_above = cue.y - CLEARANCE - RISE - HEADROOM > top + TOP
        y = cue.y - CLEARANCE if room_above else cue.y + RISE + HEADROOM + 10
        for text, size, colour, height in lines:
            picture = label(text, size, colour, room=200, outlined=True)
            x = min(max(cue.x, left + picture.width / 2), right - picture.width / 2)
            self._floating.append((picture, x, y - height, now.seconds))

    def draw(self, screen: SpriteTarget, now: Moment) -> None:
        self._floating = [one for one in self._floating if now.seconds - one[3] < SECONDS]
        for picture, x, y, born in self._floating:
            left = 1 - (now.seconds - born) / SECONDS
            screen.put(picture, x, y - RISE * (1 - left**3), alpha=min(1.0, 4 * left))


def draw_crash_line(screen: SpriteTarget, now: Moment) -> None:
    wreck = now.world.find(now.craft, Wreck)
    if wreck and not now.world.find(now.craft, Finished):
        high = (
            now.world.get(now.craft, Body).y - now.view.y > CEILING + 60
        )  # out of the wreck's way
        line = marks.note(now.language.crash(wreck.cause), 13, RED)
        screen.put(line, SCREEN_WIDTH / 2, CEILING + 20 if high else SCREEN_HEIGHT - 20)
