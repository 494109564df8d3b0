"""Sends the pilot off whenever the work has come to rest, and calls it back at the next edit."""

from components.flight import Controls
from hovercab.editor.bench import Reading
from hovercab.editor.proving import Proving, Verdict

REST = 0.6  # seconds


class Lookout:
    def __init__(self) -> None:
        self.proving: Proving | None = None
        self._subject: object = None
        self._rested = 0.0

    @property
    def verdict(self) -> Verdict | None:
        return self.proving.news.verdict if self.proving else None

    @property
    def paid(self) -> int:
        return self.proving.news.paid if self.proving else 0

    @property
    def seconds(self) -> float | None:
        """For which the pilot has been at it, if it still is."""
        is_busy = self.proving and not (self.verdict and self.verdict.is_final)
        return self._rested - REST if is_busy else None

    def proof_of(self, reading: Reading) -> tuple[Controls, ...]:
        """Empty, unless the pilot has cleared this very text."""
        verdict = self.verdict if self._subject == (reading.text, reading.library) else None
        return verdict.controls if verdict and verdict.cleared else ()

    def advance(self, seconds: float, reading: Reading) -> None:
        if (subject := (reading.text, reading.library)) != self._subject:
            self.stop()
            self._subject = subject
            return
        self._rested += seconds
        if self.proving is None and self._rested >= REST and reading.can_be_proved:
            self.proving = Proving(reading.text.plain, reading.library, reading.file)

    def pause(self) -> None:
        """A verdict stays. A proof that is under way begins again at the next `advance`."""
        if not (self.verdict and self.verdict.is_final):
            self.stop()

    def stop(self) -> None:
        if self.proving:
            self.proving.cancel()
        self.proving, self._rested = None, 0.0
