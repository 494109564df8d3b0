"""Let a pilot fly shifts, to show that they can be flown."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hovercab.cli.shared.arguments import SHIFT_HELP, add_match_arguments, match_asked
from hovercab.cli.shared.files import KEY_SCRIPT, REPLAY, has_content, reserve, write_output
from hovercab.cli.shared.mods import all_campaigns, registry_of
from hovercab.cli.shared.output import counted, dollars, show_progress
from hovercab.cli.shared.status import (
    FAILED,
    FINE,
    OUR_FAULT,
    UNUSABLE,
    CommandError,
    JsonReport,
    apologize,
)
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, printable
from hovercab.loading.key_scripts import write_key_script
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.budget import BUDGET_SECONDS
from hovercab.replay.file import packed
from hovercab.replay.recording import record

if TYPE_CHECKING:  # the title does not wait for the pilots to be imported
    from hovercab.pilot.proof import Progress, Proof

NAME = "prove"
LONGEST_BUDGET = 86_400

Loaded = tuple[list[tuple[Campaign, Shift]], dict[str, ContentError]]  # and what was not, by name


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "shifts", metavar="SHIFT", nargs="*", help=f"{SHIFT_HELP}; or a mod (default: all)"
    )
    parser.add_argument(
        "--pilot",
        choices=["steady", "ace"],
        help="who flies (default: a shipped replay, else the first that finds a way)",
    )
    parser.add_argument(
        "--budget",
        metavar="SECONDS",
        type=_seconds,
        default=BUDGET_SECONDS,
        help="how long the ace may search, for each shift (default: %(default)g)",
    )
    add_match_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.add_argument("--keys-out", metavar="FILE", type=Path, help="write the key script")
    parser.add_argument("--record", metavar="FILE", type=Path, help="keep it as a replay")


def run(arguments: Namespace) -> int | JsonReport:
    """Whatever goes wrong with one shift, the others are still proved."""
    registry = registry_of(arguments)
    shifts, unusable = _load_all(arguments.shifts, registry)
    if unusable and not shifts:
        raise CommandError("\n".join(map(str, unusable.values())))
    if arguments.keys_out or arguments.record:
        if len(shifts) != 1 or unusable:
            option = "--keys-out" if arguments.keys_out else "--record"
            raise CommandError(f"{option} writes one flight: name exactly one shift")
        [(campaign, shift)] = shifts
        if arguments.keys_out and len(match_asked(arguments, shift, shift.cabs).seats) > 1:
            raise CommandError("--keys-out writes one player's keys: for several, use --record")
        outputs = (arguments.keys_out, KEY_SCRIPT), (arguments.record, REPLAY)
        reserve(*outputs, inputs=[shift.file], mods=campaign.library.mods)

    if not shifts:
        shifts, unusable = _installed(registry)

    for _, shift in shifts:
        match_asked(arguments, shift, shift.cabs)  # a mistake in the options is told at once
    results = [_unproved(name, error) for name, error in unusable.items()]
    for campaign, shift in shifts:
        try:
            proof = _proof(campaign, shift, arguments)
        except Exception as error:
            results.append(_unproved(shift.name, error))
            continue
        finally:
            show_progress("")
        results.append(JsonReport(_as_json(shift, proof), FINE if proof.cleared else FAILED))
        _write(campaign, shift, proof, arguments)
        if not arguments.json:
            print(campaign.library.shown(_in_words(shift, proof)), flush=True)
    status = max(result.status for result in results)
    return JsonReport([result.data for result in results], status) if arguments.json else status


def _unproved(name: str, error: Exception) -> JsonReport:
    """Tell of a shift that could not be read or flown."""
    show_progress("")
    print(printable(f"{name}: not proved"), file=sys.stderr)
    if isinstance(error, ContentError):
        print(error, file=sys.stderr)
        status, messages = UNUSABLE, list(map(str, error.mistakes))
    else:
        apologize(error)
        status, messages = OUR_FAULT, [f"the pilot failed with {type(error).__name__}: {error}"]
    nothing = dict.fromkeys(("seconds", "crashes", "passengers", "cents"), 0)
    problems = [{"message": message} for message in messages]
    return JsonReport({"shift": name, "cleared": False, **nothing, "problems": problems}, status)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text.replace(",", "."))) <= LONGEST_BUDGET:
            return seconds
    raise ArgumentTypeError(f"give a number of seconds, above 0 and up to {LONGEST_BUDGET}")


def _proof(campaign: Campaign, shift: Shift, arguments: Namespace) -> Proof:
    from hovercab.pilot.proof import prove, shipped_proof
    from hovercab.pilot.team.proof import prove_several

    tell, match = partial(_progress, shift), match_asked(arguments, shift, shift.cabs)
    if len(match.seats) > 1:
        shipped = None if arguments.pilot else shipped_proof(campaign, shift, match)
        budget = None if arguments.pilot == "steady" else arguments.budget
        return shipped or prove_several(shift, match, tell, budget=budget)
    if arguments.pilot == "steady":
        return prove(shift, tell)
    if arguments.pilot is None and (shipped := shipped_proof(campaign, shift)):
        return shipped
    return prove(shift, tell, budget=arguments.budget, races=None if arguments.pilot else 0)


def _write(campaign: Campaign, shift: Shift, proof: Proof, arguments: Namespace) -> None:
    outputs: list[tuple[Path | None, Callable[[], bytes]]] = [
        (arguments.keys_out, lambda: write_key_script(proof.controls).encode()),
        (
            arguments.record,
            lambda: packed(
                record(campaign, shift, proof.controls, *proof.others, match=proof.match)
            ),
        ),
    ]
    for path, data in outputs:
        if path and not proof.controls:
            print(f"{path}: not written, as there was no flight", file=sys.stderr)
        elif path and not proof.cleared and has_content(path):
            print(f"{path}: it stays as it is, as the shift was not cleared", file=sys.stderr)
        elif path:
            write_output(path, data())


def _load_all(wanted: Iterable[str], registry: ModRegistry) -> Loaded:
    shifts, unusable = [], {}
    for name in wanted:
        try:
            campaign, paths = registry.locate_all(name)
            campaign.library.code.insist()
            shifts += [(campaign, campaign.library.load(path)) for path in paths]
        except ContentError as error:
            unusable[name] = error
    return shifts, unusable


def _installed(registry: ModRegistry) -> Loaded:
    shifts, unusable = [], {}
    for listed in all_campaigns(registry):
        try:
            campaign = registry.to_fly(listed)
            campaign.library.code.insist()
            shifts += [(campaign, campaign.library.load(path)) for path in campaign.shifts]
        except ContentError as error:
            if registry.trust:
                unusable[listed.name] = error
            else:
                print(f"{error}; its shifts are left out", file=sys.stderr)
    return shifts, unusable


def _progress(shift: Shift, now: Progress) -> None:
    best = f"{now.best:.2f} s so far, " if now.best else ""
    riders = f"{now.paid} of {counted(len(shift.trips), 'passenger')}"
    riders = counted(now.paid, "passenger") if shift.rush else riders
    left = f", {now.seconds_left:.0f} s left" if now.seconds_left <= LONGEST_BUDGET else ""
    show_progress(f"proving {shift.name[:20]}: {best}{riders}{left}")


def _as_json(shift: Shift, proof: Proof) -> dict[str, Any]:
    return {
        "shift": shift.name,
        "cleared": proof.cleared,
        "seconds": round(proof.seconds, 3),
        "crashes": proof.crashes,
        "passengers": proof.passengers,
        "cents": proof.cents,
        **({"players": len(proof.match.seats), "way": proof.match.way} if proof.others else {}),
        "problems": [
            {"message": problem.message} | ({"line": problem.line} if problem.line else {})
            for problem in proof.problems
        ],
    }


def _in_words(shift: Shift, proof: Proof) -> str:
    if proof.cleared:
        by = f" by {len(proof.match.seats)} players" if proof.others else ""
        return (
            f"{shift.name}: cleared{by} in {proof.seconds:.2f} s, "
            f"with {counted(proof.passengers, 'passenger')} and {dollars(proof.cents)}"
        )
    return "\n".join([f"{shift.name}: not cleared", *map(str, proof.problems)])
