"""badges.json: how far the player has come with each badge."""

from collections.abc import Mapping

from components.base import Value
from hovercab.store.records import MOST, Count


class Tallies(Value):
    """What has been counted. A badge's key is its campaign's key, a slash and its id."""

    # By badge; and then by the campaign or the shift that it is from, or by "" for all others.
    counts: dict[str, dict[str, Count]] = {}  # noqa: RUF012 (msgspec copies it)
    won: tuple[str, ...] = ()  # for good, whatever becomes of their goals

    def total(self, key: str) -> int:
        return sum(self.counts.get(key, {}).values())

    def with_count(self, key: str, source: str, count: int, *, adds: bool) -> "Tallies":
        """One that does not add is a best. So no count ever falls."""
        own = self.counts.get(key, {})
        before = own.get(source, 0)
        count = min(MOST, before + count if adds else max(before, count))
        if count == before:
            return self
        return Tallies(counts=self.counts | {key: own | {source: count}}, won=self.won)

    def with_goals(self, goals: Mapping[str, int]) -> "Tallies":
        """Those badges are won that have reached theirs."""
        reached = (key for key, goal in goals.items() if self.total(key) >= goal)
        return Tallies(counts=self.counts, won=tuple(dict.fromkeys([*self.won, *reached])))
