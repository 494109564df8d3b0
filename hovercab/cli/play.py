"""Open the game straight in a shift. Saving its file reloads it."""

from argparse import ArgumentParser, Namespace

from hovercab.cli.common import FINE, SHIFT_HELP
from hovercab.cli.graphics import needing_graphics
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift

NAME = "play"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shift", metavar="SHIFT", help=SHIFT_HELP)


def run(arguments: Namespace) -> int:
    library = Library()
    return _open(library, library.load(library.locate(arguments.shift)))


def run_title(arguments: Namespace) -> int:
    return _open(Library(), None)


def _open(library: Library, shift: Shift | None) -> int:
    with needing_graphics():
        from hovercab.ui.launch import launch

        launch(library, shift)
    return FINE
