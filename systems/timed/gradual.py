"""What the systems that make a slow change share."""

from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, TypeVar

from components.base import Component, Entity
from components.events import Event
from components.flight import Body
from components.machines import Stopped
from components.states import OUT_OF_PLAY
from components.timed import Gradual
from components.units import steps
from systems.part import Draft, PartSystem
from systems.query import Query
from systems.shared.cycles import progress
from systems.world import World

G = TypeVar("G", bound=Gradual)
RESTING = (Stopped, *OUT_OF_PLAY)


class OwnClock:
    """A mixin for a PartSystem whose part is Gradual. Set by a rule, that starts again."""

    serves: ClassVar[type[Component]]

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        part = world.get(thing, self.serves)
        if self.serves in before.parts and isinstance(part, Gradual):
            part.elapsed, part.origin = 0, None


def advanced(
    world: World, system: PartSystem, kind: type[G], *watched: Query[Any] | type[Event]
) -> Sequence[tuple[Entity, tuple[Body, G]]]:
    """Those that are at work, each a step further on. Once all are done, the system sleeps."""
    at_work, are_done = _at_work(kind), True
    for _, (_, part) in world[at_work]:
        if part.returns or part.elapsed < steps(part.wait) + steps(part.seconds):
            part.elapsed, are_done = part.elapsed + 1, False
    if are_done:  # whatever it yet changes in this step wakes it again
        world.sleep(system, at_work, *watched)
    return world[at_work]


def changing(world: World, kind: type[Gradual]) -> list[Body]:
    """The things whose part of this kind is in the middle of a change."""
    at_work = world[_at_work(kind)]
    return [body for _, (body, part) in at_work if progress(part, 1) != progress(part)]


@cache
def _at_work(kind: type[G]) -> Query[tuple[Body, G]]:
    return Query(Body, kind, without=RESTING)
