"""The things of a shift that break no rule, but do nothing as they stand."""

from collections.abc import Iterator

from components.base import Entity
from components.declarations import has_role
from components.flight import Body
from components.mask import Mask
from components.places import Lock, Origin
from components.rules import Set
from hovercab.loading.diagnostics import Diagnostic
from hovercab.play.flight import Flight
from systems.part import Idle, asked_about
from systems.shared.links import is_named
from systems.shared.pixels import placed
from systems.world import World


def warnings_about(flight: Flight) -> list[Diagnostic]:
    """Of a flight that has not begun."""
    world, file = flight.world, flight.shift.file
    actions = (action for rule in flight.shift.all_rules for action in rule.actions)
    set_later = {action.label for action in actions if isinstance(action, Set)}
    lines = {thing.line for thing in flight.shift.things if thing.label in set_later}
    with flight.shift.code.blamed():
        return list(flight.shift.warnings) + [
            Diagnostic(file=file, line=origin.line, message=it.message, code=it.code, warning=True)
            for thing, (origin, _, _) in world.query(Origin, Body, Mask)
            if origin.line not in lines  # a rule may yet give it what it lacks
            for it in _idle(world, thing, has_python=bool(flight.shift.code.mods))
        ]


def _idle(world: World, thing: Entity, *, has_python: bool) -> Iterator[Idle]:
    body = world.get(thing, Body)
    for kind in map(type, world.parts(thing)):
        name = kind.__name__
        if has_role([kind], "region", "touched") and not (body.width and body.height):
            fix = "give it a solid shape, or `Body.width` and `Body.height`"
            yield Idle(code="no_size", message=f"its {name} has no size, and does nothing: {fix}")
        elif has_role([kind], "touched") and _is_hollow(world, thing):
            fix = "take `solid = false` off one of its shapes"
            yield Idle(code="not_solid", message=f"its {name} can never be touched: {fix}")
    if world.find(thing, Lock) and not (has_python or is_named(world, thing)):
        answers = (system.objective(world, thing) for system in asked_about(world, thing))
        if not any(answers):
            message = "nothing takes its Lock off, so the gate never opens: make it a switch"
            yield Idle(code="no_key", message=message)
    yield from filter(None, (system.idle(world, thing) for system in asked_about(world, thing)))


def _is_hollow(world: World, thing: Entity) -> bool:
    pixels, *_ = placed(world.get(thing, Body), world.get(thing, Mask))
    return not any(pixels.rows) and not world.has_role(thing, "vanishes")
