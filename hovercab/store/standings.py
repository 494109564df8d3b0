"""One campaign's share of the player's profile."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from components.units import nearest
from hovercab.loading.campaigns import Campaign, key_of, may_be_a_rush
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.parsing.text import read_text
from hovercab.loading.shifts.description import Shift
from hovercab.play.career import Checkpoint
from hovercab.play.medals import medal_for, medal_for_cents
from hovercab.replay.file import Replay, load_replay
from hovercab.replay.playback import Playback
from hovercab.store.identity import Claim, identity_of
from hovercab.store.layouts import layout_of
from hovercab.store.profile import Profile
from hovercab.store.records import Best, Records, Score, countable, shift_key


class Standings:
    """A campaign's careers, scores, bests, ghosts and medals, and which of its shifts are open.

    Bests are those of each shift as its file is now; or, for one that is being `flown`, as it was
    read. `key` is what all is stored under. A mod keeps its key through updates and renaming.
    """

    def __init__(self, profile: Profile, campaign: Campaign, flown: Shift | None = None) -> None:
        self._profile, self._campaign = profile, campaign
        self._layouts: dict[Path, str] = {}
        self._aces: dict[Path, Best | None] = {}
        if flown:
            self._layouts[Path(flown.file)] = self._layout_of(flown.text)
        profile.records.refresh()
        profile.careers.refresh()
        self.key = _find_key(profile, campaign)
        self._as_stored = replace(campaign, key=self.key)
        if self.key in profile.keys_in_use():
            claim(profile, campaign, self.key)
            self._adopt_bests_without_layout()

    def checkpoints(self) -> list[Checkpoint]:
        """Of the careers under way, the latest first. Two windows may each have saved one."""
        return self._profile.careers.value.checkpoints(self._as_stored)

    def keep_career(self, checkpoint: Checkpoint | None, replacing: Checkpoint | None) -> None:
        claim(self._profile, self._campaign, self.key)
        self._profile.careers.change(
            lambda careers: careers.with_checkpoint(self._as_stored, checkpoint, replacing)
        )

    def scores(self) -> list[Score]:
        return self._profile.records.value.table(self.key)

    def keep_score(self, score: Score) -> None:
        self._change(lambda records: records.with_score(score))

    def best(self, shift: Path) -> Best | None:
        bests = self._profile.records.value.bests.get(self._key_of(shift))
        return bests.get(self._layout(shift)) if bests else None

    def ghost(self, shift: Path) -> Path:
        """Where the replay of its best flight is, if there is one."""
        return self._profile.replays.best_path(self._key_of(shift), self._layout(shift))

    def keep_clearing(self, shift: Shift, flight: Best, replay: Replay | None) -> None:
        """Note the flight, keep it as the ghost if it is the best, and open what it opens."""
        path = Path(shift.file)
        key, layout = self._key_of(path), self._layout(path)
        self._change(lambda records: records.with_flight(key, layout, flight))
        if replay:
            self._profile.replays.keep_best(self.ghost(path), replay, shift)
        for following in self._campaign.career[self._campaign.shifts.index(path) + 1 :][:1]:
            self._open(following)
        self._open_the_secret()

    def aces_steps(self, shift: Path) -> int | None:
        """None in a Rush, or if no flight is shipped that clears it. It then has no time medals."""
        ace = self._ace(shift)
        return ace.steps or None if ace else None

    def aces_cents(self, shift: Path) -> int | None:
        """What a Rush's medals go by. None for any other shift."""
        ace = self._ace(shift)
        return ace.cents if ace and not ace.steps else None

    def medal(self, shift: Path) -> str | None:
        best = self.best(shift)
        if not best or best.assisted:
            return None
        if cents := self.aces_cents(shift):
            return medal_for_cents(best.cents, cents)
        return medal_for(best.steps, steps) if (steps := self.aces_steps(shift)) else None

    def is_open(self, shift: Path) -> bool:
        if shift == self._campaign.shifts[0] or self._is_reached(shift):
            return True
        if shift != self._campaign.secret:
            return self._campaign.open
        if badge := self._campaign.secret_badge:
            return f"{self.key}/{badge}" in self._profile.badges.value.won
        return all(
            self.best(other) and (self.medal(other) or not self._ace(other))
            for other in self._campaign.career
        )

    def _key_of(self, shift: Path) -> str:
        return shift_key(self.key, shift.stem)

    def _is_reached(self, shift: Path) -> bool:
        return self._key_of(shift) in self._profile.records.value.shifts

    def _open(self, shift: Path) -> None:
        if not self._is_reached(shift):
            self._change(lambda records: records.with_reached(self._key_of(shift)))

    def _open_the_secret(self) -> None:
        """For good: an update that takes a medal away does not shut it again."""
        if (secret := self._campaign.secret) and self.is_open(secret):
            self._open(secret)

    def _change(self, how: Callable[[Records], Records]) -> None:
        claim(self._profile, self._campaign, self.key)
        self._profile.records.change(how)

    def _layout(self, shift: Path) -> str:
        """Empty if its file cannot be read."""
        if shift not in self._layouts:
            self._layouts[shift] = ""
            with suppress(ContentError):
                self._layouts[shift] = self._layout_of(read_text(shift))
        return self._layouts[shift]

    def _layout_of(self, text: str) -> str:
        *own, base = self._campaign.library.mods
        return layout_of(text, own[0].rule_files if own else {}, base)

    def _ace(self, shift: Path) -> Best | None:
        if shift not in self._aces:
            self._aces[shift] = None
            with suppress(ContentError):
                if path := self._campaign.shipped_replay(shift):
                    self._aces[shift] = self._outcome(shift, load_replay(path))
        return self._aces[shift]

    def _outcome(self, path: Path, replay: Replay) -> Best | None:
        """If it clears the shift. A flight that was recorded on another layout is flown on this."""
        library, result = self._campaign.library, replay.result
        own = replay.mods[0] if len(replay.mods) > 1 else {}
        if layout_of(replay.shift, own, library.mods[-1]) != self._layout(path):
            result = Playback(replay, library.load(path)).finish()
        if result.phase != "cleared" or len(replay.match.seats) > 1:
            return None
        cents = nearest(countable(result.cents - replay.start.cents))
        is_rush = may_be_a_rush(path) and library.load(path).rush
        return Best(steps=0 if is_rush else result.steps, cents=cents)

    def _adopt_bests_without_layout(self) -> None:
        """Those of format 1, and their ghosts, count for the layout that is there now."""
        profile, layouts = self._profile, {}
        for shift in self._campaign.shifts:
            if profile.records.value.shifts.get(key := self._key_of(shift)) and self._layout(shift):
                layouts[key] = self._layout(shift)
                profile.replays.rename(profile.replays.best_without_layout(key), self.ghost(shift))
        if layouts:
            self._change(lambda records: records.with_layouts(layouts))
            self._open_the_secret()


