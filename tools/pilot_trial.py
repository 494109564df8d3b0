"""Tries the steady pilot on the campaign, the awkward shifts and generated ones."""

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


def try_all(title: str, shifts: Iterable[Shift]) -> bool:
    costs, cleared = [], 0
    for shift in shifts:
        start = process_time()
        proof = prove(shift)
        costs.append((process_time() - start, shift.name))
        cleared += proof.cleared
        for problem in proof.problems:
            print(f"  {shift.name}: {problem.message}", flush=True)
    most, dearest = max(costs)
    print(
        f"{title}: {cleared} of {len(costs)} cleared; computing took "
        f"{median(cost for cost, _ in costs):.1f} s at the median, "
        f"{most:.1f} s at most ({dearest})",
        flush=True,
    )
    return cleared == len(costs)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="of generated shifts")
    parser.add_argument("--first-seed", type=int, default=0)
    arguments, campaign = parser.parse_args(), Shelf().base
    library = campaign.library
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.count)
    groups = {
        "campaign": map(library.load, campaign.shifts),
        "awkward": map(library.load, sorted(AWKWARD.glob("*.txt"))),
        "generated": (read_shift(random_shift(seed), library) for seed in seeds),
    }
    results = [try_all(title, shifts) for title, shifts in groups.items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
