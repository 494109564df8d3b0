"""What the inspector knows of a flight, and the one way in which it changes one."""

from collections.abc import Mapping
from math import inf
from typing import Any, NamedTuple

from msgspec import inspect

from components.base import Component, Effect, Entity
from components.declarations import declared
from components.flight import Body
from components.labels import Hidden, Label
from components.looks import Look
from components.places import Scenery
from components.rules import Change, RuleState, RuleTrace, Trial
from components.shapes import Point
from hovercab.loading.diagnostics import ContentError, WordError
from hovercab.loading.parsing.fields import field_named, is_running
from hovercab.loading.parsing.numbers import read_number
from hovercab.loading.rules.changes import Bounds, bounds_of
from hovercab.play.log import LoggedFlight
from hovercab.render.flight_view import FlightView
from hovercab.ui.inspector.stopwatch import Stopwatch
from systems.rules.changes import ChangeError, change_thing, changed
from systems.world import RESOURCES, World

READING_SECONDS = 0.5
SLACK = 3.0  # around a thing, for a click
MOST_LETTERS = 28
ANY_NUMBER = Bounds(-inf, inf, whole=False)


class Slot(NamedTuple):
    """Where a number is: in a field of a thing's component, or in a counter of the rules."""

    thing: Entity
    kind: type[Component] | None  # None for a counter
    name: str

    @property
    def bounds(self) -> Bounds | None:
        """None unless it is a number that may be changed: one that a rule could `set`."""
        kind = self.kind
        if kind is None:
            return ANY_NUMBER
        is_the_games = kind.__module__.startswith("components.")
        if is_the_games and not declared(kind).files:
            return None
        try:
            return bounds_of(kind, self.name)
        except (TypeError, NameError):  # a mod's own class, with types that no file could give
            return None

    @property
    def description(self) -> str:
        if self.kind is None or self.bounds is None:
            return ""
        hint = field_named(self.kind, self.name).type
        schema = hint.extra_json_schema if isinstance(hint, inspect.Metadata) else None
        return str((schema or {}).get("description", ""))


class Probe:
    """Attached to one view of a flight. Once it is detached, nothing of it is left to run."""

    def __init__(self, show: FlightView) -> None:
        assert isinstance(show.flight, LoggedFlight)
        self.show, self.flight, self.world = show, show.flight, show.flight.world
        self.steps, self.frames = Stopwatch(), Stopwatch()
        self._trace = RuleTrace()
        self._trials: dict[tuple[Entity, int], Trial] = {}  # by carrier and rule, the oldest first
        self._seconds, self._frames, self._step = 0.0, 0, self.flight.steps
        self.world.set(self._trace)
        self.world.run_through(self.steps.timed)
        show.renderer.run_through(self.frames.timed)

    def detach(self) -> None:
        self.world.remove(RESOURCES, RuleTrace)
        self.world.run_through(None)
        self.show.renderer.run_through(None)

    def frame_passed(self, seconds: float) -> None:
        self._seconds += seconds
        self._frames += 1
        if self._seconds >= READING_SECONDS:
            self.steps.read(self.flight.steps - self._step)
            self.frames.read(self._frames)
            self._seconds, self._frames, self._step = 0.0, 0, self.flight.steps

    def trials(self) -> list[Trial]:
        """The latest of each rule, so that a busy one crowds out no other. The newest is first."""
        while self._trace.trials:
            trial = self._trace.trials.popleft()
            rule = trial.firing.carrier, trial.firing.number
            self._trials.pop(rule, None)
            self._trials[rule] = trial
            if len(self._trials) > (self._trace.trials.maxlen or 0):
                del self._trials[next(iter(self._trials))]
        return [*reversed(self._trials.values())]

    def counters(self) -> Mapping[str, float]:
        state = self.world.find(RESOURCES, RuleState)
        return state.counters if state else {}

    def change(self, slot: Slot, text: str) -> None:
        """To a typed number, which marks the flight; or a WordError, and nothing has changed."""
        world, bounds, value = self.world, slot.bounds, read_number(text, slot.name)
        if bounds is None or slot.thing not in world or is_terrain(world, slot.thing):
            raise WordError(f"`{slot.name}` cannot be changed")
        if not bounds.least <= value <= bounds.most or (bounds.whole and not value.is_integer()):
            raise WordError(self.show.now.language.text("inspect_refused", range=span(bounds)))
        if slot.kind is None:
            self.flight.tamper()
            world.resource(RuleState).counters = {**self.counters(), slot.name: value}
            return
        change = Change(
            kind=slot.kind,
            field=slot.name,
            value=int(value) if bounds.whole else value,
            lasting=not is_running(field_named(slot.kind, slot.name)),
        )
        try:
            with self.flight.shift.code.blamed():
                try:
                    changed(parts_of(world, slot.thing), [change], world.systems)
                except ChangeError as error:
                    fault = str(error)
                else:
                    self.flight.tamper()
                    change_thing(world, slot.thing, [change])
                    return
        except ContentError as error:
            fault = str(error)
        raise WordError(fault)


