"""Words that float up from the craft: a fare, a tip, a bonus cab."""

from typing import NamedTuple

from components.effects import Cue
from components.events import BonusCab, Paid
from components.units import TOP
from hovercab.art.lettering import label
from hovercab.art.sprite import Sprite
from hovercab.art.style import CYAN, GREEN, YELLOW
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget

SECONDS = 2.0
RISE = 22.0
CLEARANCE = 42.0  # above the cab, and above the bubble that thanks
HEADROOM = 22.0  # for the lines themselves


class Notice(NamedTuple):
    picture: Sprite
    x: float
    y: float
    born: float


class Notices:
    def __init__(self) -> None:
        self._floating: list[Notice] = []

    def add(self, now: FrameContext, cue: Cue) -> None:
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
            self._floating.append(Notice(picture, x, y - height, now.seconds))

    def draw(self, screen: SpriteTarget, now: FrameContext) -> None:
        self._floating = [one for one in self._floating if now.seconds - one.born < SECONDS]
        for picture, x, y, born in self._floating:
            left = 1 - (now.seconds - born) / SECONDS
            screen.put(picture, x, y - RISE * (1 - left**3), alpha=min(1.0, 4 * left))
