"""What is kept in the player's folder."""

from pathlib import Path

from hovercab.store.careers import Careers
from hovercab.store.kept import Kept, Trouble
from hovercab.store.records import Records
from hovercab.store.replays import Replays
from hovercab.store.settings import Settings


class Profile:
    """Nothing is written until something changes. `troubles` wait for whoever tells the player."""

    def __init__(self, folder: Path) -> None:
        self.troubles: list[Trouble] = []
        self.settings = Kept(folder / "settings.json", Settings(), self.troubles.append)
        self.records = Kept(folder / "scores.json", Records(), self.troubles.append)
        self.careers = Kept(folder / "careers.json", Careers(), self.troubles.append)
        self.replays = Replays(folder / "replays", self.troubles.append)
