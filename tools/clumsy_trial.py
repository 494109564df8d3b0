"""Let the clumsy pilot fly shifts many times, and print the table of docs/difficulty.md."""

import argparse
from statistics import median

from components.units import STEP
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.shelf import Shelf
from hovercab.play.medals import medal_for
from hovercab.replay.file import load_replay
from tools.clumsy.trial import Outcome, outcomes

COLUMNS = ("Shift", "No crash", "Cleared", "Crashes a flight", "Median", "Best", "Ace", "Medal")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shifts", nargs="*", help="files, names or numbers (default: all)")
    parser.add_argument("--seeds", type=int, default=50, help="flights of each shift")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--crashes", action="store_true", help="also list where it crashed")
    options, shelf = parser.parse_args(), Shelf()
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    try:
        found = [shelf.locate(name) for name in options.shifts or map(str, shelf.base.shifts)]
        shifts = [campaign.library.load(path) for campaign, path in found]
        ghosts = [campaign.shipped_replay(path) for campaign, path in found]
        aces = [load_replay(ghost).result.steps if ghost else None for ghost in ghosts]
    except ContentError as error:
        raise SystemExit(str(error)) from None

    print(f"{_row(*COLUMNS)}\n{'|---' * len(COLUMNS)}|")
    for shift, aces_steps in zip(shifts, aces, strict=True):
        flights = list(outcomes(shift, seeds))
        print(_row(shift.name, *_rates(flights), *_times(flights, aces_steps)), flush=True)
        if options.crashes:
            for crash in sorted(crash for flight in flights for crash in flight.crashes):
                print(f"    {crash.cause} at ({crash.x}, {crash.y})")


def _rates(flights: list[Outcome]) -> tuple[str, ...]:
    return (
        str(sum(flight.cleared and not flight.crashes for flight in flights)),
        str(sum(flight.cleared for flight in flights)),
        f"{sum(len(flight.crashes) for flight in flights) / len(flights):.1f}",
    )


def _times(flights: list[Outcome], aces_steps: int | None) -> tuple[str, ...]:
    times = [flight.steps for flight in flights if flight.cleared]
    usual = median(times) if times else None
    best = min(times, default=None)
    medal = medal_for(best, aces_steps) if best and aces_steps else None
    seconds = (f"{steps * STEP:.0f} s" if steps else "–" for steps in (usual, best, aces_steps))
    return (*seconds, medal or "–")


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
