"""Make a picture of a shift, at any moment of a flight."""

import io
from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import chain, islice, repeat, zip_longest
from pathlib import Path

from msgspec.structs import replace

from components.flight import Controls
from components.units import STEP, steps
from hovercab.cli.shared.arguments import (
    SHIFT_HELP,
    add_match_arguments,
    match_asked,
    read_seconds,
    read_size,
)
from hovercab.cli.shared.files import PNG, reserve, write_output
from hovercab.cli.shared.graphics import needing_graphics
from hovercab.cli.shared.mods import shift_of
from hovercab.cli.shared.status import FINE, CommandError
from hovercab.loading.key_scripts import MOST_STEPS, each_step, load_key_script
from hovercab.loading.mods.code import Code
from hovercab.play.flight import Flight
from hovercab.play.solid_pixels import solid_pixels

NAME = "shot"
USUAL_SIZE = 1280, 800
LONGEST_WAIT = 600  # seconds after the last key


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shift", metavar="SHIFT", help=SHIFT_HELP)
    parser.add_argument(
        "-o", dest="out", type=Path, required=True, metavar="OUT.png", help="the file to write"
    )
    parser.add_argument(
        "--keys",
        metavar="FILE",
        type=Path,
        action="append",
        help="fly this key script; one for each player",
    )
    add_match_arguments(parser)
    parser.add_argument(
        "--at",
        type=partial(read_seconds, latest=round(MOST_STEPS * STEP)),
        metavar="SECONDS",
        help="from the start (default: 0, or the end of the key script)",
    )
    parser.add_argument("--size", type=read_size, metavar="WxH", help="default: 1280x800")
    parser.add_argument("--whole", action="store_true", help="all of a field that scrolls")
    parser.add_argument(
        "--mask", action="store_true", help="all that is solid or deadly, white on black"
    )


def run(arguments: Namespace) -> int:
    from PIL import Image  # the other commands have no use for it

    campaign, shift = shift_of(arguments)
    keys = arguments.keys or []
    match = match_asked(arguments, shift, scripts=len(keys))
    controls = _controls(keys, len(match.seats), arguments.at)
    if arguments.mask and not controls and shift.code.withheld:  # no system runs before a step
        shift = replace(shift, code=Code())
    flight = Flight(shift, match=match)
    reserve((arguments.out, PNG), inputs=(shift.file, *keys), mods=campaign.library.mods)
    # The picture needs to see the last minutes only, for its smoke and its camera.
    unseen = len(controls) if arguments.mask else max(0, len(controls) - steps(LONGEST_WAIT))
    for held in controls[:unseen]:
        flight.step(*held)
    if arguments.mask:
        image = Image.fromarray(solid_pixels(flight)).convert("L")
        image = image.resize(arguments.size or image.size, Image.Resampling.NEAREST)
    else:
        with needing_graphics(unseen=True):
            from hovercab.ui.photograph import photograph

            size = arguments.size or USUAL_SIZE
            pixels = photograph(campaign, flight, controls[unseen:], size, whole=arguments.whole)
        image = Image.fromarray(pixels).convert("RGB")
    data = io.BytesIO()
    image.save(data, "PNG")
    write_output(arguments.out, data.getvalue())
    return FINE


def _controls(keys: list[Path], players: int, at: float | None) -> list[tuple[Controls, ...]]:
    """Every player's, for each step up to the picture. After a script, no key is held."""
    scripts = [each_step(load_key_script(path)) for path in keys]
    script = list(zip_longest(*scripts, *[()] * (players - len(keys)), fillvalue=Controls()))
    if at is None:
        return script
    if at > (latest := len(script) * STEP + LONGEST_WAIT):
        raise CommandError(f"--at {at:g} is not a time from 0 to {latest:g} seconds")
    return list(islice(chain(script, repeat((Controls(),) * players)), steps(at)))
