"""The answers to a world's queries, kept from step to step."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeAlias

from components.base import Component, Entity

Without: TypeAlias = type[Component] | tuple[type[Component], ...]
Question: TypeAlias = tuple[tuple[type[Component], ...], Without]


class QueryCache:
    """esper forgets all its answers at any change. These are mended, an entity at a time."""

    def __init__(self) -> None:
        self.known: dict[Question, list[Any]] = {}
        self._asking_about: defaultdict[type, list[Question]] = defaultdict(list)

    def remember(self, question: Question, answer: list[Any]) -> None:
        wanted, without = question
        for kind in (*wanted, *as_tuple(without)):
            self._asking_about[kind].append(question)
        self.known[question] = answer

    def mend(self, entity: Entity, held: dict[type, Any], changed: Iterable[type]) -> None:
        """An entity now has these parts. QueryCache that were given out are left as they were."""
        for question in {asked for kind in changed for asked in self._asking_about[kind]}:
            (wanted, without), answer = question, self.known[question]
            at = bisect_left(answer, (entity,))
            was_in = at < len(answer) and answer[at][0] == entity
            is_in = held.keys() >= set(wanted) and held.keys().isdisjoint(as_tuple(without))
            if was_in or is_in:
                entry = [(entity, tuple([held[kind] for kind in wanted]))] if is_in else []
                self.known[question] = [*answer[:at], *entry, *answer[at + was_in :]]


def as_tuple(without: Without) -> tuple[type[Component], ...]:
    return without if isinstance(without, tuple) else (without,)
