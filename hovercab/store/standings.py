"""What the player's records mean for a campaign: which shifts are open, and which medals won."""

from contextlib import suppress
from pathlib import Path

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.play.medals import medal_for
from hovercab.replay.file import load_replay
from hovercab.store.profile import Profile
from hovercab.store.records import Best, shift_key


class Standings:
    def __init__(self, profile: Profile, campaign: Campaign) -> None:
        self._records, self._campaign = profile.records, campaign
        self._aces_steps: dict[Path, int | None] = {}

    def key(self, shift: Path) -> str:
        return shift_key(self._campaign.key, shift.stem)

    def best(self, shift: Path) -> Best | None:
        return self._records.value.shifts.get(self.key(shift))

    def aces_steps(self, shift: Path) -> int | None:
        """None if the campaign ships no flight of it. It then has no medals."""
        if shift not in self._aces_steps:
            self._aces_steps[shift] = None
            with suppress(ContentError):
                if path := self._campaign.shipped_replay(shift):
                    result = load_replay(path).result
                    self._aces_steps[shift] = result.steps if result.phase == "cleared" else None
        return self._aces_steps[shift]

    def medal(self, shift: Path) -> str | None:
        best = self.best(shift)
        aces = self.aces_steps(shift) if best and not best.assisted else None
        return medal_for(best.steps, aces) if best and aces else None

    def is_open(self, shift: Path) -> bool:
        if shift == self._campaign.secret:
            return all(
                self.best(other) and (self.medal(other) or not self.aces_steps(other))
                for other in self._campaign.career
            )
        return shift == self._campaign.shifts[0] or self.key(shift) in self._records.value.shifts
