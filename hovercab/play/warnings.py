"""The things of a shift that break no rule, but do nothing as they stand."""

from collections.abc import Iterator, Sequence

from components.base import Entity
from components.declarations import has_role
from components.flight import Body
from components.mask import Mask
from components.places import Lock, Origin
from components.rules import Action, Set, Show, Toggle
from hovercab.loading.diagnostics import Diagnostic
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from systems.part import Idle, asked_about
from systems.shared.links import is_named
from systems.shared.pixels import placed
from systems.world import World


def warnings_about(flight: Flight) -> list[Diagnostic]:
    """Of a flight that has not begun."""
    world, file = flight.world, flight.shift.file
    actions = [action for rule in flight.shift.all_rules for action in rule.actions]
    set_later = {action.label for action in actions if isinstance(action, Set)}
    changes = (change for action in actions for change in getattr(action, "changes", ()))
    set_later |= {label for change in changes if change.link for label in change.value}
    has_keys = bool(flight.shift.code.mods or actions)  # Python or a rule may take a Lock off
    lines = {thing.line for thing in flight.shift.things if thing.label in set_later}
    with flight.shift.code.blamed():
        found = [*flight.shift.warnings, *_never_shown(flight.shift, actions)]
        return found + [
            Diagnostic(file=file, line=origin.line, message=it.message, code=it.code, warning=True)
            for thing, (origin, _, _) in world.query(Origin, Body, Mask)
            if origin.line not in lines  # a rule may yet give it what it lacks
            for it in _idle(world, thing, has_keys=has_keys)
        ]


def _never_shown(shift: Shift, actions: Sequence[Action]) -> Iterator[Diagnostic]:
    shown = {label for it in actions if isinstance(it, Show | Toggle) for label in it.labels}
    for thing in () if shift.code.mods else shift.things:
        if thing.hidden and thing.label not in shown:
            message = f"it stays hidden for good: add `show {thing.label}` to a rule"
            yield Diagnostic(file=shift.file, line=thing.line, message=message, warning=True)


def _idle(world: World, thing: Entity, *, has_keys: bool) -> Iterator[Idle]:
    body = world.get(thing, Body)
    for kind in map(type, world.parts(thing)):
        name = kind.__name__
        if has_role([kind], "region", "touched") and not (body.width and body.height):
            fix = "give it a solid shape, or `Body.width` and `Body.height`"
            yield Idle(code="no_size", message=f"its {name} has no size, and does nothing: {fix}")
        elif has_role([kind], "touched") and _is_hollow(world, thing):
            fix = "take `solid = false` off one of its shapes"
            yield Idle(code="not_solid", message=f"its {name} can never be touched: {fix}")
    if world.find(thing, Lock) and not (has_keys or is_named(world, thing)):
        answers = (system.objective(world, thing) for system in asked_about(world, thing))
        if not any(answers):
            message = "nothing takes its Lock off, so the gate never opens: make it a switch"
            yield Idle(code="no_key", message=message)
    yield from filter(None, (system.idle(world, thing) for system in asked_about(world, thing)))


def _is_hollow(world: World, thing: Entity) -> bool:
    pixels, *_ = placed(world.get(thing, Body), world.get(thing, Mask))
    return not any(pixels.rows) and not world.has_role(thing, "vanishes")
