"""Tries the planner, steady and as the ace, on the shipped, awkward and generated shifts."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from time import process_time

from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.proof import prove
from tools.random_shifts import random_shift

AWKWARD = Path(__file__).parents[1] / "tests" / "awkward"


def try_all(title: str, shifts: Iterable[Shift], runs: int) -> bool:
    """Whether the steady pilot clears them all, and the ace is quicker on each."""
    steady_costs = []
    ace_costs = []
    shares = []
    cleared = 0
    for number, shift in enumerate(shifts, start=1):
        print(f"{title} {number}", end="\r", file=sys.stderr, flush=True)
        start = process_time()
        proof = prove(shift)
        steady_costs.append((process_time() - start, shift.name))
        cleared += proof.cleared
        for problem in proof.problems:
            print(f"  {shift.name}: {problem.message}", flush=True)
        if proof.cleared and runs:
            start = process_time()
            shares.append(prove(shift, races=runs).seconds / proof.seconds)
            ace_costs.append((process_time() - start, shift.name))
            if shares[-1] >= 1:
                print(f"  {shift.name}: the ace is no quicker", flush=True)
    print(f"{title}: {cleared} of {len(steady_costs)} cleared; {_computing(steady_costs)}")
    if ace_costs:
        print(
            f"{title}: the ace is quicker on {sum(share < 1 for share in shares)}, with "
            f"{median(shares):.2f} of the time at the median, from {min(shares):.2f} to "
            f"{max(shares):.3f}; {_computing(ace_costs)}",
            flush=True,
        )
    return cleared == len(steady_costs) and all(share < 1 for share in shares)


def _computing(costs: list[tuple[float, str]]) -> str:
    most, dearest = max(costs, default=(0, "none"))
    middle = median([cost for cost, _ in costs] or [0])
    return f"computing took {middle:.1f} s at the median, {most:.1f} s at most ({dearest})"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="of generated shifts")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--runs", type=int, default=1, help="of the ace through each shift")
    arguments, shelf = parser.parse_args(), Shelf()
    campaign, (odd_jobs, _) = shelf.base, shelf.locate("the-vault")
    library = campaign.library
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.count)
    groups = {
        "campaign": map(library.load, campaign.shifts),
        "odd jobs": map(odd_jobs.library.load, odd_jobs.shifts),
        "awkward": map(library.load, sorted(AWKWARD.glob("*.txt"))),
        "generated": (read_shift(random_shift(seed), library) for seed in seeds),
    }
    results = [try_all(title, shifts, arguments.runs) for title, shifts in groups.items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
