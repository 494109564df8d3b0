"""Lets the ace fly campaigns, and ships its flights as their replays/<stem>.replay."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from hovercab.cli.shared.files import REPLAY, reserve, write_output
from hovercab.cli.shared.status import CommandError
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.budget import BUDGET_SECONDS
from hovercab.pilot.proof import prove, shipped_proof
from hovercab.pilot.team.proof import prove_several
from hovercab.play.match import match_of
from hovercab.replay.file import packed
from hovercab.replay.recording import record


def ship(campaign: Campaign, path: Path, budget: float) -> bool:
    """A shipped flight that still clears the shift stays, unless the new one is better."""
    shift = campaign.library.load(path)
    replay = campaign.library.mods[0].folder / "replays" / f"{path.stem}.replay"
    reserve((replay, REPLAY), mods=campaign.library.mods)
    match = match_of(shift.cabs, shift.way)
    old, new = shipped_proof(campaign, shift, match), None
    if budget and shift.cabs > 1:
        new = prove_several(shift, match, budget=budget)
    elif budget:
        new = prove(shift, budget=budget, races=None)
    flights = [proof for proof in (old, new) if proof and proof.cleared]
    if not flights:
        reasons = [problem.message for problem in new.problems] if new else []
        print(f"{path.stem}: not cleared", *reasons, sep="; ")
        return False
    best = min(flights, key=lambda proof: -proof.cents if shift.rush else proof.seconds)
    # Even an old flight is recorded anew, since a replay holds its shift and its blueprints.
    write_output(
        replay, packed(record(campaign, shift, best.controls, *best.others, match=best.match))
    )
    print(f"{path.stem}: {best.seconds:.2f} s, {'kept' if best is old else 'new'}", flush=True)
    return True


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("stems", nargs="*", metavar="STEM", help="of shifts (default: all)")
    parser.add_argument("--mod", type=Path, help="its folder (default: the first campaign)")
    parser.add_argument("--trust", action="store_true", help="run the mod's Python")
    parser.add_argument(
        "--budget", type=float, default=BUDGET_SECONDS, help="seconds a shift; 0 only records anew"
    )
    arguments = parser.parse_args()
    registry = ModRegistry([arguments.mod] if arguments.mod else [], trust=arguments.trust)
    campaign = registry.named[0].campaign if arguments.mod else registry.base
    paths = [path for path in campaign.shifts if path.stem in (arguments.stems or [path.stem])]
    if unknown := set(arguments.stems) - {path.stem for path in paths}:
        parser.error(f"the campaign has no shift {', '.join(sorted(unknown))}")
    if campaign.library.mods[0].source.is_file():
        parser.error("a ghost cannot be written into a ZIP: unpack it")
    try:
        results = [ship(campaign, path, arguments.budget) for path in paths]
    except CommandError as error:
        parser.error(str(error))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
