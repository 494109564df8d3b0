"""The mods and shifts that a command line names."""

import sys
from argparse import Namespace

from hovercab.cli.shared.status import CommandError
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift
from hovercab.store.home import mods_folder


def shelf_of(arguments: Namespace) -> Shelf:
    named = [*arguments.first_mods, *getattr(arguments, "mods", ())]
    return Shelf(named, mods_folder(), trust=arguments.trust)


def shift_of(arguments: Namespace) -> tuple[Campaign, Shift]:
    campaign, path = shelf_of(arguments).locate(arguments.shift)
    return campaign, campaign.library.load(path)


def all_campaigns(shelf: Shelf) -> list[Campaign]:
    """A broken mod is told of and left out; but one that was asked for is an error."""
    for entry in shelf.entries:
        if entry in shelf.named and not entry.works:
            raise CommandError(str(entry.loaded))
        if not entry.works:
            print(entry.loaded, file=sys.stderr)
    return list(shelf.campaigns())
