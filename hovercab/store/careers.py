"""careers.json: the careers that are under way in each campaign."""

from typing import Annotated

from msgspec import Meta

from components.base import Value
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.mod import composed
from hovercab.play.career import Checkpoint
from hovercab.play.flight import Savings
from hovercab.store.records import MOST, Count, countable


class SavedCareer(Value):
    """A checkpoint, as it is stored."""

    shift: str  # its file's name, so that a career survives a new order of shifts
    cents: Annotated[float, Meta(ge=0, le=MOST)]
    earned: Count
    spares: Count
    assisted: bool = False


class Careers(Value):
    """All saved careers, by campaign. A career only ever takes the place of its own last save."""

    campaigns: dict[str, SavedCareer] = {}  # noqa: RUF012 (msgspec copies it)
    # Saved before that one: by another window, or on a shift that the mod no longer has.
    earlier: dict[str, tuple[SavedCareer, ...]] = {}  # noqa: RUF012

    def checkpoints(self, campaign: Campaign) -> list[Checkpoint]:
        """Of the careers that can go on, the latest first."""
        names = [composed(path.stem) for path in campaign.career]
        return [
            Checkpoint(
                index=names.index(saved.shift),
                savings=Savings(cents=saved.cents, earned=saved.earned, spares=saved.spares),
                assisted=saved.assisted,
            )
            for saved in self._all(campaign.key)
            if saved.shift in names
        ]

    def checkpoint(self, campaign: Campaign) -> Checkpoint | None:
        return next(iter(self.checkpoints(campaign)), None)

    def with_checkpoint(
        self, campaign: Campaign, checkpoint: Checkpoint | None, replacing: Checkpoint | None = None
    ) -> "Careers":
        """With None, the career that was at `replacing` has ended."""
        key, new, old = campaign.key, _saved(campaign, checkpoint), _saved(campaign, replacing)
        kept = [*filter(None, [new]), *(it for it in self._all(key) if it not in (new, old))]
        campaigns = {name: it for name, it in self.campaigns.items() if name != key}
        earlier = {name: it for name, it in self.earlier.items() if name != key}
        if kept:
            campaigns[key] = kept[0]
        if kept[1:]:
            earlier[key] = tuple(kept[1:])
        return Careers(campaigns=campaigns, earlier=earlier)

    def _all(self, key: str) -> list[SavedCareer]:
        return [*filter(None, [self.campaigns.get(key)]), *self.earlier.get(key, ())]


def _saved(campaign: Campaign, checkpoint: Checkpoint | None) -> SavedCareer | None:
    if checkpoint is None:
        return None
    savings = checkpoint.savings
    return SavedCareer(
        shift=composed(campaign.shifts[checkpoint.index].stem),
        cents=countable(savings.cents),
        earned=int(countable(savings.earned)),
        spares=int(countable(savings.spares)),
        assisted=checkpoint.assisted,
    )
