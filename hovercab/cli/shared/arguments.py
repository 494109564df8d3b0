"""Arguments that several commands take."""

import re
from argparse import ArgumentTypeError
from math import nan

from hovercab.loading.diagnostics import quoted

SHIFT_HELP = "a file, a shift's name, a number in the first campaign, or CAMPAIGN/N"
SMALLEST, LARGEST = 16, 8192  # pixels a side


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
