"""What is to be seen and heard. The rules never read these."""

from random import Random

from msgspec import field

from components.base import Effect, Value
from components.events import Event


class Cue(Value):
    """A moment to show, in a place. content/effects.toml says how."""

    name: str  # "Exhaust", or the type of an event
    variant: str = ""  # which jet, touchdown, cause or call
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    event: Event | None = None


class Cues(Effect):
    """The cues of the latest step. A world that nobody watches has none, and makes none."""

    latest: tuple[Cue, ...] = ()
    chance: Random = field(default_factory=lambda: Random(0))  # no rule draws from this stream
