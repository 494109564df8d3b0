"""What all the systems of one frame share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import sin
from random import Random
from typing import Any, NamedTuple, TypeVar

from msgspec import convert, to_builtins

from components.base import Component, Effect, Entity
from components.effects import Cue
from components.flight import Body
from components.riders import Rider
from components.shapes import Point
from hovercab.art.edges import Edges
from hovercab.loading.languages import Language
from hovercab.loading.looks.effects import Burst, Effects
from hovercab.loading.looks.themes import Theme
from hovercab.loading.passengers import Passenger
from hovercab.loading.shifts.description import Shift
from hovercab.render.pulse import Pulse
from hovercab.render.view import PLAIN_VIEW, View
from systems.world import World

E = TypeVar("E", bound=Effect)

HOP_RATE = 3.5  # radians/s
LEAP = 16.0  # a body that went further in one step was put there, and did not fly


class Course(NamedTuple):
    """Foretells where a kind of component takes its Body. Both are given that component."""

    corner_at: Callable[[Any, int], Point]  # in a step
    reach: Callable[[Any], Edges]  # of all the corners that it will have


class Emission(NamedTuple):
    """Particles that have been asked for, with the place and speed that they start from."""

    burst: Burst
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0


@dataclass(eq=False)
class Watcher:
    """One of several players, for whom the screen is drawn. A rival needs none."""

    player: Entity
    craft: Entity
    pane: View | None = None  # their part of the screen, while it is split
    effects: dict[type, Any] = field(default_factory=dict)


@dataclass(kw_only=True, eq=False)
class FrameContext:
    """Whose frame this is, when it is, and what is in view."""

    player: Entity
    craft: Entity  # that player's
    shift: Shift
    language: Language
    effects: Effects
    voice: str = ""  # of a thing that speaks, and has none of its own
    title: str = ""
    number: int | None = None  # of the shift, in its campaign
    terrain: Entity | None = None  # all the scenery that is painted once, behind the layers
    watchers: Sequence[Watcher] = ()  # with several players; the frame is the first one's

    seconds: float = 0.0  # for what sways and blinks
    elapsed: float = 0.0  # since the last update
    flying: bool = False  # whether the rules run; behind a card they do not
    cues: Sequence[Cue] = ()  # since the last update
    is_calm: bool = False  # since then, things have only moved: no event, and no part came or went
    overview: bool = False  # the picture is the editor's, or of a whole field
    view: View = PLAIN_VIEW
    blend: float = 1.0  # how far the picture is from the step before to the last one
    starts: dict[int, Point] = field(default_factory=dict)  # before the last step, by `id(body)`

    courses: dict[type[Component], Course] = field(default_factory=dict)
    emissions: list[Emission] = field(default_factory=list)
    chance: Random = field(default_factory=lambda: Random(0))  # no rule draws from this stream
    moves: bool = False  # what is being drawn; `place` notes it of a body
    _own: dict[type, Any] = field(default_factory=dict, init=False)  # it is asked very often

    def __post_init__(self) -> None:
        self.theme: Theme = self.shift.theme

    @property
    def hop(self) -> float:
        """From 0 to 1. All arrows bounce by it."""
        return abs(sin(self.seconds * HOP_RATE))

    @property
    def crafts(self) -> list[Entity]:
        """Of all who watch."""
        return [it.craft for it in self.watchers] or [self.craft]

    @property
    def is_split(self) -> bool:
        return bool(self.watchers and self.watchers[0].pane)

    def can_skip(self, pulse: Pulse) -> bool:
        """Whether what is worked out at each beat of a pulse can stay as it is, in this update."""
        return self.is_calm and pulse.beat(self.seconds) == pulse.beat(self.seconds - self.elapsed)

    def for_each(self, world: World, call: Callable[[World, Any], None]) -> None:
        """Make the call once for each watcher, with this frame as theirs."""
        before = self.player, self.craft, self._own, self.view
        try:
            for it in self.watchers:
                self.player, self.craft, self._own = it.player, it.craft, it.effects
                self.view = it.pane or before[3]
                call(world, self)
        finally:
            self.player, self.craft, self._own, self.view = before

    def own(self, world: World, kind: type[E]) -> E:
        """The player's Effect component of a kind. It is made when first asked for."""
        found: E | None = self._own.get(kind)
        if found is None:
            if (found := world.find(self.player, kind)) is None:
                world.add(self.player, found := kind())
            self._own[kind] = found
        return found

    def place(self, body: Body) -> Point:
        """Where a body's corner is drawn: between its last two steps, if it flew between them."""
        x, y = body.previous_x, body.previous_y
        if x == body.x and y == body.y:
            return x, y
        dx, dy, self.moves = body.x - x, body.y - y, True
        # Whoever moves a Body need not keep its previous place, which may so be long past.
        if self.starts.get(id(body)) == (x, y) and abs(dx) + abs(dy) < LEAP:
            return x + dx * self.blend, y + dy * self.blend
        return body.x, body.y

    def middle(self, body: Body) -> Point:
        """Where a body's middle is drawn."""
        x, y = self.place(body)
        return x + body.width / 2, y + body.height / 2

    def particles(
        self,
        burst: Burst,
        x: float,
        y: float,
        *,
        vx: float = 0.0,
        vy: float = 0.0,
        per_second: float | None = None,
    ) -> None:
        """Throw a burst from a place in the field: once, or so often for as long as it is asked."""
        count = 1 if per_second is None else int(per_second * self.elapsed + self.chance.random())
        self.emissions += [Emission(_checked(burst), *map(float, (x, y, vx, vy)))] * count

    def passenger(self, rider: Rider) -> Passenger:
        return self.shift.cast[rider.number - 1]

    def course_of(self, world: World, thing: Entity) -> tuple[Course, Component] | None:
        """How to foretell a thing's way, if one of its components has a Course."""
        for kind, course in self.courses.items():
            if part := world.find(thing, kind):
                return course, part
        return None


@lru_cache(maxsize=256)
def _checked(burst: Burst) -> Burst:
    """Held to the limits of one in a file, so that a mistake is found where it is made."""
    return convert(to_builtins(burst), Burst)
