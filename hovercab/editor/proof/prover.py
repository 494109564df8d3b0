"""Sends the pilot off whenever the work has come to rest, and calls it back at the next edit."""

from hovercab.editor.analysis import Analysis
from hovercab.editor.proof.process import ProofRun, Verdict

REST = 0.6  # seconds


class Prover:
    def __init__(self) -> None:
        self.run: ProofRun | None = None
        self._subject: object = None
        self._rested = 0.0

    @property
    def paid(self) -> int:
        return self.run.progress.paid if self.run else 0

    @property
    def seconds(self) -> float | None:
        """For which the pilot has been at it, if it still is."""
        return self._rested - REST if self.run and not self._is_done else None

    def verdict_on(self, analysis: Analysis) -> Verdict | None:
        """Never that on an earlier text, whose lines may be gone."""
        is_current = self._subject == (analysis.text, analysis.library)
        return self.run.progress.verdict if self.run and is_current else None

    def advance(self, seconds: float, analysis: Analysis) -> None:
        if (subject := (analysis.text, analysis.library)) != self._subject:
            self.stop()
            self._subject = subject
            return
        self._rested += seconds
        if self.run is None and self._rested >= REST and analysis.can_be_proved:
            self.run = ProofRun(analysis.text.plain, analysis.library, analysis.file)

    def pause(self) -> None:
        """A verdict stays. A proof that is under way begins again at the next `advance`."""
        if not self._is_done:
            self.stop()

    def stop(self) -> None:
        if self.run:
            self.run.cancel()
        self.run, self._rested = None, 0.0

    @property
    def _is_done(self) -> bool:
        verdict = self.run.progress.verdict if self.run else None
        return verdict is not None and verdict.is_final
