"""Make a picture of a shift."""

import io
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from math import nan
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hovercab.cli.common import FINE, SHIFT_HELP, shift_of, write_output
from hovercab.cli.graphics import needing_graphics
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mistakes import quoted
from hovercab.loading.raster import rasterize
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.solids import all_scenery

NAME = "shot"
SMALLEST, LARGEST = 16, 8192  # pixels a side
LATEST = 600  # seconds


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shift", metavar="SHIFT", help=SHIFT_HELP)
    parser.add_argument(
        "-o", dest="out", type=Path, required=True, metavar="OUT.png", help="the file to write"
    )
    parser.add_argument(
        "--at", type=_seconds, default=0.0, metavar="SECONDS", help="after this long with no key"
    )
    parser.add_argument("--size", type=_size, metavar="WxH", help="default: 1280x800")
    parser.add_argument(
        "--mask", action="store_true", help="the solid scenery, white on black, a pixel a unit"
    )


def run(arguments: Namespace) -> int:
    from PIL import Image  # the other commands have no use for it

    campaign, shift = shift_of(arguments)
    if arguments.mask:
        solid = rasterize(all_scenery(shift), 0, 0, shift.width, shift.height)
        image = Image.fromarray(solid.astype(np.uint8) * np.uint8(255))
        image = image.resize(arguments.size or image.size, Image.Resampling.NEAREST)
    else:
        pixels = _drawn(campaign, shift, arguments.at, arguments.size or (1280, 800))
        image = Image.fromarray(pixels).convert("RGB")
    data = io.BytesIO()
    image.save(data, "PNG")
    write_output(arguments.out, data.getvalue(), shift)
    return FINE


def _drawn(campaign: Campaign, shift: Shift, at: float, size: tuple[int, int]) -> NDArray[np.uint8]:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["ARCADE_HEADLESS"] = "1"
    with needing_graphics():
        from hovercab.ui.photograph import photograph

        return photograph(campaign, shift, at, size)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = nan
    if not 0 <= seconds <= LATEST:
        raise ArgumentTypeError(f"{quoted(text)} is not a time from 0 to {LATEST} seconds")
    return seconds


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text.strip())
    if not found or not all(SMALLEST <= int(side) <= LARGEST for side in found.groups()):
        limits = f"with sides from {SMALLEST} to {LARGEST}"
        raise ArgumentTypeError(f"{quoted(text)} is not a size such as 1280x800, {limits}")
    return int(found[1]), int(found[2])
