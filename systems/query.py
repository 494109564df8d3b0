"""Queries, and their answers, which are kept from step to step."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable
from copy import copy
from typing import Any, Generic, Self, TypeAlias, TypeVar, overload

from components.base import Component, Entity

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
C = TypeVar("C", bound=Component)
D = TypeVar("D", bound=Component)
Row_co = TypeVar("Row_co", covariant=True)
Without: TypeAlias = type[Component] | tuple[type[Component], ...]


class Query(Generic[Row_co]):
    """Asks for the entities that have all of some kinds of component, and none `without`.

    `world[query]` answers it in a quarter of the time of `world.query`. So one that is asked in
    every step is made once, at the top of its file.
    """

    @overload
    def __init__(self: "Query[tuple[A]]", a: type[A], /, *, without: Without = ()) -> None: ...
    @overload
    def __init__(
        self: "Query[tuple[A, B]]", a: type[A], b: type[B], /, *, without: Without = ()
    ) -> None: ...
    @overload
    def __init__(
        self: "Query[tuple[A, B, C]]",
        a: type[A], b: type[B], c: type[C], /, *, without: Without = (),
    ) -> None: ...  # fmt: skip
    @overload
    def __init__(
        self: "Query[tuple[A, B, C, D]]",
        a: type[A], b: type[B], c: type[C], d: type[D], /, *, without: Without = (),
    ) -> None: ...  # fmt: skip
    def __init__(self, *kinds: type[Component], without: Without = ()) -> None:
        self.kinds = kinds
        self.without = frozenset(without if isinstance(without, tuple) else (without,))
        self._test: Callable[[frozenset[type]], bool] = bool

    def where(self, test: Callable[[frozenset[type]], bool]) -> Self:
        """A narrower query: the set of an entity's kinds of component must also pass a test."""
        narrower = copy(self)
        narrower._test = lambda kinds: self._test(kinds) and test(kinds)
        return narrower

    def fits(self, kinds: frozenset[type]) -> bool:
        return kinds.issuperset(self.kinds) and kinds.isdisjoint(self.without) and self._test(kinds)


class QueryCache(dict[Query[Any], list[Any]]):
    """esper forgets all its answers at any change. These are mended, an entity at a time."""

    def __init__(self, search: Callable[[Query[Any]], list[Any]]) -> None:
        self._search = search
        self._by_archetype: dict[frozenset[type], set[Query[Any]]] = {}

    def __missing__(self, query: Query[Any]) -> list[Any]:
        for archetype, queries in self._by_archetype.items():
            if query.fits(archetype):
                queries.add(query)
        return self.setdefault(query, self._search(query))

    def mend(
        self, entity: Entity, had: Collection[type], held: dict[type, Any], changed: Iterable[type]
    ) -> list[Query[Any]]:
        """An entity now has these parts: which queries that concerns.

        Answers that were given out are left as they were.
        """
        before, now = self._fitting(had), self._fitting(held)
        concerned = [*before ^ now]
        if replaced := {kind for kind in changed if kind in had and kind in held}:
            concerned += [query for query in before & now if not replaced.isdisjoint(query.kinds)]
        for query in concerned:
            answer = self[query] = self[query].copy()
            at = bisect_left(answer, (entity,))
            if query in before:
                del answer[at]
            if query in now:
                answer.insert(at, (entity, tuple(map(held.__getitem__, query.kinds))))
        return concerned

    def _fitting(self, kinds: Iterable[type]) -> set[Query[Any]]:
        """The queries that find an entity of an archetype: with just these kinds of component."""
        archetype = frozenset(kinds)
        if archetype not in self._by_archetype:
            self._by_archetype[archetype] = {it for it in self if it.fits(archetype)}
        return self._by_archetype[archetype]
