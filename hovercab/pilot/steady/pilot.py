"""The steady pilot: takes every rider in turn, and calls at a pump when it must."""

from collections.abc import Callable
from functools import partial

from components.base import Entity, Value
from components.places import Pump
from components.riders import Riding
from components.units import NEGLIGIBLE
from hovercab.pilot.cockpit import FrameContext
from hovercab.pilot.errands import Errand, errands_in
from hovercab.pilot.steady.legs import Legs, Setback
from hovercab.pilot.steady.style import THRIFTY
from systems.riders.give_directions import SETTLING_STEPS

SECOND_THOUGHTS = 6  # legs that it takes back, when it runs out of fuel later


class Failure(Value):
    errand: int  # its number
    before: FrameContext
    setback: Setback


class SteadyPilot:
    def __init__(self, legs: Legs, progress: Callable[[int], None]) -> None:
        self.legs = legs
        self.cockpit = legs.cockpit
        self.world = legs.cockpit.world
        self.errands = errands_in(self.world)
        self._progress = progress
        self._furthest: Failure | None = None

    def fly(self) -> Setback | None:
        """Fly the shift to its end; or as far as it will go, and say what stopped it."""
        start = self.cockpit.moment()
        if self._fly_errands():
            return None
        assert self._furthest
        if self._furthest.setback.why == "no fuel":
            self.cockpit.go_back(start)
            self.legs.usual_style = THRIFTY
            if self._fly_errands():
                return None
        self.cockpit.go_back(self._furthest.before)
        return self._furthest.setback

    def _fly_errands(self) -> bool:
        # For each errand begun: the moment before it, and the ways of doing it not yet tried.
        trail: list[tuple[FrameContext, list[Entity | None]]] = []
        done, second_thoughts = 0, SECOND_THOUGHTS
        while done < len(self.errands):
            if done == len(trail):
                self._progress(done // 2)
                trail.append((self.cockpit.moment(), self._choices(done)))
            before, choices = trail[done]
            if choices:
                self.cockpit.go_back(before)
                setback = self._run_errand(done, choices.pop(0))
                if setback is None:
                    done += 1
                    continue
                if self._furthest is None or done > self._furthest.errand:
                    self._furthest = Failure(errand=done, before=before, setback=setback)
                    second_thoughts = SECOND_THOUGHTS
                if setback.why != "no fuel" and setback.stop == self.errands[done].stop:
                    return False
            else:
                trail.pop()
                done, second_thoughts = done - 1, second_thoughts - 1
                if done < 0 or second_thoughts < 0:
                    return False
        return True

    def _choices(self, index: int) -> list[Entity | None]:
        pumps = {entity: pump for entity, (pump,) in self.world.query(Pump)}
        stops = [errand.stop for errand in self.errands[index:]]
        return self.legs.planner.choices(self.cockpit.deck, stops, self.cockpit.fuel, pumps)

    def _run_errand(self, index: int, pump: Entity | None) -> Setback | None:
        errand = self.errands[index]
        if pump is not None:
            stops = [errand.stop for errand in self.errands[index:]]
            level = self.legs.planner.enough_for(pump, stops)
            if setback := self.legs.fly(pump, partial(self._filled, pump, level)):
                return setback
        return self.legs.fly(errand.stop, partial(self._finished, errand))

    def _filled(self, pump: Entity, level: float) -> bool:
        dry = self.world.get(pump, Pump).stock < NEGLIGIBLE
        return dry or self.cockpit.fuel > level - NEGLIGIBLE

    def _finished(self, errand: Errand) -> bool:
        riding = self.world.find(errand.rider, Riding)
        if not errand.fetch:
            return riding is None
        # Like a good driver, it waits to be told where to go.
        return riding is not None and self.world.clock.step >= riding.since + SETTLING_STEPS
