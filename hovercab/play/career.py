"""A run through shifts, with one purse and one stock of spare cabs."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.base import Value
from hovercab.loading.shifts.description import Shift
from hovercab.play.assists import NO_ASSISTS, Assists
from hovercab.play.flight import NEW_CAREER, Savings
from hovercab.play.log import LoggedFlight
from hovercab.play.match import ALONE, Match
from systems.shared.money import bonus_cabs_for


class Checkpoint(Value):
    """The start of a shift: all that it takes to go on with a career."""

    index: int = 0
    savings: Savings = NEW_CAREER
    assisted: bool = False  # at any time so far


FIRST_DAY = Checkpoint()


class Career:
    """A campaign's shifts flown in order, with one purse and one set of cabs."""

    flight: LoggedFlight
    _start: Checkpoint

    def __init__(
        self, shifts: Sequence[Shift], start: Checkpoint = FIRST_DAY, match: Match = ALONE
    ) -> None:
        self.shifts, self.match = shifts, match
        self.assists = NO_ASSISTS
        self._tampered_before = False
        self._begin(start)

    @property
    def index(self) -> int:
        return self._start.index

    @property
    def assisted(self) -> bool:
        return self._start.assisted

    @property
    def tampered(self) -> bool:
        """Whether its purse owes anything to a flight that was changed by hand."""
        return self._tampered_before or self.flight.tampered

    @property
    def on_last_shift(self) -> bool:
        return self.index == len(self.shifts) - 1

    def assist(self, assists: Assists) -> None:
        """Any assist marks the career for good."""
        self.assists = assists
        self._start = replace(self._start, assisted=self.assisted or assists != NO_ASSISTS)
        self.flight.assist(assists)

    def checkpoint(self) -> Checkpoint | None:
        """Where it would go on if it were left now; None once it has ended, well or badly."""
        if self.flight.phase != "cleared":
            return self.this_shift_again()
        if self.on_last_shift:
            return None
        return self._next_start()

    def next_shift(self) -> None:
        self._tampered_before = self.tampered
        self._begin(self._next_start())

    def restart(self) -> bool:
        """Begin this shift again. False if the last cab is a wreck, which nothing can save."""
        if start := self.this_shift_again():
            self._begin(start)
        return start is not None

    def _next_start(self) -> Checkpoint:
        return replace(self._start, index=self.index + 1, savings=self.flight.savings)

    def this_shift_again(self) -> Checkpoint | None:
        """Without what it has earned. Lost cabs stay lost, and a wreck is one."""
        if self.flight.shift.rush:  # no cab is lost or won in it
            return self._start
        before, now = self._start.savings, self.flight.savings
        wrecked = self.flight.phase in ("crashed", "over") and not self.assists.endless_cabs
        if (spares := now.spares - wrecked) < 0:
            return None
        won = bonus_cabs_for(now.earned) - bonus_cabs_for(before.earned)
        return replace(self._start, savings=replace(before, spares=max(0, spares - won)))

    def _begin(self, start: Checkpoint) -> None:
        self._start = start
        self.flight = LoggedFlight(self.shifts[start.index], start.savings, self.match)
        self.flight.assist(self.assists)