def claim(profile: Profile, campaign: Campaign, key: str) -> None:
    """Note that a mod's records are those under this key."""
    if own := campaign.library.mods[:-1]:
        new = Claim(key=key, place=campaign.key, mod=identity_of(own[0]))
        if [it for it in profile.records.value.claims if it.place == new.place][-1:] != [new]:
            profile.records.change(lambda records: records.with_claim(new))


def unused_key(profile: Profile, campaign: Campaign) -> str:
    taken = profile.keys_in_use()
    keys = (f"{campaign.key} {number}" if number > 1 else campaign.key for number in count(1))
    return next(key for key in keys if key not in taken)


def _find_key(profile: Profile, campaign: Campaign) -> str:
    if len(campaign.library.mods) == 1:
        return campaign.key
    return next(_likely_keys(profile, campaign), None) or unused_key(profile, campaign)


def _likely_keys(profile: Profile, campaign: Campaign) -> Iterator[str]:
    """Those that a mod's records may be under, the surest first."""
    mod, claims = campaign.library.mods[0], profile.records.value.claims
    identity = identity_of(mod)
    for it in reversed(claims):
        if it.place == campaign.key and not identity.contradicts(it.mod):
            yield it.key
    # Format 1 had no claims: a key was the names of a file and of its campaign.
    unclaimed = profile.keys_in_use() - {it.key for it in claims}
    if campaign.key in unclaimed:
        yield campaign.key
    latest = {it.key: it for it in claims}
    for it in reversed(latest.values()):
        same = identity.compared_to(it.mod) == "same"
        if same and (identity.is_distinctive or not _lies_beside(it.place, mod.source)):
            yield it.key
    for key in sorted(key for key in unclaimed if key.endswith(f":{campaign.name}")):
        if not _lies_beside(key, mod.source) and _was_flown(profile, key, campaign):
            yield key


def _lies_beside(place: str, source: Path) -> bool:
    """Whether the mod of that place is another one, in the same folder."""
    with suppress(OSError):
        others = (path for path in source.parent.iterdir() if path.name != source.name)
        return any(place.startswith(f"{key_of(path)}:") for path in others)
    return False


def _was_flown(profile: Profile, key: str, campaign: Campaign) -> bool:
    """Whether a ghost of format 1 under this key is of one of these very shifts."""
    for shift in campaign.shifts:
        with suppress(ContentError):
            ghost = load_replay(profile.replays.best_without_layout(shift_key(key, shift.stem)))
            if ghost.shift.split() == read_text(shift).split():
                return True
    return False
