"""A real flight that keeps its controls, and can be wound back."""

from collections.abc import Callable, Iterable

from components.base import Entity, Value
from components.events import Incident, Landed
from components.flight import Controls, Fuel
from components.states import Standing, Wreck
from hovercab.play.flight import Flight
from systems.world import Snapshot, World

Done = Callable[[World], bool]


class Checkpoint(Value):
    """A moment of a flight, with all the controls that led to it."""

    snapshot: Snapshot
    controls: tuple[Controls, ...]
    fuel: float
    hard_landings: int
    steps_aloft: int


class Cockpit:
    """The one flight that the planner really flies."""

    def __init__(self, flight: Flight) -> None:
        self.flight, self.world, self.craft = flight, flight.world, flight.craft
        self.controls: list[Controls] = []
        self.hard_landings = self.steps_aloft = 0
        self.last_crash = ""  # its cause. Winding back does not forget it.
        self.met: set[Entity] = set()  # what the craft has set off, since this was last cleared

    @property
    def deck(self) -> Entity | None:
        standing = self.world.find(self.craft, Standing)
        return standing.deck if standing else None

    @property
    def fuel(self) -> float:
        return self.world.get(self.craft, Fuel).level

    def fly(self, controls: Iterable[Controls], until: Done = lambda _: False) -> bool:
        """False if the craft crashes."""
        for held in controls:
            if until(self.world):
                break
            self.controls.append(held)
            self.steps_aloft += self.deck is None
            for event in self.flight.step(held):
                if wreck := self.world.find(self.craft, Wreck):
                    self.last_crash = wreck.cause
                    return False
                if isinstance(event, Incident) and event.craft == self.craft:
                    self.met.add(event.thing)
                if isinstance(event, Landed) and event.craft == self.craft:
                    self.hard_landings += event.touchdown == "hard"
        return True

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(
            snapshot=self.world.snapshot(),
            controls=tuple(self.controls),
            fuel=self.fuel,
            hard_landings=self.hard_landings,
            steps_aloft=self.steps_aloft,
        )

    def go_back(self, checkpoint: Checkpoint) -> None:
        self.world.restore(checkpoint.snapshot)
        self.controls = list(checkpoint.controls)
        self.hard_landings, self.steps_aloft = checkpoint.hard_landings, checkpoint.steps_aloft
