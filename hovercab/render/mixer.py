"""What a sound system sounds with."""

from collections.abc import Collection
from math import dist, hypot

from components.flight import Body
from components.units import SCREEN_WIDTH
from hovercab.loading.diagnostics import unknown
from hovercab.loading.passengers import Utterance
from hovercab.render.context import FrameContext
from systems.shared.amounts import clamp
from systems.shared.boxes import centre, middle

WIDEST_PAN = 0.75  # nothing is heard by one ear alone
EARSHOT = 200.0  # of a hum
IDLING = 0.3  # the level of a machine that stands still
FULL_SPEED = 40.0  # at which it is loudest


class Mixer(FrameContext):
    """All that is to be heard in one frame. It only collects: `ui/audio` hands it on.

    Sounds go by their names in sounds/, and tunes by theirs in tunes/. A pan is from -1 to 1.
    """

    def __init__(
        self, frame: FrameContext, listener: Body, sounds: Collection[str] | None = None
    ) -> None:
        """If `sounds` are given, any other name is a ValueError."""
        vars(self).update(vars(frame))
        self.listeners, self._sounds = {frame.craft: listener}, sounds  # by the craft
        self.hums: dict[str, tuple[float, float]] = {}  # each one's level and pan
        self.played: list[tuple[str, float]] = []  # with its pan
        self.said: list[tuple[Utterance, float]] = []
        self.jingles: list[str] = []
        self.tune = frame.theme.tune

    @property
    def listener(self) -> Body:
        return self.listeners[self.craft]

    def hum(self, name: str, level: float = 1.0, at: Body | None = None) -> None:
        """A loop, for this frame: in the craft, or fainter the further off it is `at`.

        Of all that hum the same, the loudest is heard.
        """
        name, source = self._checked(name), at or self.listener
        if at is not None:
            place, nearest = centre(at), EARSHOT
            for listener in self.listeners.values():
                if (way := dist(place, centre(listener))) < nearest:
                    nearest = way
            if nearest == EARSHOT:
                return
            level *= 1 - nearest / EARSHOT
        if level >= self.hums.get(name, (0.0, 0.0))[0]:
            self.hums[name] = level, self._pan(middle(source))

    def play(self, name: str, x: float | None = None) -> None:
        """A sound, once: from this x in the field, or from the craft."""
        pan = self._pan(middle(self.listener) if x is None else x)
        self.played.append((self._checked(name), pan))

    def say(self, utterance: Utterance, x: float) -> None:
        self.said.append((utterance, self._pan(x)))

    def knows(self, name: str) -> bool:
        return self._sounds is None or name.lower() in self._sounds

    def _pan(self, x: float) -> float:
        across = self.view.to_screen(x, 0)[0] / SCREEN_WIDTH
        return WIDEST_PAN * (2 * clamp(across, 0.0, 1.0) - 1)

    def _checked(self, name: str) -> str:
        if not self.knows(name):
            raise ValueError(unknown("sound", name, self._sounds or ()))
        return name


def engine_level(body: Body) -> float:
    """How loud a machine is, by its speed."""
    return min(1.0, IDLING + hypot(body.vx, body.vy) / FULL_SPEED)
