"""The mods and shifts that a command line names."""

import sys
from argparse import Namespace

from hovercab.cli.shared.status import CommandError
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.store.home import mods_folder


def registry_of(arguments: Namespace) -> ModRegistry:
    named = [*arguments.first_mods, *getattr(arguments, "mods", ())]
    return ModRegistry(named, mods_folder(), trust=arguments.trust)


def shift_of(arguments: Namespace) -> tuple[Campaign, Shift]:
    campaign, path = registry_of(arguments).locate(arguments.shift)
    return campaign, campaign.library.load(path)


def all_campaigns(registry: ModRegistry) -> list[Campaign]:
    """A broken mod is told of and left out; but one that was asked for is an error."""
    for entry in registry.entries:
        if entry in registry.named and not entry.works:
            raise CommandError(str(entry.loaded))
        if not entry.works:
            print(entry.loaded, file=sys.stderr)
    return list(registry.campaigns())
