"""One world of entities: the only caller of esper's functions.

esper keeps its worlds as process-wide contexts. `World` switches to its own when it must, so
several can live side by side, in one thread. It adds what a deterministic game needs: queries in
a fixed order, ids that survive a snapshot, and typed events.
"""

import weakref
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from itertools import count
from math import inf
from typing import TYPE_CHECKING, Any, TypeVar, overload

import esper

from components.base import Component, Effect, Entity, Value
from components.declarations import Role, declared
from components.events import Event
from components.flight import Controls, clamped
from components.labels import Hidden
from components.resources import Clock
from systems.query import A, B, C, D, Query, QueryCache, Without

Row = TypeVar("Row")
E = TypeVar("E", bound=Event)
Wrapper = Callable[[Any], Callable[..., None]]  # from a system's method to what is called instead

RESOURCES: Entity = 0  # the entity that holds what a world has one of
_NOTHING: dict[type, Any] = {}
_PREPARED: dict[tuple[tuple[type[Component], ...], Without], Query[Any]] = {}
_serial_numbers = count()
_abandoned_contexts: list[str] = []


class Snapshot(Value):
    """All the state of a world between two steps, but for its effects."""

    entities: dict[Entity, tuple[Component, ...]]
    next_entity: Entity


class World:
    """Entities, and the systems that run on them in the order given."""

    # `world[query]` is the cache's own look-up, with no call between: a step asks 40 times.
    __slots__ = ("__dict__", "__getitem__", "__weakref__")

    def __init__(self, *systems: type[esper.Processor]) -> None:
        self._context = f"hovercab-{next(_serial_numbers)}"
        self._enter()
        # Contexts are deleted here, since a finalizer may run in the middle of a call to esper.
        while _abandoned_contexts:
            esper.delete_world(_abandoned_contexts.pop())
        weakref.finalize(self, _abandoned_contexts.append, self._context)

        self.systems = [system() for system in systems]
        self._lacks = [conditions_of(system) for system in self.systems]
        self._concerned: dict[object, list[int]] = {}  # the places of each condition's systems
        for place, conditions in enumerate(self._lacks):
            for condition in conditions:
                self._concerned.setdefault(condition, []).append(place)
        self._places = {id(system): place for place, system in enumerate(self.systems)}
        self._sleepers: dict[object, set[int]] = {}  # the places of those that each cause wakes
        self._wrapper: Wrapper | None = None
        self._kinds: dict[type[Component], None] = {}  # all that have turned up
        self._kinds_by_role: dict[Role, tuple[type[Component], ...]] = {}
        self._esper_ids: dict[Entity, int] = {}
        self._own_ids: dict[int, Entity] = {}
        self._held: dict[Entity, dict[type, Any]] = {}  # for `find`, which is asked very often
        world = weakref.proxy(self)  # or only the garbage collector could free it
        self._answers = QueryCache(lambda query: world._search(query))
        setattr(self, "__getitem__", self._answers.__getitem__)  # noqa: B010
        self._resources: dict[type, Any] = {}
        self._events: list[Event] = []
        self.changes = 0  # counts each time that a component comes or goes
        self._despawned: dict[Entity, tuple[Component, ...]] = {}  # in the latest step
        self._next_entity = RESOURCES
        self.run_through(None)
        for query in self._concerned:
            if isinstance(query, Query):
                self._answers[query] = []
        self.clock = Clock()
        self.spawn(self.clock)

    def step(self, steps: int = 1) -> list[Event]:
        """Run every system, so many times, and return what happened."""
        happened: list[Event] = []
        for _ in range(steps):
            self.clock.step += 1
            self._despawned.clear()
            for process in filter(None, self._processes):
                process(self)
            if self._events:
                for kind in {*map(type, self._events)}:
                    for awaited in self._concerned.keys() & kind.__mro__:
                        self._wake(awaited, False)
                happened += self._events
                self._events.clear()
        return happened

    @property
    def running(self) -> list[esper.Processor]:
        """The systems that take part: not those whose component has never turned up."""
        return [it for it in self.systems if (getattr(it, "serves", None) or Clock) in self._kinds]

    @property
    def entities(self) -> list[Entity]:
        """All of them, oldest first. The first holds the resources."""
        return sorted(self._esper_ids)

    def run_through(self, wrapper: Wrapper | None) -> None:
        """From now on, call every system through a wrapper, as to time it; or directly again."""
        self._wrapper = wrapper
        self._processes = [*map(self._process_at, range(len(self.systems)))]

    def sleep(
        self, system: esper.Processor, *watched: Query[Any] | type[Event], until: float = inf
    ) -> None:
        """Skip a system until a step, or such an event, or a change to what these queries find.

        A change is noticed by comparing with copies, so whoever makes one need not say so.
        """
        place = self._places.get(id(system))
        if place is None and not isinstance(system, esper.Processor):
            raise TypeError("give the system itself first: `world.sleep(self, …)`")
        if place is None or self._lacks[place] or until <= self.clock.step + 1:
            return
        parts: list[Component] = []
        for it in watched:
            if isinstance(it, Query):
                parts += [part for _, row in self[it] for part in row]
            elif not _is_a_kind(it, Event):
                raise TypeError("a system that sleeps can watch only a Query or a class of event")
        for cause in (*watched, Snapshot):  # after a restore, every sleeper must look again
            self._sleepers.setdefault(cause, set()).add(place)
        copies = [*map(copy, parts)]

        def check(world: World) -> None:
            if world.clock.step >= until or parts != copies:
                process = world._processes[place] = world._process_at(place)
                if process:
                    process(world)

        self._processes[place] = check if parts or until < inf else None

    def kinds(self, role: Role) -> tuple[type[Component], ...]:
        """The kinds of component with a role that this world has had so far, to query by."""
        if role not in self._kinds_by_role:
            found = [kind for kind in self._kinds if role in declared(kind).roles]
            self._kinds_by_role[role] = tuple(sorted(found, key=lambda kind: kind.__name__))
        return self._kinds_by_role[role]

    def has_role(self, entity: Entity, role: Role) -> bool:
        """Whether one of an entity's components has a role."""
        return self.has_any(entity, self.kinds(role))

    def steer(self, craft: Entity, controls: Controls) -> None:
        """Set a craft's controls, until they are set again. No jet opens wider than wide open."""
        held = self.get(craft, Controls)
        if held != controls:
            held.x, held.y = clamped(controls.x), clamped(controls.y)
            held.gear = bool(controls.gear)

    def emit(self, event: Event) -> None:
        """Tell the later systems of this step, and whoever called `step`."""
        self._events.append(event)
        for awaited in self._concerned.keys() & type(event).__mro__:
            self._wake(awaited)
        self._rouse(type(event).__mro__)

    def events(self, kind: type[E]) -> Sequence[E]:
        """The events of a kind so far in this step."""
        if not self._events:
            return ()
        return [event for event in self._events if isinstance(event, kind)]

    def spawn(self, *components: Component) -> Entity:
        entity = self._next_entity
        self._next_entity += 1
        self._create(entity, components)
        return entity

    def despawn(self, entity: Entity) -> None:
        self._delete(entity)
        self._changed(entity, self._held[entity])

    def add(self, entity: Entity, *components: Component) -> None:
        """Give an entity components, in place of any of the same kinds."""
        self._enter()
        for component in components:
            esper.add_component(self._esper_ids[entity], component)
        if components:
            self._changed(entity, [*map(type, components)])

    def remove(self, entity: Entity, *kinds: type[Component]) -> None:
        """Take away whichever of these kinds an entity has."""
        self._enter()
        esper_id = self._esper_ids[entity]
        if removed := [kind for kind in kinds if esper.try_remove_component(esper_id, kind)]:
            self._changed(entity, removed)

    def rebuild(self, entity: Entity, *components: Component) -> None:
        """Make an entity anew from these components alone. It keeps its id."""
        self._delete(entity)
        self._create(entity, components)

    def get(self, entity: Entity, kind: type[A]) -> A:
        """An entity's component, to be read even while it is hidden; or a KeyError."""
        try:
            found: A = self._held[entity][kind]
        except KeyError:
            hidden = self.find(entity, Hidden)
            for part in hidden.parts if hidden else ():
                if isinstance(part, kind):
                    return part
            raise
        return found

    def __contains__(self, entity: object) -> bool:
        return entity in self._esper_ids

    def last_known(self, entity: Entity, kind: type[A]) -> A | None:
        """As `find`, but it still answers for what was despawned in the latest step."""
        if entity in self._esper_ids:
            return self.find(entity, kind)
        return next((it for it in self._despawned.get(entity, ()) if isinstance(it, kind)), None)

    def find(self, entity: Entity, kind: type[A]) -> A | None:
        """An entity's component; or None if it has none, or is gone."""
        try:
            return self._held[entity].get(kind)
        except KeyError:
            return None

    def has_any(self, entity: Entity, kinds: Iterable[type[Component]]) -> bool:
        return not self._held.get(entity, _NOTHING).keys().isdisjoint(kinds)

    def by_kind(self, entity: Entity) -> Mapping[type, Any]:
        """An entity's components, until one comes or goes. It saves asking `find` for several."""
        return self._held[entity]

    def parts(self, entity: Entity) -> tuple[Component, ...]:
        """All of an entity's components."""
        return tuple(self._held[entity].values())

    def resource(self, kind: type[A]) -> A:
        """The world's one component of a kind, with its defaults unless it was `set`."""
        try:
            found: A = self._resources[kind]
        except KeyError:
            if self.find(RESOURCES, kind) is None:
                self.set(kind())
            found = self._resources[kind] = self.get(RESOURCES, kind)
        return found

    def set(self, *resources: Component) -> None:
        self.add(RESOURCES, *resources)

    @overload
    def query(
        self, a: type[A], /, *, without: Without = ()
    ) -> Sequence[tuple[Entity, tuple[A]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], /, *, without: Without = ()
    ) -> Sequence[tuple[Entity, tuple[A, B]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], /, *, without: Without = ()
    ) -> Sequence[tuple[Entity, tuple[A, B, C]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /, *, without: Without = ()
    ) -> Sequence[tuple[Entity, tuple[A, B, C, D]]]: ...
    def query(self, *kinds: type[Component], without: Without = ()) -> Any:
        """The entities that have all of `kinds` and none of `without`, oldest first.

        The answer is a finished list, so a system may add and remove things as it loops.
        """
        try:
            return self[_PREPARED[kinds, without]]
        except KeyError:
            return self[_PREPARED.setdefault((kinds, without), Query(*kinds, without=without))]

    if TYPE_CHECKING:

        def __getitem__(self, query: Query[Row]) -> Sequence[tuple[Entity, Row]]:
            """As `query`, for one that was made beforehand."""

    def snapshot(self) -> Snapshot:
        return Snapshot(
            entities={
                entity: tuple([copy(c) for c in self.parts(entity) if not isinstance(c, Effect)])
                for entity in self._esper_ids
            },
            next_entity=self._next_entity,
        )

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot, which can be used again. Effects stay as they are."""
        for entity in self._esper_ids.keys() - snapshot.entities.keys():
            self.despawn(entity)
        for entity, saved in snapshot.entities.items():
            if entity not in self._esper_ids:
                self._create(entity, [*map(copy, saved)])
            elif (held := self.parts(entity)) != saved:
                self._wind_back(entity, held, saved)
        self._next_entity = snapshot.next_entity
        self._rouse([Snapshot])

    def _wind_back(
        self, entity: Entity, held: Iterable[Component], saved: Iterable[Component]
    ) -> None:
        """In place, so that the answers to queries hold: a search restores very often."""
        left_over = {type(part): part for part in held if not isinstance(part, Effect)}
        for part in saved:
            if (own := left_over.pop(type(part), None)) is None:
                self.add(entity, copy(part))
            elif own != part:
                for field in part.__struct_fields__:
                    setattr(own, field, getattr(part, field))
        if left_over:
            self.remove(entity, *left_over)

    def _enter(self) -> None:
        if esper.current_world != self._context:
            esper.switch_world(self._context)

    def _create(self, entity: Entity, components: Sequence[Component]) -> None:
        self._enter()
        esper_id = esper.create_entity(*components)
        self._esper_ids[entity] = esper_id
        self._own_ids[esper_id] = entity
        self._changed(entity, [*map(type, components)])

    def _delete(self, entity: Entity) -> None:
        self._despawned[entity] = self.parts(entity)
        self._enter()
        esper_id = self._esper_ids.pop(entity)
        del self._own_ids[esper_id]
        esper.delete_entity(esper_id, immediate=True)

    def _changed(self, entity: Entity, kinds: Collection[type]) -> None:
        self.changes += 1
        for kind in kinds:
            if kind not in self._kinds:
                self._meet(kind)
        if entity == RESOURCES:
            self._resources.clear()
        had = self._held.pop(entity, _NOTHING)
        if entity in self._esper_ids:
            parts: Iterable[Component] = esper.components_for_entity(self._esper_ids[entity])
            self._held[entity] = {type(part): part for part in parts}
        mended = self._answers.mend(entity, had, self._held.get(entity, _NOTHING), kinds)
        for query in mended:
            if query in self._concerned:
                self._wake(query, bool(self[query]))
        self._rouse(mended)

    def _meet(self, kind: type[Component]) -> None:
        self._kinds[kind] = None
        self._kinds_by_role.clear()
        self._wake(kind)

    def _wake(self, condition: object, is_met: bool = True) -> None:
        for place in self._concerned.get(condition, ()):
            (self._lacks[place].discard if is_met else self._lacks[place].add)(condition)
            self._processes[place] = self._process_at(place)

    def _rouse(self, causes: Iterable[object]) -> None:
        for cause in self._sleepers.keys() & causes:
            for place in self._sleepers.pop(cause):
                self._processes[place] = self._process_at(place)

    def _process_at(self, place: int) -> Callable[..., None] | None:
        if self._lacks[place]:
            return None
        process = self.systems[place].process
        return self._wrapper(process) if self._wrapper else process

    def _search(self, query: Query[Any]) -> list[Any]:
        self._enter()
        # esper's order depends on the world's history; a restored world must fly the same.
        return sorted(
            (self._own_ids[esper_id], components)
            for esper_id, components in esper.get_components(*query.kinds)
            if query.fits(frozenset(self._held[self._own_ids[esper_id]]))
        )


def conditions_of(system: object) -> set[object]:
    """A system does not run until something has the component that it `serves`. And it runs only
    while the query that it `wakes_for` finds something, or in a step with that kind of event.
    """
    serves, wakes_for = getattr(system, "serves", None), getattr(system, "wakes_for", None)
    if not (serves is None or _is_a_kind(serves, Component)):
        raise TypeError("`serves` must be one class of component")
    if not (wakes_for is None or isinstance(wakes_for, Query) or _is_a_kind(wakes_for, Event)):
        raise TypeError("`wakes_for` must be one Query, or one class of event, such as Event")
    return {serves, wakes_for} - {None}


def _is_a_kind(kind: object, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)
