"""Make a picture of a shift."""

import io
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

import numpy as np

from hovercab.cli.shared.arguments import SHIFT_HELP, read_seconds, read_size
from hovercab.cli.shared.graphics import needing_graphics
from hovercab.cli.shared.mods import shift_of
from hovercab.cli.shared.output import write_output
from hovercab.cli.shared.status import FINE
from hovercab.loading.shifts.solids import still_pixels

NAME = "shot"
USUAL_SIZE = 1280, 800
LATEST = 600  # seconds


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shift", metavar="SHIFT", help=SHIFT_HELP)
    parser.add_argument(
        "-o", dest="out", type=Path, required=True, metavar="OUT.png", help="the file to write"
    )
    parser.add_argument(
        "--at",
        type=partial(read_seconds, latest=LATEST),
        default=0.0,
        metavar="SECONDS",
        help="after this long with no key",
    )
    parser.add_argument("--size", type=read_size, metavar="WxH", help="default: 1280x800")
    parser.add_argument("--whole", action="store_true", help="all of a field that scrolls")
    parser.add_argument(
        "--mask", action="store_true", help="the solid scenery, white on black, a pixel a unit"
    )


def run(arguments: Namespace) -> int:
    from PIL import Image  # the other commands have no use for it

    campaign, shift = shift_of(arguments)
    if arguments.mask:
        solid = still_pixels(shift)
        image = Image.fromarray(solid.astype(np.uint8) * np.uint8(255))
        image = image.resize(arguments.size or image.size, Image.Resampling.NEAREST)
    else:
        with needing_graphics(unseen=True):
            from hovercab.ui.photograph import photograph

            size = arguments.size or USUAL_SIZE
            pixels = photograph(campaign, shift, arguments.at, size, whole=arguments.whole)
        image = Image.fromarray(pixels).convert("RGB")
    data = io.BytesIO()
    image.save(data, "PNG")
    write_output(arguments.out, data.getvalue(), shift)
    return FINE
