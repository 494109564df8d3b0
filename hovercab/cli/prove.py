"""Let a pilot fly shifts, to show that they can be flown."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from hovercab.cli.common import (
    FAILED,
    FINE,
    SHIFT_HELP,
    CommandError,
    all_campaigns,
    counted,
    dollars,
    shelf_of,
    show_progress,
    write_output,
)
from hovercab.loading.campaigns import Campaign
from hovercab.loading.key_scripts import write_key_script
from hovercab.loading.mistakes import ContentError, Mistake
from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.proof import Proof, prove

NAME = "prove"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shifts", metavar="SHIFT", nargs="*", help=f"{SHIFT_HELP} (default: all)")
    parser.add_argument("--pilot", choices=["steady"], default="steady", help="who flies")
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.add_argument("--keys-out", metavar="FILE", type=Path, help="write the key script")


def run(arguments: Namespace) -> int:
    shelf = shelf_of(arguments)
    if arguments.keys_out and len(arguments.shifts) != 1:
        raise CommandError("--keys-out writes one flight: name exactly one shift")
    shifts = _load_all(arguments.shifts, shelf) or _installed(shelf)

    results = []
    for campaign, shift in shifts:
        proof = prove(shift, partial(_progress, shift))
        show_progress("")
        results.append(_as_json(shift, proof))
        if arguments.keys_out and proof.controls:
            write_output(arguments.keys_out, write_key_script(proof.controls).encode(), shift)
        elif arguments.keys_out:
            print(f"{arguments.keys_out}: not written, as there was no flight", file=sys.stderr)
        if not arguments.json:
            print(campaign.library.shown(_in_words(shift, proof)), flush=True)
    if arguments.json:
        print(json.dumps(results))
    return FINE if all(result["cleared"] for result in results) else FAILED


def _load_all(wanted: Iterable[str], shelf: Shelf) -> list[tuple[Campaign, Shift]]:
    shifts, errors = [], []
    for name in wanted:
        try:
            campaign, path = shelf.locate(name)
            campaign.library.code.insist()
            shifts.append((campaign, campaign.library.load(path)))
        except ContentError as error:
            errors.append(str(error))
    if errors:
        raise CommandError("\n".join(errors))
    return shifts


def _installed(shelf: Shelf) -> list[tuple[Campaign, Shift]]:
    shifts = []
    for campaign in map(shelf.to_fly, all_campaigns(shelf)):
        try:
            campaign.library.code.insist()
        except ContentError as error:
            print(f"{error}; its shifts are left out", file=sys.stderr)
        else:
            shifts += [(campaign, campaign.library.load(path)) for path in campaign.shifts]
    return shifts


def _progress(shift: Shift, done: int) -> None:
    show_progress(f"proving {shift.name}: {done} of {counted(len(shift.trips), 'passenger')}")


def _as_json(shift: Shift, proof: Proof) -> dict[str, Any]:
    return {
        "shift": shift.name,
        "cleared": proof.cleared,
        "seconds": round(proof.seconds, 3),
        "crashes": proof.crashes,
        "passengers": proof.passengers,
        "cents": proof.cents,
        "problems": [
            {"message": problem.message} | ({"line": problem.line} if problem.line else {})
            for problem in proof.problems
        ],
    }


def _in_words(shift: Shift, proof: Proof) -> str:
    if proof.cleared:
        return (
            f"{shift.name}: cleared in {proof.seconds:.1f} s, "
            f"with {counted(proof.passengers, 'passenger')} and {dollars(proof.cents)}"
        )
    reasons = [
        str(Mistake(file=shift.file, line=p.line, message=p.message)) for p in proof.problems
    ]
    return "\n".join([f"{shift.name}: not cleared", *reasons])
