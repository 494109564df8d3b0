"""Draw many shifts side by side, as the game draws them, to judge the look of them all at once."""

import argparse
from math import ceil
from pathlib import Path

from PIL import Image

from components.flight import Controls
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, steps
from hovercab.cli.shared.files import PNG, reserve
from hovercab.cli.shared.graphics import needing_graphics
from hovercab.cli.shared.status import CommandError
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight

WAIT = [Controls()] * steps(2)  # by now the first passenger has called


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "shifts", nargs="*", help="files, names, numbers or campaigns; default: all"
    )
    parser.add_argument("--out", type=Path, default=Path("contact-sheet.png"))
    parser.add_argument("--columns", type=int, choices=range(1, 9), default=3)
    parser.add_argument("--scale", type=int, choices=range(1, 5), default=1)
    options, registry = parser.parse_args(), ModRegistry()
    names = options.shifts or [campaign.key for campaign in registry.campaigns()]
    try:
        found = [it for name in names for it in _meant(name, registry)]
        shifts = [(campaign, campaign.library.load(path)) for campaign, path in found]
        reserve((options.out, PNG), inputs=[path for _, path in found])
    except (ContentError, CommandError) as error:
        raise SystemExit(str(error)) from None
    with needing_graphics(unseen=True):
        sheet = contact_sheet(shifts, min(options.columns, len(shifts)), options.scale)
    sheet.save(options.out, "PNG")


def _meant(name: str, registry: ModRegistry) -> list[tuple[Campaign, Path]]:
    campaign = next((it for it in registry.campaigns() if name in (it.key, it.name)), None)
    return [(campaign, path) for path in campaign.shifts] if campaign else [registry.locate(name)]


def contact_sheet(shifts: list[tuple[Campaign, Shift]], columns: int, scale: int) -> Image.Image:
    """How each begins; and below, the whole field of each that scrolls."""
    from hovercab.ui.photograph import photograph  # arcade reads the environment as it is imported

    width, height = SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale
    fields = [
        _whole_field(*it, (columns * width, columns * height)) for it in shifts if it[1].scrolls
    ]
    top = ceil(len(shifts) / columns) * height
    sheet = Image.new("RGB", (columns * width, top + sum(field.height for field in fields)))
    for number, (campaign, shift) in enumerate(shifts):
        picture = Image.fromarray(photograph(campaign, Flight(shift), WAIT, (width, height)))
        sheet.paste(picture, (number % columns * width, number // columns * height))
    for field in fields:
        sheet.paste(field, (0, top))
        top += field.height
    return sheet


def _whole_field(campaign: Campaign, shift: Shift, size: tuple[int, int]) -> Image.Image:
    from hovercab.ui.photograph import photograph

    picture = Image.fromarray(photograph(campaign, Flight(shift), WAIT, size, whole=True)).convert(
        "RGB"
    )
    return picture.crop(picture.getbbox())  # without the black around it


if __name__ == "__main__":
    main()
