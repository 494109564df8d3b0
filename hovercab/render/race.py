"""A ghost beside the player, the clock, and the time gained or lost at each fare."""

from components.flight import Body
from components.units import SCREEN_WIDTH, STEPS_PER_SECOND, TOP, steps
from hovercab.art.interface.medals import medal
from hovercab.art.interface.widgets import stripe
from hovercab.art.lettering import label
from hovercab.art.sprites import crafts
from hovercab.art.sprites.phantom import phantom
from hovercab.art.style import CYAN, GREEN, INK, RED, WHITE
from hovercab.loading.languages import Language
from hovercab.play.log import LoggedFlight
from hovercab.play.medals import medal_for
from hovercab.render.changing_text import put_figures
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from hovercab.replay.ghost import Ghost

GHOSTLY = 0.62
SPLIT_STEPS = steps(4)
CLOCK_Y = TOP + 9.0


def gap_in_words(gap: int, words: Language) -> str:
    """In seconds. Behind is plus, as in any race."""
    seconds, tenths = divmod(round(abs(gap) * 10 / STEPS_PER_SECOND), 10)
    return "+−"[gap < 0] + words.text("tenths", time=seconds, tenths=tenths)


class Race:
    def __init__(
        self, flight: LoggedFlight, ghost: Ghost, name: str, aces_steps: int | None
    ) -> None:
        """`name` is the key of the ghost's text. Without `aces_steps`, there are no medals."""
        self._flight = flight
        self._ghost = ghost
        self._name = name
        self._aces_steps = aces_steps

    @property
    def splits(self) -> list[tuple[int, int]]:
        """For each fare so far: its step, and by how many the ghost was earlier."""
        fares = [step for step, event in self._flight.events if event == "Paid"]
        return [(own, own - its) for own, its in zip(fares, self._ghost.fares, strict=False)]

    def draw_ghost(self, screen: SpriteTarget, now: FrameContext) -> None:
        step, craft = self._flight.steps, self._flight.shift.craft
        if step > self._ghost.steps or (trace := self._ghost.way[step]) is None:
            return
        before = self._ghost.way[max(0, step - 1)] or trace
        x, y = (a + (b - a) * now.blend for a, b in zip(before[:2], trace[:2], strict=True))
        width = craft.get(Body).width
        legs = crafts.legs(craft.shapes, now.theme)
        corner, wide = (x + width, -1) if trace.faces_left else (x, 1)
        if trace.gear:
            lifted = y - legs.height * (1 - trace.gear)
            screen.put(phantom(legs), corner, lifted, wide=wide, alpha=GHOSTLY * trace.gear)
        hull = phantom(crafts.hull(craft.shapes, now.theme))
        screen.put(hull, corner, y, wide=wide, alpha=GHOSTLY)
        tag = label(now.language.text(self._name), 7, CYAN, outlined=True)
        screen.put(tag, x + width / 2, y - 7, alpha=GHOSTLY)

    def draw_clock(self, screen: SpriteTarget, now: FrameContext) -> None:
        step, words = self._flight.steps, now.language
        x = SCREEN_WIDTH - (160 if self._flight.shift.scrolls else 36)  # beside the minimap
        screen.put(stripe(64, 16, INK), x, CLOCK_Y, alpha=0.85)
        put_figures(screen, words.exact_duration(step), x - 11, CLOCK_Y, 12, WHITE, 41)
        if within_reach := self._aces_steps and medal_for(step, self._aces_steps):
            screen.put(medal(within_reach, 5), x - 22, CLOCK_Y - 1)
        for paid, gap in self.splits[-1:]:
            if (left := paid + SPLIT_STEPS - step) > 0:
                split = label(
                    gap_in_words(gap, words), 20, RED if gap > 0 else GREEN, outlined=True
                )
                screen.put(split, x, CLOCK_Y + 22, alpha=min(1.0, left / 40))
