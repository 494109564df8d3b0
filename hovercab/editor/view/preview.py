"""The shift as the game shows it, at any moment. Once the pilot has flown, it steers."""

from collections.abc import Sequence
from contextlib import suppress
from time import perf_counter

from msgspec.structs import replace

from components.flight import Controls
from components.units import STEP, steps
from hovercab.editor.analysis import Analysis
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, Diagnostic
from hovercab.loading.languages import Language
from hovercab.loading.library import Library
from hovercab.loading.mods.code import Code
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.play.warnings import warnings_about
from hovercab.render.flight_view import FlightView

USUAL_SECONDS = 30.0
BETWEEN_SNAPSHOTS = steps(2)
WORK_IN_A_FRAME = 0.006  # seconds


def campaign_of(library: Library) -> Campaign:
    return Campaign(key="", name="", shifts=(), library=library)


def show_of(shift: Shift, library: Library, language: Language) -> FlightView:
    try:
        return FlightView(Flight(shift), campaign_of(library), language)
    except ContentError:  # a mod's Python may not run, or fails, or its effects are broken
        return FlightView(Flight(replace(shift, code=Code())), campaign_of(Library()), language)


class Preview:
    """A flight of the shift in hand, which the time slider moves to any moment."""

    def __init__(self, analysis: Analysis, language: Language) -> None:
        self.analysis = analysis
        self.seconds = 0.0
        self.playing = False
        self._script: Sequence[Controls] = ()
        self.show = show_of(analysis.checked.shift, analysis.library, language)
        self.warnings: list[Diagnostic] = []
        with suppress(ContentError):  # of a mod's Python. The proof tells of it.
            self.warnings = warnings_about(self.show.flight)
        self._snapshots = [self.show.flight.world.snapshot()]

    @property
    def length(self) -> float:
        return len(self._script) * STEP or USUAL_SECONDS

    def stop_at(self, seconds: float) -> None:
        self.seconds, self.playing = seconds, False

    def play_or_pause(self) -> None:
        self.playing = not self.playing

    def follow(self, script: Sequence[Controls]) -> None:
        if script is not self._script:
            self._script = script
            del self._snapshots[1:]
            self.show.flight.world.restore(self._snapshots[0])
            self.seconds = min(self.seconds, self.length)

    def advance(self, seconds: float) -> None:
        """Toward `seconds`, as far as it comes in a part of a frame."""
        if self.playing:
            self.seconds = (self.seconds + seconds) % self.length
        flight, goal = self.show.flight, steps(self.seconds)
        nearest = min(goal // BETWEEN_SNAPSHOTS, len(self._snapshots) - 1)
        if not nearest * BETWEEN_SNAPSHOTS <= flight.steps <= goal:
            flight.world.restore(self._snapshots[nearest])
        end = perf_counter() + WORK_IN_A_FRAME
        try:
            while flight.steps < goal and perf_counter() < end:
                is_scripted = flight.steps < len(self._script)
                flight.step(self._script[flight.steps] if is_scripted else Controls())
                if flight.steps == len(self._snapshots) * BETWEEN_SNAPSHOTS:
                    self._snapshots.append(flight.world.snapshot())
        except ContentError:  # of a mod's Python. The proof tells of it.
            self.stop_at(0.0)
        self.show.advance(seconds, None)
