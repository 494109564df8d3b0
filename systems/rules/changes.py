"""What `set` does. The reader tries each change with the same function, to find its mistakes."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

from msgspec.structs import replace

from components.base import Component, Entity
from components.declarations import declared, has_role
from components.flight import Body, Controls
from components.looks import Look
from components.places import Deck
from components.players import Garage, Owner
from components.registry import parts_for
from components.rules import Change, Firing
from components.shapes import Box, Shape
from components.states import Standing
from components.units import NARROWEST_PAD
from systems.part import Draft, answering, answering_in, asked_about
from systems.rules.names import things_named
from systems.shared.decks import let_go
from systems.shared.hiding import at_hand
from systems.shared.resizing import Parts, largest_size, resize
from systems.world import World

_THE_GAMES = parts_for("blueprints")


class ChangeError(ValueError):
    """A change does not fit the thing."""


def changed(
    parts: Iterable[Component], changes: Sequence[Change], systems: Sequence[object] = ()
) -> Parts:
    """Copies of a thing's parts, as they would be; or a ChangeError."""
    new: Parts = {type(part): copy(part) for part in parts}
    size = (new[Body].width, new[Body].height) if Body in new else None
    kinds = dict.fromkeys(change.kind for change in changes)
    there = {kind.__name__ for kind in (*new, *kinds)}
    added = {it.kind for it in changes if it.op != "drop"} - new.keys()
    for name in sorted(name for kind in added for name in kind.brings):
        if name not in there and name in _THE_GAMES:
            new[_THE_GAMES[name]] = _THE_GAMES[name]()
    for kind in kinds:
        own = [change for change in changes if change.kind is kind]
        if own[-1].op == "drop":
            new.pop(kind, None)
        else:
            new[kind] = _changed_part(kind, new.get(kind), [it for it in own if it.field])
    if size is not None:
        _check_company(new)
        _fit_size(new, *size, strict=all(change.op == "=" for change in changes))
        for system in answering(systems, kinds.keys() & new.keys()):
            if fault := system.on_assemble(Draft(parts=new), _solid_shapes(new)):
                raise ChangeError(fault)
    return new


def change_thing(
    world: World, thing: Entity, changes: Sequence[Change], firing: Firing | None = None
) -> None:
    """What does not fit the thing as it is by now is left undone."""
    changes = [_linked(world, change, firing) for change in changes] if firing else changes
    with at_hand(world, thing):
        old = world.by_kind(thing)
        try:
            systems = answering_in(world, tuple([change.kind for change in changes]))
            new = changed(old.values(), changes, systems)
        except ChangeError:
            return
        world.remove(thing, *(old.keys() - new.keys()))
        world.add(thing, *(part for kind, part in new.items() if kind not in old))
        before = {kind: copy(it) for kind, it in old.items() if kind in new and it != new[kind]}
        for kind in before:
            _overwrite(old[kind], new[kind])
        for system in asked_about(world, thing):
            if world.find(thing, Body) is None:
                break  # what it was given has hidden it
            if system.serves in old:
                system.on_change(world, thing, Draft(parts=before))
            else:
                system.on_add(world, thing)
    if owner := world.find(thing, Owner):
        _change_garage(world, owner.player, [change for change in changes if change.lasting])
        _throw(world, thing)


def change_world(world: World, changes: Sequence[Change]) -> None:
    for kind in dict.fromkeys(change.kind for change in changes):
        holders = world.query(kind) if declared(kind).files == "world" else ()
        try:
            old = holders[0][1][0] if holders else world.resource(kind)
        except TypeError:  # it has a field with no default, as the sea of a dry shift has
            old = None
        try:
            new = _changed_part(kind, copy(old), [it for it in changes if it.kind is kind])
        except ChangeError:
            continue
        if old is None:
            world.set(new)
        else:
            _overwrite(old, new)


def _changed_part(kind: type[Component], part: Any, changes: Sequence[Change]) -> Component:
    name = kind.__name__
    try:
        if part is None:
            part = kind(**{change.field: change.value for change in changes if change.op == "="})
        for change in changes:
            value = change.value
            if change.op != "=":
                value = (getattr(part, change.field) or 0) + (
                    value if change.op == "+=" else -value
                )
                value = max(change.least, min(change.most, value))
            setattr(part, change.field, value)
        if check := getattr(part, "__post_init__", None):
            check()
    except TypeError as error:
        field = str(error).partition("'")[2].rstrip("'")
        raise ChangeError(f"it has no {name} yet: give `{name}.{field}` too") from None
    except ValueError as error:
        raise ChangeError(f"its {name} would be wrong: {error}") from None
    assert isinstance(part, Component)
    return part


def _check_company(parts: Parts) -> None:
    there = {kind.__name__ for kind in parts}
    for kind in parts:
        name = kind.__name__
        if lacking := next((other for other in kind.needs if other not in there), None):
            raise ChangeError(f"{name} needs {lacking}, which it would not have")
        if clashing := next((other for other in kind.excludes if other in there), None):
            raise ChangeError(f"{name} cannot be together with {clashing}")
        if Controls in parts and has_role([kind], "not_flown"):
            raise ChangeError(f"a craft cannot have {name}")


def _fit_size(parts: Parts, old_width: float, old_height: float, *, strict: bool) -> None:
    body = parts[Body]
    if (wanted := (body.width, body.height)) == (old_width, old_height):
        return
    body.width, body.height = old_width, old_height
    (widest, highest), narrowest = largest_size(parts), NARROWEST_PAD if Deck in parts else 0
    size = max(narrowest, min(widest, wanted[0])), min(highest, wanted[1])
    if strict and size != wanted:
        if size[0] > wanted[0]:
            raise ChangeError(f"a pad must be at least {NARROWEST_PAD} wide")
        raise ChangeError(f"it would be too large: keep it within {widest:g} × {highest:g}")
    resize(parts, *size)


def _solid_shapes(parts: Parts) -> list[Shape]:
    body, shapes = parts[Body], parts[Look].shapes if Look in parts else ()
    whole = Shape(outline=Box(x=0, y=0, width=body.width, height=body.height), paint="")
    return [shape for shape in shapes if shape.solid] or [whole]


def _linked(world: World, change: Change, firing: Firing) -> Change:
    """A link's labels become entities."""
    if not change.link:
        return change
    things = things_named(world, firing, *change.value)
    return replace(
        change, value=tuple(things) if change.link == "many" else next(iter(things), None)
    )


def _overwrite(part: Component, new: Component) -> None:
    """In place, so that the answers to queries hold."""
    for field in part.__struct_fields__:
        setattr(part, field, getattr(new, field))


def _change_garage(world: World, player: Entity, changes: Sequence[Change]) -> None:
    """What is set on a craft holds for the player's later ones too."""
    garage = world.get(player, Garage)
    try:
        garage.parts = tuple(changed(garage.parts, changes, world.systems).values())
    except ChangeError:
        return


def _throw(world: World, craft: Entity) -> None:
    """A standing craft that has been given speed upward leaves its deck."""
    body = world.get(craft, Body)
    if world.find(craft, Standing) and body.vy < 0:
        speed = body.vx, body.vy
        let_go(world, craft)
        body.vx, body.vy = speed
