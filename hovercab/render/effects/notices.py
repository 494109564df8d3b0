"""Words that float up from the craft: a fare, a tip, a bonus cab."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import field
from msgspec.structs import replace

from components.base import Effect, Entity
from components.effects import Cue
from components.events import BonusCab, Earned, LimitMet, Paid
from components.units import TOP
from hovercab.art.lettering import label
from hovercab.art.sprite import Sprite
from hovercab.art.style import CYAN, GREEN, RED, YELLOW
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.system import RenderSystem
from systems.world import World

SECONDS = 2.0
RISE = 22.0
CLEARANCE = 42.0  # above the cab, and above the bubble that thanks
HEADROOM = 22.0  # for the lines themselves


class Notice(NamedTuple):
    """One line of words, with where and when it appeared."""

    picture: Sprite
    x: float
    y: float
    born: float


class Notices(Effect):
    """On a player: the notices that they see."""

    floating: list[Notice] = field(default_factory=list)


class DrawNotices(RenderSystem):
    """A notice rises from its cue's place, slows, and fades."""

    def update(self, world: World, frame: FrameContext) -> None:
        for cue in () if frame.is_calm else _with_sums(frame.cues):
            if cue.event:
                frame.own(world, Notices).floating += _notices_of(frame, cue)

    def draw(self, world: World, canvas: Canvas) -> None:
        if not (notices := canvas.own(world, Notices)).floating:
            return
        notices.floating = [it for it in notices.floating if canvas.seconds - it.born < SECONDS]
        for picture, x, y, born in notices.floating:
            left = 1 - (canvas.seconds - born) / SECONDS
            canvas.sprite(picture, x, y - RISE * (1 - left**3), alpha=min(1.0, 4 * left))


def _with_sums(cues: Sequence[Cue]) -> Iterator[Cue]:
    """What a craft earns at one moment is one notice, since several would cover one another."""
    sums: dict[Entity, tuple[Cue, int]] = {}
    for cue in cues:
        if isinstance(earned := cue.event, Earned):
            sums[earned.craft] = cue, sums.get(earned.craft, (cue, 0))[1] + earned.cents
        else:
            yield cue
    for craft, (cue, cents) in sums.items():
        yield replace(cue, event=Earned(craft=craft, cents=cents))


def _notices_of(frame: FrameContext, cue: Cue) -> Iterator[Notice]:
    words, lines = frame.language, []  # each with its size, colour and height
    match cue.event:
        case Paid(fare=fare, tip=tip):
            lines.append((words.text("plus", money=words.money(fare)), 13, YELLOW, 11))
            if tip:
                lines.append((words.text("plus_tip", money=words.money(tip)), 9, GREEN, 0))
        case Earned(cents=cents) if cents > 0:
            lines.append((words.text("plus", money=words.money(cents)), 13, YELLOW, 11))
        case Earned(cents=cents) if cents < 0:
            lines.append((f"−{words.money(-cents)}", 13, RED, 11))
        case LimitMet(line=line):
            lines.append((words.text("rule_limit", line=line), 9, RED, 0))
        case BonusCab():
            lines.append((words.text("bonus_cab"), 12, CYAN, 26))
    left, top, right, _ = frame.view.edges
    room_above = cue.y - CLEARANCE - RISE - HEADROOM > top + TOP
    y = cue.y - CLEARANCE if room_above else cue.y + RISE + HEADROOM + 10
    for text, size, colour, height in lines:
        picture = label(text, size, colour, room=200, outlined=True)
        x = min(max(cue.x, left + picture.width / 2), right - picture.width / 2)
        yield Notice(picture, x, y - height, frame.seconds)
