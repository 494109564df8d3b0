"""What a shift may be called on the command line."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import Diagnostic, UnreadableError, closest
from hovercab.loading.mods.mod import composed


def find_shift(wanted: str, campaigns: Iterable[Campaign]) -> tuple[Campaign, Path]:
    """The first that has this title or file name, or is this `CAMPAIGN/N`; or a ContentError."""
    known = []
    for campaign in campaigns:
        for name, path in _names_in(campaign):
            if _plain(name) == _plain(wanted):
                return campaign, path
            known.append(name)
    guess = closest(wanted, [name for name in known if not name[-1].isdigit()])
    fix = f"did you mean `{guess}`?" if guess else "`hovercab list` shows the installed ones"
    raise UnreadableError([Diagnostic(file=wanted, message=f"no such file or shift: {fix}")])


def _names_in(campaign: Campaign) -> Iterator[tuple[str, Path]]:
    """The cheapest first: a title takes reading the file."""
    for number, path in enumerate(campaign.shifts, start=1):
        yield f"{campaign.name}/{number}", path
        yield path.stem, path
    yield from ((campaign.library.load(path).name, path) for path in campaign.shifts)


def _plain(name: str) -> list[str]:
    return composed(name.casefold()).replace("-", " ").split()
