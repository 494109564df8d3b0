"""Taking a thing out of the field for a while, and bringing it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from msgspec.structs import replace

from components.base import Entity
from components.flight import Gear
from components.labels import Hidden
from components.riders import Boarding, Coming, Leaving, Rider, Waiting
from components.states import Standing
from systems.part import asked_about
from systems.query import Query
from systems.shared.decks import let_go
from systems.world import World

BY_RULE = "rule"
HIDDEN = Query(Hidden)


def hide(world: World, thing: Entity, reason: str = BY_RULE) -> None:
    """No query finds a hidden thing, so it is not drawn, not solid, and does not act."""
    if hidden := world.find(thing, Hidden):
        hidden.reasons |= {reason}
    else:
        clear_deck(world, thing)
        world.remove(thing, Standing)
        _put_away(world, thing, frozenset({reason}))


def show(world: World, thing: Entity, reason: str = BY_RULE) -> None:
    """It comes back, unless it is hidden for another reason too."""
    if hidden := world.find(thing, Hidden):
        hidden.reasons -= {reason}
        if not hidden.reasons:
            _take_out(world, thing, hidden)
            for system in asked_about(world, thing):
                system.on_show(world, thing)


def is_hidden(world: World, thing: Entity, reason: str = BY_RULE) -> bool:
    hidden = world.find(thing, Hidden)
    return hidden is not None and reason in hidden.reasons


@contextmanager
def at_hand(world: World, thing: Entity) -> Iterator[None]:
    """Within, a thing has its components to be changed, even if it is hidden."""
    if hidden := world.find(thing, Hidden):
        _take_out(world, thing, hidden)
    yield
    if hidden:
        for reason in sorted(hidden.reasons):
            hide(world, thing, reason)


def clear_deck(world: World, deck: Entity) -> None:
    """What stands on a thing that goes away falls. A rider will call again when it is back."""
    now = world.clock.step
    for thing, (standing,) in world.query(Standing):
        if standing.deck != deck:
            continue
        if world.find(thing, Gear):
            let_go(world, thing)
        elif leaving := world.find(thing, Leaving):
            world.add(thing, replace(leaving, since=-now))  # as if they had long walked off
        else:
            world.remove(thing, Standing, Waiting, Boarding)
            if world.find(thing, Rider):
                world.add(thing, Coming(due=now))


def _put_away(world: World, thing: Entity, reasons: frozenset[str]) -> None:
    parts = world.parts(thing)
    hidden = Hidden(
        parts=tuple(copy(it) for it in parts if not it.stays_when_hidden), reasons=reasons
    )
    world.rebuild(thing, hidden, *(it for it in parts if it.stays_when_hidden))


def _take_out(world: World, thing: Entity, hidden: Hidden) -> None:
    stayed = (part for part in world.parts(thing) if part is not hidden)
    world.rebuild(thing, *map(copy, hidden.parts), *stayed)
