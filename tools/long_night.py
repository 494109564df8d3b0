"""Flies Long Nights and single levels with the route-follower, to tune them.

python -m tools.long_night levels     failures by level
python -m tools.long_night nights     the share of runs that are finished
python -m tools.long_night fittings   what each fitting is worth
"""

import argparse
from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from components.units import steps
from hovercab.loading.library import Library
from hovercab.night.flights import after, take_up
from hovercab.night.run import (
    LEVELS,
    SHIFTS,
    SPARE_CAB,
    SPARE_PRICE,
    Run,
    begin,
    buy,
    can_buy,
    choose,
    offer_of,
)
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.log import LoggedFlight

LONGEST_FLIGHT = steps(600)
FITTINGS_LEVEL = 5
SHIFTS_LEFT = 4  # after the average purchase


def fly(flight: LoggedFlight, skill: str, seed: int) -> LoggedFlight:
    """To its end, or until the pilot is lost."""
    pilot = Follower(flight.world, flight.player, SKILLS[skill], seed)
    while not (flight.ended or pilot.lost) and flight.steps < LONGEST_FLIGHT:
        flight.step(pilot.controls())
    return flight


def fly_level(
    library: Library, level: int, skill: str, seed: int, fittings: Sequence[str] = ()
) -> LoggedFlight:
    """One shift as a night offers it, with three spare cabs."""
    run = Run(
        id="",
        seed="",
        fittings=tuple(fittings),
        offers=(offer_of(f"level {seed}", level, library),),
    )
    return fly(take_up(choose(run, 0), library).flight, skill, seed)


def fly_night(library: Library, skill: str, seed: int) -> tuple[Run, bool]:
    """It takes any offer, and buys a cab if it has no spare, and then any fittings that it can.

    Returns the run, and whether it ended because the pilot was lost.
    """
    run, dice, lost = begin("", f"night {seed}", library), Random(seed), False
    while not run.is_over:
        fittings = [it for it in run.stock if it != SPARE_CAB]
        for ware in [SPARE_CAB] * (run.savings.spares == 0) + dice.sample(fittings, len(fittings)):
            run = buy(run, ware) if can_buy(run, ware, library) else run
        run = choose(run, dice.randrange(len(run.offers)))
        flight = fly(take_up(run, library).flight, skill, seed)
        run, lost = after(run, flight, library), not flight.ended
    return run, lost


def crashes(flight: LoggedFlight) -> int:
    return sum(event == "Crashed" for _, event in flight.events)


def worth(flight: LoggedFlight) -> float:
    """In dollars: its purse, less the price of a spare cab for each crash."""
    return (flight.savings.cents - SPARE_PRICE * crashes(flight)) / 100


def mean_and_error(values: Iterable[float]) -> str:
    values = list(values)
    error = stdev(values) / sqrt(len(values)) if len(values) > 1 else float("nan")
    return f"{fmean(values):.1f} ± {error:.1f}"


def measure_levels(library: Library, skills: list[str], seeds: range, levels: list[int]) -> None:
    print("level", *(f"{it}: crashes a flight, not cleared" for it in skills), sep=" | ")
    for level in levels:
        cells = []
        for skill in skills:
            flights = [fly_level(library, level, skill, seed) for seed in seeds]
            failed = sum(it.phase != "cleared" for it in flights)
            cells.append(f"{mean_and_error(map(crashes, flights))}, {failed}/{len(seeds)}")
        print(level, *cells, sep=" | ", flush=True)


def measure_nights(library: Library, skills: list[str], seeds: range) -> None:
    for skill in skills:
        finished = 0
        for seed in seeds:
            run, lost = fly_night(library, skill, seed)
            finished += run.cleared == SHIFTS
            each = " ".join(
                f"{LEVELS[n] + it.choice}:{it.crashes}" for n, it in enumerate(run.stages)
            )
            figures = f"{run.cleared} cleared, ${run.takings // 100}, level:crashes {each}"
            print(f"  night {seed}: {figures}" + ", and lost its way" * lost, flush=True)
        print(f"{skill}: {finished}/{len(seeds)} finished")


def measure_fittings(library: Library, skill: str, seeds: range, names: list[str]) -> None:
    """Each is flown on the same shifts as a cab that has only what it needs."""
    flown: dict[tuple[str, ...], list[float]] = {}

    def worths(name: str) -> list[float]:
        owned: tuple[str, ...] = ()
        while name:
            owned, name = (*owned, name), library.fittings[name].fields.needs
        if owned not in flown:
            flown[owned] = [
                worth(fly_level(library, FITTINGS_LEVEL, skill, it, owned)) for it in seeds
            ]
        return flown[owned]

    print(f"fitting | price | worth in {SHIFTS_LEFT} shifts | on how many shifts it gained")
    for name in names:
        fields = library.fittings[name].fields
        gains = [a - b for a, b in zip(worths(name), worths(fields.needs), strict=True)]
        total = mean_and_error(SHIFTS_LEFT * it for it in gains)
        print(
            name,
            fields.price // 100,
            total,
            f"{sum(it > 0 for it in gains)}/{len(gains)}",
            sep=" | ",
            flush=True,
        )


def main() -> None:
    library = Library()
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=("levels", "nights", "fittings"))
    parser.add_argument("--runs", type=int, default=50, help="for each figure (default: 50)")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument(
        "--skill", choices=SKILLS, action="append", help="(default: each; regular for fittings)"
    )
    parser.add_argument(
        "--level", type=int, choices=range(1, 11), action="append", help="(default: each)"
    )
    parser.add_argument(
        "--fitting",
        choices=library.fittings,
        metavar="NAME",
        action="append",
        help="(default: each)",
    )
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    seeds = range(options.first_seed, options.first_seed + options.runs)
    if options.what == "levels":
        measure_levels(library, options.skill or [*SKILLS], seeds, options.level or [*range(1, 11)])
    elif options.what == "nights":
        measure_nights(library, options.skill or [*SKILLS], seeds)
    else:
        for skill in options.skill or ["regular"]:
            measure_fittings(library, skill, seeds, options.fitting or [*library.fittings])
    print(f"{process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