def parts_of(world: World, thing: Entity) -> list[Component]:
    """What the rules know of it, also while it is hidden: its Body, and then the rest by name."""
    hidden = world.find(thing, Hidden)
    parts = [*world.parts(thing), *(hidden.parts if hidden else ())]
    parts = [part for part in parts if not isinstance(part, Effect | Hidden)]
    return sorted(parts, key=lambda part: (not isinstance(part, Body), type(part).__name__))


def is_terrain(world: World, thing: Entity) -> bool:
    """Whether it is the scenery that was painted once, which can therefore not be changed."""
    return bool(world.find(thing, Scenery)) and not world.find(thing, Look)


def body_of(world: World, thing: Entity) -> Body | None:
    try:
        return world.get(thing, Body)
    except KeyError:
        return None


def name_of(world: World, thing: Entity) -> str:
    """Its number; and its label, else its blueprint, else what it is made of."""
    if thing == RESOURCES:
        return "world"
    parts = parts_of(world, thing) if thing in world else []
    names = [part.name for kind in (Label, Look) for part in parts if isinstance(part, kind)]
    kinds = " ".join(type(part).__name__ for part in parts if not isinstance(part, Body))
    return f"#{thing} {next(filter(None, names), kinds)}"


def things_at(world: World, place: Point) -> list[Entity]:
    """Hidden ones too. The smallest is first."""
    (x, y), areas = place, {}
    for thing in world.entities:
        if body := body_of(world, thing):
            across = -SLACK <= x - body.x <= body.width + SLACK
            if across and -SLACK <= y - body.y <= body.height + SLACK:
                areas[thing] = body.width * body.height
    return sorted(areas, key=areas.__getitem__)


def shown(value: Any) -> str:
    """Any value in a few letters, however large it is."""
    if isinstance(value, float):
        text = f"{value:.2f}".rstrip("0").rstrip(".")
    elif isinstance(value, str | int):
        text = str(value).lower() if isinstance(value, bool) else str(value)
    elif isinstance(value, tuple | list | frozenset | set | Mapping):
        text = f"[{', '.join(map(shown, value))}]" if len(value) <= 4 else f"[{len(value)} …]"
    elif value is not None:
        text = type(value).__name__
    else:
        text = "–"
    return text if len(text) <= MOST_LETTERS else f"{text[: MOST_LETTERS - 1]}…"


def span(bounds: Bounds) -> str:
    """As a row of whole numbers, or as a range."""
    least, most = (f"{end:g}".replace("inf", "∞") for end in (bounds.least, bounds.most))
    if bounds.whole and -inf < bounds.least < bounds.most - 1:
        return f"{least}, {bounds.least + 1:g} … {most}"
    return f"{least} … {most}"
