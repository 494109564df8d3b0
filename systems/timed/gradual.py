"""What the systems that make a slow change share."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from components.base import Component, Entity
from components.flight import Body
from components.machines import Stopped
from components.states import OUT_OF_PLAY
from components.timed import Gradual
from systems.part import Draft
from systems.shared.cycles import progress
from systems.world import World

G = TypeVar("G", bound=Gradual)
RESTING = (Stopped, *OUT_OF_PLAY)


class OwnClock:
    """A mixin for a PartSystem whose part is Gradual. Set by a rule, that starts again."""

    serves: ClassVar[type[Component]]

    def advanced(self, world: World, kind: type[G]) -> Iterator[tuple[Entity, Body, G]]:
        """Those that are at work, each a step further on."""
        for thing, (body, part) in world.query(Body, kind, without=RESTING):
            part.elapsed += 1
            yield thing, body, part

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        part = world.get(thing, self.serves)
        if self.serves in before.parts and isinstance(part, Gradual):
            part.elapsed, part.origin = 0, None


def changing(world: World, kind: type[Gradual]) -> list[Body]:
    """The things whose part of this kind is in the middle of a change."""
    at_work = world.query(Body, kind, without=RESTING)
    return [body for _, (body, part) in at_work if progress(part, 1) != progress(part)]
