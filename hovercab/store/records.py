"""scores.json: the high scores, and how each shift has gone at best."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from hovercab.loading.mods.mod import composed
from hovercab.store.identity import Claim

MOST_SCORES = 10  # of a campaign with assists, and as many without
LONGEST_NAME = 12
MOST = 10**12  # of anything that is counted

Count = Annotated[int, Meta(ge=0, le=MOST)]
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
    """A shift's record: the least time and the most money, perhaps of different flights."""

    steps: Count  # 0 in a Rush, where only money counts
    cents: Count
    assisted: bool = False


class Records(Value):
    """The high scores, the shifts that were reached, and their bests."""

    scores: tuple[Score, ...] = ()  # the best first
    last_name: Name = ""
    # Those that were reached, by `shift_key`. A Best here is of format 1, and awaits its layout.
    shifts: dict[str, Best | None] = {}  # noqa: RUF012 (msgspec copies it)
    bests: dict[str, dict[str, Best]] = {}  # noqa: RUF012 (by `shift_key`, and then by layout)
    claims: tuple[Claim, ...] = ()  # the latest last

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

    def with_flight(self, key: str, layout: str, flight: Best) -> "Records":
        """A best without assists stands above any with them."""
        bests = self.bests.get(key, {})
        best = bests.get(layout)
        if best is None or best.assisted > flight.assisted:
            best = flight
        elif best.assisted == flight.assisted:
            steps = min(best.steps, flight.steps)
            cents = max(best.cents, flight.cents)
            best = replace(best, steps=steps, cents=cents)
        return replace(self.with_reached(key), bests=self.bests | {key: bests | {layout: best}})

    def with_layouts(self, layouts: Mapping[str, str]) -> "Records":
        """The bests of these shifts that have no layout yet get this one."""
        records = self
        for key, layout in layouts.items():
            if best := self.shifts.get(key):
                records = records.with_flight(key, layout, best)
        return replace(records, shifts=records.shifts | dict.fromkeys(layouts))

    def with_claim(self, claim: Claim) -> "Records":
        return replace(self, claims=(*(it for it in self.claims if it != claim), claim))


def countable(number: float) -> float:
    """The nearest that can be stored. A mod can leave any sum in the purse."""
    return min(max(0, number), MOST)


def shift_key(campaign: str, shift: str) -> str:
    """`shift` is its file's name, so that records survive a new order or a new title."""
    return composed(f"{campaign}/{shift}")
