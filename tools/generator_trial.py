"""Try many generated shifts: each is loaded and checked, and perhaps proved or flown."""

import argparse
import sys
from collections import defaultdict
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from components.units import STEP
from hovercab.generator.shifts import generate
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.kits import LEVELS
from hovercab.loading.library import Library
from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.follower.skills import SKILLS
from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight
from hovercab.play.warnings import warnings_about
from tools.difficulty import Outcome, fly

_library = cache(Library)


class Trial(NamedTuple):
    """What came of one shift."""

    level: int
    seconds: float  # of processor time, to generate it
    faults: list[str]
    flights: dict[str, Outcome]  # by skill


def trial(options: argparse.Namespace, seed: int) -> Trial:
    level, start = LEVELS[seed % len(LEVELS)], process_time()
    made = generate(str(seed), level, _library())
    seconds, text, flights = process_time() - start, made.text, {}
    if options.craft:
        text += f"craft {options.craft}\n"
    if options.keep:
        (options.keep / f"{seed}.txt").write_text(text, encoding="utf-8")
    try:
        shift = read_shift(text, _library(), f"{seed}.txt")
        faults = [*map(str, warnings_about(Flight(shift)))]
        if options.prove and not (proof := prove(shift)).cleared:
            faults += [it.message for it in proof.problems] or ["not proved"]
        flights = {skill: fly(shift, SKILLS[skill], seed) for skill in options.skill}
    except ContentError as error:
        faults = [str(error)]
    notes = faults or ["proved"] * options.prove
    for skill, it in flights.items():
        end = f"{'cleared' if it.cleared else 'gave up'} after {it.steps * STEP:.0f} s"
        notes = [*notes, f"{skill} {end}", *(f"{c.cause} at {c.x} {c.y}" for c in it.crashes)]
    if notes:
        what = f"--seed {seed} --level {level} ({', '.join([made.place, *made.tricks])})"
        print(f"{what}: {'; '.join(notes)}", flush=True)
    return Trial(level, seconds, faults, flights)


def cell(flights: list[Outcome]) -> str:
    """Flights with no crash / flights cleared, crashes in each, and the median time of a clear."""
    times = [it.steps * STEP for it in flights if it.cleared]
    clean = sum(it.cleared and not it.crashes for it in flights)
    crashes = fmean(len(it.crashes) for it in flights)
    return f"{clean}/{len(times)}, {crashes:.1f}, {median(times or [0]):.0f} s"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="seed N has level N %% 10 + 1")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--prove", action="store_true", help="let the planner fly each")
    parser.add_argument(
        "--skill", choices=SKILLS, action="append", default=[], help="let the follower fly each"
    )
    parser.add_argument("--craft", help="fly this blueprint, such as `bus`")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write the shifts there")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if options.count < 1 or options.jobs < 1:
        parser.error("--count and --jobs must be 1 or more")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    with Pool(options.jobs) as pool:
        seeds = range(options.first_seed, options.first_seed + options.count)
        trials = pool.map(partial(trial, options), seeds, chunksize=1)

    flown = defaultdict[int, list[Trial]](list)
    for it in trials:
        flown[it.level] += [it] if it.flights else []
    if options.skill:
        print("| Level | Shifts |", " | ".join(options.skill), "|")
        for level, its in sorted(it for it in flown.items() if it[1]):
            cells = [cell([it.flights[skill] for it in its]) for skill in options.skill]
            print(f"| {level} | {len(its)} |", " | ".join(cells), "|")
    good, times = sum(not it.faults for it in trials), [it.seconds for it in trials]
    print(f"{good} of {len(trials)} load with no warning{' and are proved' * options.prove}.")
    print(f"Generating takes {median(times):.2f} s, and at most {max(times):.2f} s.")
    return int(good < len(trials))


if __name__ == "__main__":
    sys.exit(main())
