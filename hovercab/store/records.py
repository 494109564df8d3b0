"""scores.json: the high scores, and how each shift has gone at best."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from hovercab.loading.mods.mod import composed

MOST_SCORES = 10  # of a campaign with assists, and as many without
LONGEST_NAME = 12

Count = Annotated[int, Meta(ge=0, le=10**12)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class Score(Value):
    """A career that has ended."""

    id: str
    campaign: str
    name: Name
    cents: Count
    shifts: Count  # cleared
    assisted: bool = False


class Best(Value):
    """The least time and the most money, perhaps of different flights."""

    steps: Count
    cents: Count
    assisted: bool = False


class Records(Value):
    scores: tuple[Score, ...] = ()  # the best first
    last_name: Name = ""
    # By `shift_key`. A shift that was reached but never cleared has None.
    shifts: dict[str, Best | None] = {}  # noqa: RUF012 (msgspec copies it)

    def table(self, campaign: str) -> list[Score]:
        return [score for score in self.scores if score.campaign == campaign][:MOST_SCORES]

    def with_score(self, score: Score) -> "Records":
        """In place of any with its id. An assisted score never pushes out one without."""
        others = [other for other in self.scores if other.id != score.id]
        ranked = sorted([*others, score], key=lambda score: -score.cents)
        rivals = [s for s in ranked if (s.campaign, s.assisted) == (score.campaign, score.assisted)]
        scores = tuple(s for s in ranked if s not in rivals[MOST_SCORES:])
        return replace(self, scores=scores, last_name=score.name)

    def with_reached(self, key: str) -> "Records":
        return replace(self, shifts={key: None} | self.shifts)

    def with_flight(self, key: str, flight: Best) -> "Records":
        """A best without assists stands above any with them."""
        best = self.shifts.get(key)
        if best is None or best.assisted > flight.assisted:
            best = flight
        elif best.assisted == flight.assisted:
            steps = min(best.steps, flight.steps)
            cents = max(best.cents, flight.cents)
            best = replace(best, steps=steps, cents=cents)
        return replace(self, shifts=self.shifts | {key: best})


def shift_key(campaign: str, shift: str) -> str:
    """`shift` is its file's name, so that records survive a new order or a new title."""
    return composed(f"{campaign}/{shift}")
