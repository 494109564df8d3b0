"""Open the game straight in a shift. Saving it, or any file of its mod, reloads it."""

from argparse import ArgumentParser, Namespace

from hovercab.cli.common import FINE, SHIFT_HELP, shelf_of
from hovercab.cli.graphics import needing_graphics
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift

NAME = "play"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shift", metavar="SHIFT", help=SHIFT_HELP)


def run(arguments: Namespace) -> int:
    shelf = shelf_of(arguments)
    campaign, path = shelf.locate(arguments.shift)
    campaign.library.code.insist()
    return _open(shelf, (campaign, campaign.library.load(path)))


def run_title(arguments: Namespace) -> int:
    return _open(shelf_of(arguments), None)


def _open(shelf: Shelf, shift: tuple[Campaign, Shift] | None) -> int:
    with needing_graphics():
        from hovercab.ui.launch import launch

        launch(shelf, shift)
    return FINE
