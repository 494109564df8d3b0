"""Tries the planner, steady and as the ace, on the shipped, awkward and generated shifts."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from time import process_time

from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.proof import Proof, prove, shipped_proof
from tools.random_shifts import random_shift

AWKWARD = Path(__file__).parents[1] / "tests" / "awkward"


def try_all(title: str, shifts: Iterable[tuple[Shift, Proof | None]], budget: float | None) -> bool:
    """Whether all are cleared. Each comes with its shipped flight, if it has one."""
    costs, shares, cleared = [], [], 0
    for shift, shipped in shifts:
        start = process_time()
        proof = prove(shift, budget=budget, races=None if budget else 0)
        costs.append(process_time() - start)
        cleared += proof.cleared
        result = f"{proof.seconds:.2f} s" if proof.cleared else proof.problems[0].message
        print(f"  {shift.name}: {result}, after {costs[-1]:.1f} s of computing", flush=True)
        if shipped and proof.cleared:
            shares.append(proof.seconds / shipped.seconds)
    if costs:
        print(f"{title}: {cleared} of {len(costs)} cleared; computing took {_range(costs)} s")
    if shares:
        print(f"{title}: the flights take {_range(shares)} of the shipped ones' time")
    return cleared == len(costs)


def _range(values: list[float]) -> str:
    return f"{min(values):.2f} to {max(values):.2f} (median {median(values):.2f})"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=30, help="of generated shifts")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--budget", type=float, help="let the ace fly the shipped shifts instead")
    arguments, registry = parser.parse_args(), ModRegistry()
    results = []
    for title, campaign in (
        ("City Shifts", registry.base),
        ("Odd Jobs", registry.locate("the-vault")[0]),
    ):
        shifts = map(campaign.library.load, campaign.shifts)
        pairs = [(shift, shipped_proof(campaign, shift)) for shift in shifts]
        results.append(try_all(title, pairs, arguments.budget))
    library = registry.base.library
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.count)
    others = {
        "Awkward": map(library.load, sorted(AWKWARD.glob("*.txt"))),
        "Generated": (read_shift(random_shift(seed), library) for seed in seeds),
    }
    for title, more in () if arguments.budget else others.items():
        results.append(try_all(title, ((shift, None) for shift in more), None))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
