"""Measure how hard shifts are: the route-follower flies each many times, at each skill."""

import argparse
import gc
from statistics import fmean, median_low
from time import thread_time
from typing import NamedTuple

from components.events import Crashed
from components.flight import Body
from components.units import STEP, steps
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS, Skill
from hovercab.play.flight import Flight
from hovercab.play.medals import medal_for, medal_for_cents
from hovercab.replay.file import load_replay
from systems.shared.boxes import centre

LONGEST_FLIGHT = steps(900)


class Crash(NamedTuple):
    """Why a craft was wrecked, and where its middle was."""

    cause: str
    x: int
    y: int


class Outcome(NamedTuple):
    """What came of one flight."""

    cleared: bool  # within the spare cabs of a new career
    steps: int
    cents: float
    crashes: list[Crash]
    thinking: tuple[float, float]  # the pilot's processor seconds a step: the mean, and the most


def fly(shift: Shift, skill: Skill, seed: int) -> Outcome:
    flight, crashes, spent = Flight(shift), [], []
    pilot = Follower(flight.world, flight.player, skill, seed)
    while not (flight.ended or pilot.lost) and flight.steps < LONGEST_FLIGHT:
        start, controls = thread_time(), pilot.controls()
        spent.append(thread_time() - start)
        for event in flight.step(controls):
            if isinstance(event, Crashed):
                x, y = centre(flight.world.get(event.craft, Body))
                crashes.append(Crash(event.cause, round(x), round(y)))
    cleared, thinking = flight.phase == "cleared", (fmean(spent), max(spent))
    return Outcome(cleared, flight.steps, flight.savings.cents, crashes, thinking)


def rush_summary(flights: list[Outcome], aces_cents: float) -> str:
    """The least, median and greatest share of the ace's purse, and the median's medal."""
    purses = [flight.cents for flight in flights]
    shares = (f"{100 * pick(purses) / aces_cents:.0f}" for pick in (min, median_low, max))
    medal = medal_for_cents(round(median_low(purses)), round(aces_cents))
    return f"{'–'.join(shares)} % {medal or ''}".strip()


def summary(flights: list[Outcome], aces_steps: int | None) -> str:
    """Flights with no crash / flights cleared, and their median time with its medal."""
    times = [flight.steps for flight in flights if flight.cleared]
    counts = f"{sum(flight.cleared and not flight.crashes for flight in flights)}/{len(times)}"
    if not times:
        return counts
    usual = median_low(times)
    medal = medal_for(usual, aces_steps) if aces_steps else None
    return f"{counts}, {usual * STEP:.0f} s {medal or ''}".strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shifts", nargs="*", help="shifts or mods (default: the first campaign)")
    parser.add_argument("--skill", choices=SKILLS, action="append", help="(default: each)")
    parser.add_argument("--flights", type=int, default=10, help="of each shift, at each skill")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--crashes", action="store_true", help="also list where it crashed")
    parser.add_argument("--trust", action="store_true", help="run a mod's Python")
    options = parser.parse_args()
    if options.flights < 1:
        parser.error("--flights must be 1 or more")
    registry, skills = ModRegistry(trust=options.trust), options.skill or list(SKILLS)
    seeds = range(options.first_seed, options.first_seed + options.flights)
    found = [*map(registry.locate_all, options.shifts)] or [(registry.base, registry.base.shifts)]

    print("| Shift |", " | ".join(map(str.title, skills)), "|\n|---" + "|---" * len(skills) + "|")
    thinking: list[tuple[float, float]] = []
    gc.disable()  # its pauses are not the pilot's
    for campaign, path in ((campaign, path) for campaign, paths in found for path in paths):
        shift, ghost = campaign.library.load(path), campaign.shipped_replay(path)
        aces = load_replay(ghost).result if ghost else None
        flown = [[fly(shift, SKILLS[skill], seed) for seed in seeds] for skill in skills]
        thinking += [flight.thinking for flights in flown for flight in flights]
        gc.collect()
        cells = [
            rush_summary(it, aces.cents)
            if aces and shift.rush
            else summary(it, aces.steps if aces else None)
            for it in flown
        ]
        print("|", " | ".join([shift.name, *cells]), "|", flush=True)
        if options.crashes:
            for skill, flights in zip(skills, flown, strict=True):
                for crash in sorted(crash for flight in flights for crash in flight.crashes):
                    print(f"    {skill}: {crash.cause} at ({crash.x}, {crash.y})")
    gc.enable()
    means, most = zip(*thinking, strict=True)
    print(
        f"\nThe pilot takes {fmean(means) * 1e3:.3f} ms a step, and at most {max(most) * 1e3:.1f}."
    )


if __name__ == "__main__":
    try:
        main()
    except ContentError as error:
        raise SystemExit(str(error)) from None
