"""Flying a replay again."""

from collections.abc import Sequence
from itertools import zip_longest
from math import dist

from msgspec.structs import asdict

from components.flight import Controls
from components.units import STEPS_PER_SECOND
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Savings
from hovercab.play.log import LoggedFlight
from hovercab.replay.file import MENDED, RULES, Replay, Result
from hovercab.replay.recording import result_of
from systems.world import Snapshot

STEPS_BETWEEN_SNAPSHOTS = 5 * STEPS_PER_SECOND
TOLERANCE = 1e-6  # maths libraries differ in the last bit


class Playback:
    """Plays a replay back, one step's controls at a time, on its own shift or an edited one."""

    def __init__(self, replay: Replay, shift: Shift) -> None:
        self.replay, self._controls = replay, replay.all_controls()
        self.flight = LoggedFlight(shift, Savings(**asdict(replay.start)), replay.match)
        self._snapshots: dict[int, Snapshot] = {0: self.flight.world.snapshot()}

    @property
    def ended(self) -> bool:
        return self.flight.ended or self.flight.steps >= len(self._controls)

    def controls(self) -> tuple[Controls, ...] | None:
        """Every player's for the next step, if there is one."""
        if self.ended:
            return None
        flight, done = self.flight, self.flight.steps
        if (
            done % STEPS_BETWEEN_SNAPSHOTS == 0
            and done not in self._snapshots
            and not flight.tampered
        ):
            self._snapshots[done] = flight.world.snapshot()
        if assists := self.replay.assists.get(done):
            flight.assist(assists)
        return self._controls[done]

    def seek(self, step: int) -> None:
        """To just after that step, or to the end. What was changed by hand is undone."""
        flight, step = self.flight, max(0, step)
        if step < flight.steps or flight.tampered:
            clean = step if flight.tampered_at is None else min(step, flight.tampered_at)
            flight.go_back(self._snapshots[max(at for at in self._snapshots if at <= clean)])
            flight.tampered_at = None
        while flight.steps < step and (held := self.controls()):
            flight.step(*held)

    def finish(self) -> Result:
        self.seek(len(self._controls))
        return result_of(self.flight)

    def difference(self) -> str | None:
        """Fly to the end, and say how and why the flight is not the recorded one."""
        what = _first_difference(self.replay.result, self.finish())
        if mended := MENDED.get(self.replay.rules):
            why = f"it was flown under earlier rules, in which {mended}"
        elif self.replay.rules != RULES:
            why = f"it was flown under version {self.replay.rules} of the rules, not {RULES}"
        elif self.replay.python:
            why = "its mod's Python has changed, or the file was altered"
        else:
            why = "the file was altered"
        return what and f"{what}; {why}"


def _first_difference(then: Result, now: Result) -> str | None:
    for before, after in zip_longest(then.events, now.events):
        if before != after:
            return f"it had {_told(before)}, and now has {_told(after)}"
    if (then.steps, then.phase) != (now.steps, now.phase):
        return f"it ended {then.phase} in step {then.steps}, and now {now.phase} in {now.steps}"
    if abs(then.cents - now.cents) > TOLERANCE:
        return f"it ended with {then.cents:,.0f} cents, and now with {now.cents:,.0f}"
    if (away := max(abs(then.x - now.x), abs(then.y - now.y))) > TOLERANCE:
        return f"the craft now ends {away:.4g} units from where it did"
    if (then.others or now.others) and not _are_alike(then.others or (), now.others or ()):
        return "another player now ends in another place, or with another sum"
    return None


def _are_alike(then: Sequence[Sequence[float]], now: Sequence[Sequence[float]]) -> bool:
    return len(then) == len(now) and all(
        dist(a, b) <= TOLERANCE for a, b in zip(then, now, strict=True)
    )


def _told(event: tuple[int, str] | None) -> str:
    return f"{event[1]} at {event[0] / STEPS_PER_SECOND:.2f} s" if event else "no more events"
