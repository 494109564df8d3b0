"""A real flight that keeps its controls, and can be wound back."""

from collections.abc import Callable, Iterable

from components.base import Entity, Value
from components.flight import Controls, Fuel
from components.riders import Riding
from components.states import Standing, Wreck
from components.traits import Heavy
from components.units import steps
from hovercab.play.flight import Flight
from systems.world import Snapshot, World

LONGEST_STAY = steps(120)
HANDS_OFF = Controls()


class FrameContext(Value):
    snapshot: Snapshot
    controls: tuple[Controls, ...]


def weight_aboard(world: World, craft: Entity) -> float:
    aboard = world.query(Heavy, Riding)
    return sum(heavy.weight for _, (heavy, riding) in aboard if riding.craft == craft)


class Cockpit:
    def __init__(self, flight: Flight) -> None:
        self.flight = flight
        self.world = flight.world
        self.craft = flight.craft
        self.controls: list[Controls] = []
        self.last_crash = ""  # its cause. Winding back does not forget it.

    @property
    def deck(self) -> Entity | None:
        standing = self.world.find(self.craft, Standing)
        return standing.deck if standing else None

    @property
    def fuel(self) -> float:
        return self.world.get(self.craft, Fuel).level

    def fly(self, controls: Iterable[Controls]) -> bool:
        """False if the craft crashes."""
        for held in controls:
            self.controls.append(held)
            if self.flight.step(held) and (wreck := self.world.find(self.craft, Wreck)):
                self.last_crash = wreck.cause
                return False
        return True

    def stay_until(self, done: Callable[[], bool]) -> bool:
        """False if the craft crashes or loses its footing first, or it never comes to that."""
        for _ in range(LONGEST_STAY):
            if self.deck is None and not self.flight.ended:
                break
            if done():
                return True
            if not self.fly([HANDS_OFF]):
                break
        return False

    def could_stay(self, seconds: float) -> bool:
        now = self.moment()
        survives = self.fly([HANDS_OFF] * steps(seconds))
        self.go_back(now)
        return survives

    def moment(self) -> FrameContext:
        return FrameContext(snapshot=self.world.snapshot(), controls=tuple(self.controls))

    def go_back(self, moment: FrameContext) -> None:
        self.world.restore(moment.snapshot)
        self.controls = list(moment.controls)
