"""The base of a system that is a part's rule, and the questions that others may ask of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf
from typing import ClassVar, Literal, TypeAlias, TypeVar
from weakref import WeakKeyDictionary

import esper

from components.base import Component, Entity, Value
from components.flight import Body
from components.shapes import Shape
from systems.world import World

C = TypeVar("C", bound=Component)


class Draft(Value):
    """A thing as a file describes it, before it is an entity."""

    parts: Mapping[type[Component], Component]
    links: frozenset[type[Component]] = frozenset()  # those of its parts that name another thing

    def find(self, kind: type[C]) -> C | None:
        part = self.parts.get(kind)
        return part if isinstance(part, kind) else None

    def get(self, kind: type[C]) -> C:
        part = self.parts[kind]
        assert isinstance(part, kind)
        return part


class Objective(Value):
    """What a craft must do about a thing, before the gate opens."""

    thing: Entity
    action: Literal["touch", "land", "stomp", "fetch", "carry", "wait"]
    place: Entity  # where to do it
    craft: Entity | None = None  # that has begun it, and must finish it
    helpers: tuple[Entity, ...] = ()  # that are at it with that one
    bound_for: Entity | None = None  # the deck that a thing to fetch must then be carried to
    crafts: int = 1  # that it takes to carry it
    area: Body | None = None  # it can be done only from in here
    left: int = 1  # how many times it must yet be done
    gently: float = inf  # the fastest that a carried thing may be set down
    hangs: float = 0.0  # how far below its craft a carried thing reaches
    urgent: bool = False  # it is under way, and comes before any fare


class Handling(Value):
    """What a part adds to a craft's jets, as a pilot must know it. Pushes are in units/s²."""

    brake: float = 0.0  # of its drift, while no side key is held
    boost: float = 0.0  # the way that it faces, while down is held
    power: float = 0.0  # the share of that boost which it gave in the latest step


class Idle(Value):
    """Why a thing does nothing as it stands, and the likely fix."""

    code: str
    message: str


Stages: TypeAlias = Mapping[str, tuple[type[esper.Processor], ...]]


class PartSystem(esper.Processor):
    """A system that answers for the component that it `serves`. Every answer is optional."""

    serves: ClassVar[type[Component]]

    def on_assemble(self, thing: Draft, solid: Sequence[Shape]) -> str | None:
        """Works out what follows from a blueprint's shapes; or says why it does not fit them."""

    def on_check(self, thing: Draft, shift: Sequence[Draft]) -> str | None:
        """What the thing lacks in its shift, as a mistake of its line."""

    def on_spawn(self, world: World, thing: Entity) -> None:
        """Readies a thing that has just been put in the field, and linked."""

    def on_add(self, world: World, thing: Entity) -> None:
        """A rule has given the component to a thing that was there already."""
        self.on_spawn(world, thing)

    def on_show(self, world: World, thing: Entity) -> None:
        """Brings a thing up to date that has been hidden for a while."""

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        """A rule has `set` a thing. `before` has the parts that it changed, as they were."""

    def idle(self, world: World, thing: Entity) -> Idle | None:
        """Why the thing would do nothing, in a world that has not begun."""

    def objective(self, world: World, thing: Entity) -> Objective | None:
        """What is to be done next about a thing that has a Lock."""

    def handling(self, world: World, craft: Entity) -> Handling | None:
        """How the component makes a craft fly."""

    def bars(self, world: World, thing: Entity, craft: Body) -> bool:
        """Whether a thing with the role "bars" is shut to a craft, and is not about to open."""
        return False

    def must_be_held(self, world: World, thing: Entity) -> bool:
        """Whether what a thing opens shuts again, once a craft has left it."""
        return False

    def is_spent(self, world: World, thing: Entity) -> bool:
        """Whether a thing that opens others has done so, and a craft need not go to it."""
        return False


# The HUD asks in every frame, and a rule at each `set`.
_ANSWERING: WeakKeyDictionary[World, dict[tuple[type, ...], list[PartSystem]]] = WeakKeyDictionary()


def answering(systems: Iterable[object], kinds: Iterable[type]) -> Iterator[PartSystem]:
    """Those of the systems that answer for one of these kinds of component."""
    kinds = set(kinds)
    return (it for it in systems if isinstance(it, PartSystem) and it.serves in kinds)


def answering_in(world: World, kinds: tuple[type, ...]) -> Sequence[PartSystem]:
    """As `answering`, of a world's systems."""
    known = _ANSWERING.setdefault(world, {})
    if kinds not in known:
        known[kinds] = list(answering(world.systems, kinds))
    return known[kinds]


def asked_about(world: World, thing: Entity) -> Iterator[PartSystem]:
    """The systems that answer for one of a thing's components."""
    return iter(answering_in(world, tuple(world.by_kind(thing))))


def handling_of(world: World, craft: Entity) -> Handling:
    """Of all a craft's parts together."""
    told = filter(None, (system.handling(world, craft) for system in asked_about(world, craft)))
    brake = boost = power = 0.0
    for it in told:
        brake, boost, power = brake + it.brake, boost + it.boost, max(power, it.power)
    return Handling(brake=brake, boost=boost, power=power)
