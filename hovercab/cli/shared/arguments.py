"""Arguments that several commands take."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from math import nan
from typing import get_args

from components.matches import MOST_CABS, Way
from hovercab.cli.shared.status import CommandError
from hovercab.loading.diagnostics import quoted
from hovercab.loading.shifts.description import Shift
from hovercab.play.match import Match, match_of

SHIFT_HELP = "a file, a shift's name, a number in the first campaign, or CAMPAIGN/N"
SMALLEST, LARGEST = 16, 8192  # pixels a side


def add_match_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=int,
        choices=range(1, MOST_CABS + 1),
        metavar="N",
        help=f"how many play, up to {MOST_CABS}",
    )
    parser.add_argument(
        "--way",
        type=str.lower,
        choices=get_args(Way),
        help="in which several play (default: the shift's, or together)",
    )


def match_asked(arguments: Namespace, shift: Shift, usual: int = 1, scripts: int = 0) -> Match:
    """`usual` is how many play if neither `--players` nor the number of key scripts says."""
    players = arguments.players or scripts or usual
    if scripts > MOST_CABS:
        raise CommandError(f"there are {scripts} `--keys`, and the limit is {MOST_CABS} players")
    if scripts > players:
        raise CommandError(f"there are {scripts} `--keys` for --players {players}: give one each")
    if arguments.way and players == 1:
        raise CommandError("--way is for several players: add `--players 2`")
    return match_of(players, arguments.way or shift.way)


def read_seconds(text: str, latest: float) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = nan
    if not 0 <= seconds <= latest:
        raise ArgumentTypeError(f"{quoted(text)} is not a time from 0 to {latest:g} seconds")
    return seconds


def read_size(text: str, largest: int = LARGEST) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text.strip())
    if not found or not all(SMALLEST <= int(side) <= largest for side in found.groups()):
        limits = f"with sides from {SMALLEST} to {largest}"
        raise ArgumentTypeError(f"{quoted(text)} is not a size such as 1280x800, {limits}")
    return int(found[1]), int(found[2])
