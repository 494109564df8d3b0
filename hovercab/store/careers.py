"""careers.json: the career that is under way in each campaign."""

from typing import Annotated

from msgspec import Meta

from components.base import Value
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.mod import composed
from hovercab.play.career import Checkpoint
from hovercab.play.flight import Savings
from hovercab.store.records import Count


class SavedCareer(Value):
    shift: str  # its file's name, so that a career survives a new order of shifts
    cents: Annotated[float, Meta(ge=0, le=10**12)]
    earned: Count
    spares: Count
    assisted: bool = False


class Careers(Value):
    campaigns: dict[str, SavedCareer] = {}  # noqa: RUF012 (msgspec copies it)

    def checkpoint(self, campaign: Campaign) -> Checkpoint | None:
        saved = self.campaigns.get(campaign.key)
        names = [composed(path.stem) for path in campaign.career]
        if saved is None or saved.shift not in names:
            return None
        savings = Savings(cents=saved.cents, earned=saved.earned, spares=saved.spares)
        return Checkpoint(index=names.index(saved.shift), savings=savings, assisted=saved.assisted)

    def with_checkpoint(self, campaign: Campaign, checkpoint: Checkpoint | None) -> "Careers":
        """None ends the campaign's career."""
        campaigns = {name: saved for name, saved in self.campaigns.items() if name != campaign.key}
        if checkpoint:
            campaigns[campaign.key] = SavedCareer(
                shift=composed(campaign.shifts[checkpoint.index].stem),
                cents=checkpoint.savings.cents,
                earned=checkpoint.savings.earned,
                spares=checkpoint.savings.spares,
                assisted=checkpoint.assisted,
            )
        return Careers(campaigns=campaigns)
