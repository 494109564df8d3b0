"""A flight that remembers all that it takes to fly it again."""

from collections import deque

from components.events import Event
from components.flight import Controls, clamped
from hovercab.loading.shifts.description import Shift
from hovercab.play.assists import NO_ASSISTS, Assists, any_help, assist
from hovercab.play.flight import NEW_CAREER, Flight, Savings
from systems.world import Snapshot

LATEST_EVENTS = 50


class LoggedFlight(Flight):
    """A flight that keeps its controls, assists and events, for a replay."""

    def __init__(self, shift: Shift, savings: Savings = NEW_CAREER) -> None:
        super().__init__(shift, savings)
        self.first_savings = savings
        self.controls: list[Controls] = []
        self.assists: dict[int, Assists] = {}  # by the number of steps before they held
        self.events: list[tuple[int, str]] = []  # each one's step and type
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
    def helped(self) -> bool:
        return any_help(self.assists.values())

    def step(self, controls: Controls) -> list[Event]:
        events = super().step(controls)
        x, y = clamped(controls.x), clamped(controls.y)
        self.controls.append(Controls(x=x, y=y, gear=bool(controls.gear)))
        for event in events:
            self.events.append((self.steps, type(event).__name__))
            self.latest.append((self.steps, event))
        return events

    def assist(self, assists: Assists) -> None:
        assist(self, assists)
        if assists != next(reversed(self.assists.values()), NO_ASSISTS):
            self.assists[self.steps] = assists

    def go_back(self, snapshot: Snapshot) -> None:
        """As if nothing had been flown since."""
        self.world.restore(snapshot)
        del self.controls[self.steps :]
        self.events = [event for event in self.events if event[0] <= self.steps]
        while self.latest and self.latest[-1][0] > self.steps:
            self.latest.pop()
        self.assists = {step: a for step, a in self.assists.items() if step < self.steps}
