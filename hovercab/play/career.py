"""A run through shifts, with one purse and one stock of spare cabs."""

from collections.abc import Sequence

from msgspec.structs import replace

from hovercab.loading.blueprints import Blueprint
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import NEW_CAREER, Flight
from systems.shared.money import bonus_cabs_for


class Career:
    def __init__(self, shifts: Sequence[Shift], craft: Blueprint) -> None:
        self.shifts = shifts
        self.craft = craft
        self.index = 0
        self.at_start = NEW_CAREER  # of this shift
        self.flight = self._new_flight()

    @property
    def on_last_shift(self) -> bool:
        return self.index == len(self.shifts) - 1

    def next_shift(self) -> None:
        self.at_start = self.flight.savings
        self.index += 1
        self.flight = self._new_flight()

    def restart(self) -> bool:
        """Begin this shift again, without what it earned. Lost cabs stay lost.

        A wreck is a lost cab already, so the last one cannot be saved this way: then the answer
        is False, and the flight goes on to its end.
        """
        now = self.flight.savings
        spares = now.spares - (self.flight.phase in ("crashed", "over"))
        if spares < 0:
            return False
        won = bonus_cabs_for(now.earned) - bonus_cabs_for(self.at_start.earned)
        self.at_start = replace(self.at_start, spares=max(0, spares - won))
        self.flight = self._new_flight()
        return True

    def _new_flight(self) -> Flight:
        return Flight(self.shifts[self.index], self.craft, self.at_start)
