"""Find the mistakes in shift files and in whole mods."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from components.units import STEP
from hovercab.cli.shared.mods import registry_of
from hovercab.cli.shared.output import counted, show_progress
from hovercab.cli.shared.status import FAILED, FINE, UNUSABLE, CommandError
from hovercab.loading.badges import BADGES
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, Diagnostic, UnreadableError
from hovercab.loading.key_scripts import each_step, read_key_script
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.media import media_findings
from hovercab.loading.mods.mod import FOLDERS, MANIFEST, SINGLE_FILES, Mod, folder_around, is_media
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.parsing.text import encoding_warnings
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.play.warnings import warnings_about

NAME = "check"
# Ten seconds on the pad; then up, to either side, down, and most likely a crash and a new cab.
TRIAL_KEYS = "1200 -\n60 U\n50 URG\n60 -\n80 UL\n60 -\n50 UG\n120 D\n720 -"
STEPS_A_FRAME = 4
TRIAL_SHIFT = "name A plain shift\npad 1 40 300 100\npad 2 490 300 100\nriders 1>2 2>up"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="+",
        help="a shift, a folder of them, or a mod's folder or ZIP",
    )


def run(arguments: Namespace) -> int:
    registry = registry_of(arguments)
    return max(_check(one, registry) for wanted in arguments.paths for one in _unfolded(wanted))


def _unfolded(wanted: str) -> list[str]:
    """A folder of loose shifts stands for each of them."""
    if not os.path.isdir(wanted):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return [wanted]
    folder = Path(wanted)
    if any((folder / name).exists() for name in (MANIFEST, *FOLDERS)):
        return [wanted]
    if files := sorted(folder.glob("*.[tT][xX][tT]")):
        return list(map(str, files))
    raise CommandError(f"{folder}: there is no {MANIFEST} here, and no shift ending in `.txt`")


def _check(wanted: str, registry: ModRegistry) -> int:
    show_progress(f"checking {wanted}")
    try:
        status, result = _findings(wanted, registry)
    except ContentError as error:
        status, result = UNUSABLE if isinstance(error, UnreadableError) else FAILED, str(error)
    show_progress("")
    print(result, file=sys.stderr if status == UNUSABLE else sys.stdout)
    return status


def _findings(wanted: str, registry: ModRegistry) -> tuple[int, str]:
    campaign, path, files = _read(wanted, registry)
    library = campaign.library
    shifts = [library.load(file) for file in files if file.suffix.lower() != ".toml"]
    found = [it for file in files for it in encoding_warnings(file)]
    if files != [path]:  # a whole mod
        found += media_findings(library)
    if not library.code.withheld:
        found += [it for shift in shifts for it in warnings_about(Flight(shift))]
    if library.code.mods and not library.code.withheld:
        flown = shifts or [read_shift(TRIAL_SHIFT, library)]
        # A faulty system tends to fail in every shift: once is enough.
        found += {
            (it.file, it.line): it for s in flown[::-1] for it in _trial_flight(campaign, s)
        }.values()
    lines = list(map(str, dict.fromkeys(found)))
    if any(not it.warning for it in found):
        return FAILED, library.shown("\n".join(lines))
    verdict = f"it loads, with {counted(len(lines), 'warning')}" if lines else "no mistakes"
    if library.code.withheld:
        verdict += " in its data. Its Python was not run: --trust checks that, and its components"
    return FINE, library.shown("\n".join([*lines, f"{path}: {verdict}"]))


def _read(wanted: str, registry: ModRegistry) -> tuple[Campaign, Path, list[Path]]:
    """The campaign, the path that was meant, and the text files that it stands for."""
    path, folder = Path(wanted), None
    if os.path.exists(wanted):  # noqa: PTH110
        if path.is_dir() or path.suffix.lower() == ".zip":
            folder = path
        elif path.suffix.lower() in (".toml", ".py"):
            folder = folder_around(path) or path.parent
    if folder:
        mod = open_mod(folder)
        return load_mod(mod, registry.consent()), folder, list(_text_files(mod))
    campaign, path = registry.locate(wanted)
    return campaign, path, [path]


def _text_files(mod: Mod) -> Iterator[Path]:
    yield from filter(None, map(mod.file, (MANIFEST, "campaign.toml", BADGES, *SINGLE_FILES)))
    for kind in FOLDERS:
        if kind != "replays":
            yield from (path for path in mod.files(kind).values() if not is_media(path))


def _trial_flight(campaign: Campaign, shift: Shift) -> list[Diagnostic]:
    """How a mod's Python fails in some seconds of a shift, flown, drawn and heard; if it does."""
    show_progress(f"flying {shift.name}")
    script = list(each_step(read_key_script(TRIAL_KEYS)))
    keys, flight = iter(script), None
    try:
        flight = Flight(shift)
        if shift.code.frame_systems:
            from hovercab.render.flight_view import FlightView  # few mods need all the painters

            view = FlightView(flight, campaign, campaign.library.language(), only_mods=True)
            for _ in script[::STEPS_A_FRAME]:
                view.rehearse(STEPS_A_FRAME * STEP, lambda: next(keys, None))
        for controls in keys:
            flight.step(controls)
    except ContentError as error:
        when = f" (after {(flight.steps if flight else 0) * STEP:.2f} s of “{shift.name}”)"
        return [replace(it, message=it.message + when) for it in error.mistakes]
    return []
