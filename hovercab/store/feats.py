"""Counts flights and records toward badges."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hovercab.loading.badges import BADGES, OF_RECORDS, Badge, read_badges
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import name_of
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.log import LoggedFlight
from hovercab.play.medals import MEDALS
from hovercab.store.badges import Tallies
from hovercab.store.profile import Profile
from hovercab.store.standings import Standings, claim

# A badge's key, where the count comes from, the count, and whether it adds to what is there.
Finding = tuple[str, str, int, bool]


class Feats:
    """The badges that can be won in one campaign: its own, the game's, and those of shiftless mods.

    Each method that counts gives the badges that this has won.
    """

    def __init__(self, profile: Profile, registry: ModRegistry, campaign: Campaign) -> None:
        self._profile, self._campaign = profile, campaign
        self._standings = Standings(profile, campaign)
        self._counted = 0  # of the flight's events
        self.badges: dict[str, Badge] = {}
        self._owners = {Standings(profile, it).key: it for it in _everywhere(registry)}
        self._owners[self._standings.key] = campaign
        for key, owner in self._owners.items():
            with suppress(ContentError):  # it has been changed since its mod was read
                self.badges |= {f"{key}/{it.id}": it for it in read_badges(owner.library)}

    def begin(self, flight: LoggedFlight) -> None:
        """One that is taken up again has been counted so far."""
        self._counted = len(flight.events)

    def count_flight(self, flight: LoggedFlight) -> list[Badge]:
        """What has happened in it since it was begun, or last counted."""
        done, self._counted = self._counted, len(flight.events)
        if flight.tampered or done >= len(flight.events):
            return []
        names, shift = flight.event_names(), Path(flight.shift.file)
        new, whole = Counter(names[done:]), Counter(names)
        is_fair = flight.phase == "cleared" and not flight.helped
        found: list[Finding] = []
        for key, badge in self.badges.items():
            if badge.counts in OF_RECORDS or not _is_for(badge, shift):
                continue
            is_strict = badge.in_one_flight or badge.without
            if is_strict and not (is_fair and whole.keys().isdisjoint(badge.without)):
                continue
            if badge.counts == "cleared" and flight.shift.rush and not badge.shift:
                continue  # it only runs out of time
            count = (whole if is_strict else new)[badge.counts]
            if badge.once_a_shift:
                found.append((key, f"{self._standings.key}/{name_of(shift)}", min(1, count), False))
            else:
                found.append((key, "", count, not badge.in_one_flight))
        return self._keep(found)

    def count_records(self) -> list[Badge]:
        """All that the records show, however long ago it was flown."""
        of_records = ((key, it) for key, it in self.badges.items() if it.counts in OF_RECORDS)
        return self._keep([(key, *self._shown(badge), False) for key, badge in of_records])

    def _shown(self, badge: Badge) -> tuple[str, int]:
        """Shifts and medals add up over the campaigns; of all else, the best counts."""
        standings, nights = self._standings, self._profile.nights.value
        shifts = [path for path in self._campaign.shifts if _is_for(badge, path)]
        match badge.counts:
            case "shifts":
                bests = filter(None, map(standings.best, shifts))  # that of a Rush has no steps
                return standings.key, sum(bool(best.steps or badge.shift) for best in bests)
            case "purse":
                return "", max((score.cents // 100 for score in standings.scores()), default=0)
            case "night":
                return "", max((night.shifts for night in nights.records), default=0)
            case "dailies":
                return "", len({night.day for night in nights.dailies()})
        as_good = [*MEDALS][: [*MEDALS].index(badge.counts) + 1]
        return standings.key, sum(standings.medal(path) in as_good for path in shifts)

    def _keep(self, found: list[Finding]) -> list[Badge]:
        store, goals = self._profile.badges, {key: it.goal for key, it in self.badges.items()}

        def counted(tallies: Tallies) -> Tallies:
            for key, source, count, adds in found:
                tallies = tallies.with_count(key, source, count, adds=adds)
            return tallies.with_goals(goals)

        store.refresh()
        before = store.value
        if counted(before) != before:
            for key, owner in self._owners.items():
                claim(self._profile, owner, key)
            store.change(counted)
        won = set(store.value.won) - set(before.won)
        return [badge for key, badge in self.badges.items() if key in won]


def _everywhere(registry: ModRegistry) -> Iterator[Campaign]:
    """Those whose badges count in every campaign. No other mod is loaded for this."""
    yield registry.base
    for entry in registry.entries:
        with suppress(ContentError):
            may_be = entry.mod.file(BADGES) and not entry.mod.files("shifts")
            if may_be and not entry.campaign.shifts:  # it may list the game's own
                yield entry.campaign


def _is_for(badge: Badge, shift: Path) -> bool:
    return badge.shift in ("", name_of(shift))
