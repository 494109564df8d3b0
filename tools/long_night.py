"""Flies Long Nights and single levels with the route-follower, to tune them.

python -m tools.long_night levels     failures by level
python -m tools.long_night nights     the share of runs that are finished
python -m tools.long_night fittings   what each fitting is worth

Each result goes to standard error as it comes, and the table to standard output.
"""

import argparse
import gc
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import product
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from components.events import Crashed
from components.units import STEP, steps
from hovercab.loading.fittings import fitted
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.night.flights import after, take_up
from hovercab.night.run import SHIFTS, SPARE_CAB, SPARE_PRICE, begin, buy, can_buy, choose, offer_of
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Savings
from hovercab.play.log import LoggedFlight

T = TypeVar("T")
R = TypeVar("R")

LONGEST_FLIGHT = steps(600)
SHIFTS_LEFT = 4  # after the average purchase
TRIALS = {"calm": ("expert", 3), "rough": ("novice", 8)}  # skill and level

_library = cache(Library)


class Flown(NamedTuple):
    """What came of one flight."""

    cleared: bool
    lost: bool  # the pilot got nowhere
    crashes: tuple[str, ...]  # their causes
    seconds: int
    cents: int  # in the purse


def fly(flight: LoggedFlight, skill: str, seed: int) -> Flown:
    """To its end, or until the pilot is lost."""
    pilot, causes = Follower(flight.world, flight.player, SKILLS[skill], seed), list[str]()
    while not (flight.ended or pilot.lost) and flight.steps < LONGEST_FLIGHT:
        if events := flight.step(pilot.controls()):
            causes += [it.cause for it in events if isinstance(it, Crashed)]
    seconds, cents = round(flight.steps * STEP), round(flight.savings.cents)
    return Flown(flight.phase == "cleared", not flight.ended, tuple(causes), seconds, cents)


def shift_for(level: int, seed: int) -> Shift:
    """As a night offers it."""
    return read_shift(offer_of(f"level {seed}", level, _library()).text, _library())


def fly_level(skills: Sequence[str], job: tuple[int, int]) -> list[Flown]:
    """With one cab, so a crash ends it."""
    seed, level = job
    shift = shift_for(level, seed)
    return [fly(LoggedFlight(shift, Savings(spares=0)), skill, seed) for skill in skills]


def fly_fittings(job: tuple[int, str, tuple[str, ...]]) -> dict[str, Flown]:
    """One shift of a trial with each fitting, and with only what each needs."""
    seed, trial, names = job
    (skill, level), known = TRIALS[trial], _library().fittings
    shift, flown = shift_for(level, seed), {}
    for name in dict.fromkeys([*(known[it].fields.needs for it in names), *names]):
        craft = fitted(shift, [known[it] for it in with_its_needs(name)], _library())
        flown[name] = fly(LoggedFlight(craft), skill, seed)
    return flown


def with_its_needs(name: str) -> list[str]:
    return [name, *with_its_needs(_library().fittings[name].fields.needs)] if name else []


def fly_night(job: tuple[int, str]) -> list[Flown]:
    """It takes any offer, and buys a cab if it has no spare, and then any fittings that it can."""
    (seed, skill), library, flights = job, _library(), []
    run, dice = begin("", f"night {seed}", library), Random(seed)
    while not run.is_over:
        fittings = [it for it in run.stock if it != SPARE_CAB]
        for ware in [SPARE_CAB] * (run.savings.spares == 0) + dice.sample(fittings, len(fittings)):
            run = buy(run, ware) if can_buy(run, ware, library) else run
        run = choose(run, dice.randrange(len(run.offers)))
        flights.append(fly(flight := take_up(run, library).flight, skill, seed))
        run = after(run, flight, library)
    return flights


def each(work: Callable[[T], R], jobs: Iterable[T], processes: int) -> dict[T, R]:
    results, jobs = {}, list(jobs)
    with Pool(processes, gc.set_threshold, (50_000,)) as pool:
        for job, result in zip(jobs, pool.imap(work, jobs), strict=True):
            results[job] = result
            print((job, result), file=sys.stderr, flush=True)
    return results


def mean_and_error(values: Iterable[float]) -> str:
    values = list(values)
    error = stdev(values) / sqrt(len(values)) if len(values) > 1 else float("nan")
    return f"{fmean(values):.0f} ± {error:.0f}"


def measure_levels(skills: list[str], seeds: range, levels: list[int], processes: int) -> None:
    flown = each(partial(fly_level, skills), product(seeds, levels), processes)
    print(f"Of {len(seeds)} flights, those that failed (in brackets, by getting lost)")
    print("level", *skills, sep=" | ")
    for level in levels:
        cells = (
            f"{sum(not it.cleared for it in its)} ({sum(it.lost for it in its)})"
            for its in zip(*(flown[seed, level] for seed in seeds), strict=True)
        )
        print(level, *cells, sep=" | ")


def measure_nights(skills: list[str], seeds: range, processes: int) -> None:
    flown = each(fly_night, product(seeds, skills), processes)
    for skill in skills:
        nights = [flown[seed, skill] for seed in seeds]
        cleared = [sum(it.cleared for it in night) for night in nights]
        print(f"{skill}: {cleared.count(SHIFTS)} of {len(seeds)} finished;", end=" ")
        print(f"{sum(night[-1].lost for night in nights)} ended with the pilot lost")
        print("nights by shifts cleared, from 0:", *map(cleared.count, range(SHIFTS + 1)))


def measure_fittings(trials: list[str], names: tuple[str, ...], seeds: range, jobs: int) -> None:
    flown = each(fly_fittings, product(seeds, trials, [names]), jobs)
    print(
        f"trial | fitting | price | worth in {SHIFTS_LEFT} shifts | of that, the gain in the purse"
    )
    for trial, name in product(trials, names):
        fields = _library().fittings[name].fields
        shifts = [flown[seed, trial, names] for seed in seeds]
        saved = [len(it[fields.needs].crashes) - len(it[name].crashes) for it in shifts]
        gains = [it[name].cents - it[fields.needs].cents for it in shifts]
        worths = (
            SHIFTS_LEFT * (a + SPARE_PRICE * b) / 100 for a, b in zip(gains, saved, strict=True)
        )
        purse = mean_and_error(SHIFTS_LEFT * it / 100 for it in gains)
        cells = fields.price // 100, mean_and_error(worths), purse
        print(trial, name, *cells, sep=" | ")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=("levels", "nights", "fittings"))
    parser.add_argument("--runs", type=int, default=50, help="for each figure (default: 50)")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--skill", choices=SKILLS, action="append", help="(default: each)")
    parser.add_argument(
        "--level", type=int, choices=range(1, 11), action="append", help="(default: each)"
    )
    parser.add_argument("--trial", choices=TRIALS, action="append", help="(default: each)")
    fittings = _library().fittings
    parser.add_argument(
        "--fitting", choices=fittings, metavar="NAME", nargs="+", help="(default: each)"
    )
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if options.runs < 1 or options.jobs < 1:
        parser.error("--runs and --jobs must be 1 or more")
    seeds = range(options.first_seed, options.first_seed + options.runs)
    skills = options.skill or [*SKILLS]
    if options.what == "levels":
        measure_levels(skills, seeds, options.level or [*range(1, 11)], options.jobs)
    elif options.what == "nights":
        measure_nights(skills, seeds, options.jobs)
    else:
        names = tuple(options.fitting or fittings)
        measure_fittings(options.trial or [*TRIALS], names, seeds, options.jobs)


if __name__ == "__main__":
    main()
