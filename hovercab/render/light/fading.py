"""A brightness that follows a switch: briskly, or so slowly that nothing can flash."""

from dataclasses import dataclass

DYING_SECONDS = 0.25  # as a filament cools
CALM_SECONDS = 1.0  # from dark to full, with no flashes
HELD_SECONDS = 1.0  # for which the calm one keeps to a peak, so that a short flash is not lost


@dataclass(slots=True)
class Fader:
    """Both brightnesses are kept, since only the picture knows which the player wants."""

    wanted: float = 0.0
    brisk: float = 0.0
    calm: float = 0.0
    _peak: float = 0.0
    _held: float = 0.0

    def follow(self, wanted: float, seconds: float) -> None:
        self.wanted, self._held = wanted, self._held - seconds
        if wanted >= self._peak:
            self._peak, self._held = wanted, HELD_SECONDS
        elif self._held <= 0:
            self._peak = wanted
        self.brisk = max(wanted, self.brisk - seconds / DYING_SECONDS)
        most = seconds / CALM_SECONDS
        self.calm += max(-most, min(most, self._peak - self.calm))

    @classmethod
    def settled(cls, level: float) -> "Fader":
        return cls(level, level, level, level)

    @property
    def is_out(self) -> bool:
        return not (self.brisk or self.calm or self._peak)
