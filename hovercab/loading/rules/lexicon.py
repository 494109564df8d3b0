"""The words that rules can use: the game's own, and those that a mod's Python adds."""

from collections.abc import Mapping
from typing import Any, Protocol

from components.base import Component
from components.events import Event, Incident, LimitMet, Signal
from components.registry import every
from components.rules import Action, Clause, Compare, Condition, Trigger
from hovercab.loading.mods.stack import Named
from hovercab.loading.rules.slots import slots_of, words_of
from systems.rules.handlers import Handler, handles


class WithheldError(Exception):
    """A word may belong to Python that has not run, so nothing can be said of its rule."""


class RuleWords:
    """Triggers, tests, actions and events, by the word for each in small letters."""

    withheld = False

    def __init__(self) -> None:
        self.triggers = _by_word(Trigger)
        self.tests = _by_word(Condition)
        self.actions = _by_word(Action)
        self.events: dict[str, type[Event]] = {}
        for kind in every(Event).values():
            if kind not in (Event, Incident, Signal, LimitMet):
                self.add_event(kind)

    def add_event(self, kind: type[Event]) -> None:
        """Rules can then wait for it, and send it. One that a mod defines is added unasked."""
        if not (isinstance(kind, type) and issubclass(kind, Event)):
            raise TypeError("an event must be a subclass of Event")
        self.events[kind.__name__.lower()] = kind

    def add_test(self, kind: type[Condition], holds: Handler) -> None:
        """A rule can then have it after `if`. `holds(world, test, firing)` gives the answer."""
        self.tests |= _entries(kind, Condition, holds)

    def add_action(self, kind: type[Action], do: Handler) -> None:
        """A rule can then have it after `do`, which calls `do(world, action, firing)`."""
        self.actions |= _entries(kind, Action, do)


class Lexicon(Named, Protocol):
    """Where the reader of a rule looks its names up. A Library is one."""

    @property
    def code(self) -> RuleWords: ...

    @property
    def kinds(self) -> Mapping[str, type[Component]]: ...


def _by_word(base: Any) -> dict[str, Any]:
    kinds = (kind for kind in every(base).values() if kind not in (base, Compare))
    return {word: kind for kind in kinds for word in words_of(kind)}


def _entries(kind: Any, base: type[Clause], handler: Handler) -> dict[str, Any]:
    if not (isinstance(kind, type) and issubclass(kind, base)):
        raise TypeError(f"give a subclass of {base.__name__}, and then its function")
    if not callable(handler):
        raise TypeError(f"`{kind.__name__}` needs a function of the world, itself and the firing")
    slots_of(kind)  # fails for a field that no line can hold
    handles(kind)(handler)
    return {word.lower(): kind for word in words_of(kind)}
