"""A flight that remembers all that it takes to fly it again."""

from collections import deque

from components.events import Event, Signal
from components.flight import Controls, clamped
from hovercab.loading.shifts.description import Shift
from hovercab.play.assists import NO_ASSISTS, Assists, any_help, assist
from hovercab.play.flight import NEW_CAREER, Flight, Savings
from hovercab.play.match import ALONE, Match
from systems.world import Snapshot

LATEST_EVENTS = 50


class LoggedFlight(Flight):
    """A flight that keeps its controls, assists and events, for a replay."""

    def __init__(self, shift: Shift, savings: Savings = NEW_CAREER, match: Match = ALONE) -> None:
        super().__init__(shift, savings, match)
        self.first_savings = savings
        self.all_controls: list[list[Controls]] = [[] for _ in match.seats]
        self.controls = self.all_controls[0]
        self.assists: dict[int, Assists] = {}  # by the number of steps before they held
        self.events: list[tuple[int, str]] = []  # each one's step and type
        self._signals: dict[int, str] = {}  # the names of those, by their places in `events`
        self.latest: deque[tuple[int, Event]] = deque(maxlen=LATEST_EVENTS)  # those in full
        self.tampered_at: int | None = None  # the step after which it was first changed by hand

    @property
    def tampered(self) -> bool:
        """Then its controls no longer give this flight, and it must set no record."""
        return self.tampered_at is not None

    def tamper(self) -> None:
        if self.tampered_at is None:
            self.tampered_at = self.steps

    @property
    def profit(self) -> float:
        """What it has added to the purse, in cents."""
        return self.savings.cents - self.first_savings.cents

    @property
    def helped(self) -> bool:
        return any_help(self.assists.values())

    def step(self, controls: Controls, *others: Controls) -> list[Event]:
        events = super().step(controls, *others)
        for kept, held in zip(self.all_controls, (controls, *others), strict=True):
            kept.append(Controls(x=clamped(held.x), y=clamped(held.y), gear=bool(held.gear)))
        for event in events:
            if isinstance(event, Signal):
                self._signals[len(self.events)] = event.name
            self.events.append((self.steps, type(event).__name__))
            self.latest.append((self.steps, event))
        return events

    def event_names(self) -> list[str]:
        """As a rule calls them, in small letters."""
        kinds = enumerate(kind for _, kind in self.events)
        return [(self._signals[n] if it == Signal.__name__ else it).lower() for n, it in kinds]

    def assist(self, assists: Assists) -> None:
        assist(self, assists)
        if assists != next(reversed(self.assists.values()), NO_ASSISTS):
            self.assists[self.steps] = assists

    def go_back(self, snapshot: Snapshot) -> None:
        """As if nothing had been flown since."""
        self.world.restore(snapshot)
        for kept in self.all_controls:
            del kept[self.steps :]
        self.events = [event for event in self.events if event[0] <= self.steps]
        while self.latest and self.latest[-1][0] > self.steps:
            self.latest.pop()
        self.assists = {step: a for step, a in self.assists.items() if step < self.steps}
