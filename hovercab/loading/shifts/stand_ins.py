"""In place of the broken files that a shift names, so that its own mistakes are told as well."""

from collections.abc import Iterator
from contextlib import contextmanager

from components.base import Component
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import ContentError, Diagnostic
from hovercab.loading.looks.themes import USUAL_THEME, Theme
from hovercab.loading.passengers import Passenger
from hovercab.loading.shifts.description import Trip
from hovercab.loading.shifts.trips import cast_of


class StandIns(dict[str, tuple[Component, ...]]):
    """A library that notes mistakes and goes on. Its items are the parts of blueprints."""

    def __init__(self, library: Definitions) -> None:
        self._library = library
        self.mistakes: list[Diagnostic] = []
        self.lacks_a_blueprint = False

    def __missing__(self, name: str) -> tuple[Component, ...]:
        return self.setdefault(name, self.blueprint(name).parts)

    def blueprint(self, name: str) -> Blueprint:
        with self._noting():
            return self._library.blueprint(name)
        self.lacks_a_blueprint = True
        return Blueprint(look="", tables={}, shapes=(), parts=())

    def theme(self, name: str) -> Theme:
        with self._noting():
            return self._library.theme(name)
        return Definitions().theme(USUAL_THEME)

    def cast(self, title: str, trips: tuple[Trip, ...]) -> tuple[Passenger, ...]:
        before = len(self.mistakes)
        for name in self._library.names("passengers"):
            with self._noting():
                self._library.passenger(name)
        return () if self.mistakes[before:] else cast_of(title, trips, self._library)

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.mistakes += error.mistakes
