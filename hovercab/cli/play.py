"""Open the game straight in a shift. Saving it, or any file of its mod, reloads it."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from hovercab.cli.shared.arguments import SHIFT_HELP, add_match_arguments, match_asked
from hovercab.cli.shared.graphics import open_window
from hovercab.cli.shared.mods import registry_of

if TYPE_CHECKING:
    from hovercab.ui.window import GameWindow

NAME = "play"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shift", metavar="SHIFT", help=SHIFT_HELP)
    add_match_arguments(parser)


def run(arguments: Namespace) -> int:
    registry = registry_of(arguments)
    campaign, path = registry.locate(arguments.shift)
    campaign.library.code.insist()
    shift = campaign.library.load(path)
    match = match_asked(arguments, shift)

    def begin(game: "GameWindow") -> None:
        from hovercab.ui.flows.workshop import Workshop
        from hovercab.ui.lineup import lineup_of

        lineup = None
        if len(match.seats) > 1:
            game.gamepads.watch()
            lineup = lineup_of(len(match.seats), match.way, game.gamepads.plugged)
        Workshop(game, campaign, shift, lineup).fly()

    return open_window(registry, begin)


def run_title(arguments: Namespace) -> int:
    def begin(game: "GameWindow") -> None:
        from hovercab.ui.flows.front import choose_first_campaign, show_title

        choose_first_campaign(game)
        show_title(game)

    return open_window(registry_of(arguments), begin)
