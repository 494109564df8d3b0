"""The inspector's lists, made from what components, events and rules declare of themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import asdict

from components.base import Entity
from components.labels import Hidden
from components.units import STEP
from hovercab.art.pen import Colour
from hovercab.art.style import AMBER, CYAN, GREEN, MUTED, PALE, WHITE, YELLOW
from hovercab.loading.languages import Language
from hovercab.loading.parsing.fields import is_link
from hovercab.loading.rules.writer import write_clause, write_rule
from hovercab.ui.inspector.probe import Probe, Slot, is_terrain, name_of, parts_of, shown
from hovercab.ui.inspector.stopwatch import Stopwatch
from systems.world import RESOURCES, World


class Row(NamedTuple):
    """One line of a list: a name on the left, and a value that may change in every frame."""

    name: str
    value: str = ""
    colour: Colour = PALE
    value_colour: Colour = MUTED
    target: Slot | Entity | None = None  # that a click changes, or goes to


def component_rows(world: World, thing: Entity, words: Language) -> Iterator[Row]:
    yield _thing_row(world, thing, words)._replace(colour=WHITE, target=None)
    for part in parts_of(world, thing):
        kind = type(part)
        yield Row(kind.__name__, colour=YELLOW)
        for name in kind.__struct_fields__:
            value, slot = getattr(part, name), Slot(thing, kind, name)
            if slot.bounds and not is_terrain(world, thing):
                yield Row(f"   {name}", shown(value), PALE, CYAN, slot)
            elif isinstance(value, int) and value in world and is_link(kind, name):
                yield Row(f"   {name}", shown(name_of(world, value)), PALE, GREEN, value)
            else:
                yield Row(f"   {name}", shown(value), MUTED)


def thing_rows(world: World, words: Language) -> Iterator[Row]:
    return (_thing_row(world, thing, words) for thing in world.entities)


def event_rows(probe: Probe) -> Iterator[Row]:
    """The newest first."""
    for step, event in reversed(probe.flight.latest):
        told = asdict(event) | {"craft": None}
        fields = (f"{key}={shown(it)}" for key, it in told.items() if it is not None)
        yield Row(" ".join((type(event).__name__, *fields)), _time(step))


def rule_rows(probe: Probe, words: Language) -> Iterator[Row]:
    """The counters; then what came of each rule when it was last set off."""
    for name, value in sorted(probe.counters().items()):
        yield Row(name, shown(value), PALE, CYAN, Slot(RESOURCES, None, name))
    for trial in probe.trials():
        rule, failed = trial.firing.rule, trial.failed
        colour = PALE if failed else GREEN
        yield Row(f"{rule.line}: {write_rule(rule)}", _time(trial.step), colour)
        if failed:
            yield Row(f"      {words.text('inspect_failed', test=write_clause(failed))}", "", AMBER)


def time_rows(watch: Stopwatch, heading: str) -> Iterator[Row]:
    yield Row(heading, f"{sum(time for _, time in watch.averages):.0f} µs", YELLOW, YELLOW)
    for name, time in watch.averages:
        yield Row(f"   {name}", f"{time:.1f}", PALE, WHITE)


def _thing_row(world: World, thing: Entity, words: Language) -> Row:
    state = words.text("inspect_hidden") if world.find(thing, Hidden) else ""
    return Row(name_of(world, thing), state, PALE, AMBER, thing)


def _time(step: int) -> str:
    return f"{step * STEP:.2f}"
