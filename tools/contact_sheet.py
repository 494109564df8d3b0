"""Draw many shifts side by side, as the game draws them, to judge the look of them all at once."""

import argparse
import os
import sys
from math import ceil
from pathlib import Path

from PIL import Image

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mistakes import ContentError
from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift

SECONDS = 2.0  # by now the first passenger has called


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shifts", nargs="*", help="files, names or numbers (default: all)")
    parser.add_argument("--out", type=Path, default=Path("contact-sheet.png"))
    parser.add_argument("--columns", type=int, choices=range(1, 9), default=3)
    parser.add_argument("--scale", type=int, choices=range(1, 5), default=1)
    options, shelf = parser.parse_args(), Shelf()
    try:
        found = map(shelf.locate, options.shifts or map(str, shelf.base.shifts))
        shifts = [(campaign, campaign.library.load(path)) for campaign, path in found]
    except ContentError as error:
        raise SystemExit(str(error)) from None
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"
    sheet = contact_sheet(shifts, min(options.columns, len(shifts)), options.scale)
    sheet.save(options.out, "PNG")


def contact_sheet(shifts: list[tuple[Campaign, Shift]], columns: int, scale: int) -> Image.Image:
    from hovercab.ui.photograph import photograph  # arcade reads the environment as it is imported

    width, height = SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale
    sheet = Image.new("RGB", (columns * width, ceil(len(shifts) / columns) * height))
    for number, shift in enumerate(shifts):
        picture = Image.fromarray(photograph(*shift, SECONDS, (width, height)))
        sheet.paste(picture, (number % columns * width, number // columns * height))
    return sheet


if __name__ == "__main__":
    main()
