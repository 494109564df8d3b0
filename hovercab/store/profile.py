"""What is kept in the player's folder."""

from pathlib import Path

from hovercab.store.badges import Tallies
from hovercab.store.careers import Careers
from hovercab.store.json_store import JsonStore, Trouble
from hovercab.store.nights import Nights
from hovercab.store.records import Records
from hovercab.store.replays import Replays
from hovercab.store.settings import Settings


class Profile:
    """The player's settings, records, careers, badges and replays.

    Nothing is written until something changes. `troubles` wait for whoever tells the player.
    """

    def __init__(self, folder: Path) -> None:
        self.troubles: list[Trouble] = []
        report = self.troubles.append
        self.settings = JsonStore(folder / "settings.json", Settings(), report, version=2)
        self.records = JsonStore(folder / "scores.json", Records(), report, version=2)
        self.careers = JsonStore(folder / "careers.json", Careers(), report, version=2)
        self.nights = JsonStore(folder / "nights.json", Nights(), report)
        self.badges = JsonStore(folder / "badges.json", Tallies(), report)
        self.replays = Replays(folder / "replays", report)

    def keys_in_use(self) -> set[str]:
        """Of all campaigns of which anything is stored."""
        records = self.records.value
        return {
            *self.careers.value.campaigns,
            *(score.campaign for score in records.scores),
            *(shift.rpartition("/")[0] for shift in records.shifts),
            *(claim.key for claim in records.claims),
        }
