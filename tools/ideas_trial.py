"""Shows that the idea of each shift in the second campaign matters, by taking its part out.

Without a part that helps, the pilots must find no way. Flights that were planned without a hazard
must fail once it is back.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from time import process_time

from msgspec.structs import replace

from components.airframes import Tilt, Wings
from components.base import Component
from components.bosses import Boss
from components.hazards import Deadly
from components.loads import Tow
from components.machines import Field, Portal, Pusher, Stompable, Switch
from components.places import Lock
from components.spawners import Spawner
from components.travellers import Bird, Ferry, Patrol
from components.units import STEP
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift, Spawn
from hovercab.pilot.ace.pilot import prove_by_ace
from hovercab.pilot.explorer.pilot import explore
from hovercab.play.flight import Flight
from hovercab.play.report import fly

BUDGET_SECONDS = 20.0
FLIGHTS = 5  # planned without each hazard
GOES_WITH_IT = (Deadly, Stompable, Lock)  # what is left of a thing is harmless, and holds no gate

Verdict = tuple[bool, str]


def without(shift: Shift, part: type[Component]) -> Shift:
    def stripped(blueprint: Blueprint) -> Blueprint:
        gone = (part, *GOES_WITH_IT) if blueprint.find(part) else ()
        return replace(blueprint, parts=tuple(p for p in blueprint.parts if type(p) not in gone))

    def tamed(spawn: Spawn) -> Spawn:
        links = tuple(link for link in spawn.links if link.kind is not part)
        return replace(spawn, blueprint=stripped(spawn.blueprint), links=links)

    return replace(
        shift,
        craft=stripped(shift.craft),
        spawns=tuple(map(tamed, shift.spawns)),
        pads=tuple(replace(pad, spawn=pad.spawn and tamed(pad.spawn)) for pad in shift.pads),
    )


def helps(shift: Shift, part: type[Component], budget: float) -> Verdict:
    if not explore(shift, budget, polish=False).cleared:
        return False, f"no way in {budget:g} s even with it"
    start = process_time()
    proof = prove_by_ace(without(shift, part), budget, quickest=False, cores=1)
    if proof.cleared:
        return False, f"cleared without it, in {proof.seconds:.2f} s"
    if any(problem.sure for problem in proof.problems):
        return True, "cannot be flown without it"
    return True, f"no way without it, in {process_time() - start:.0f} s of computing"


def hinders(shift: Shift, part: type[Component], budget: float) -> Verdict:
    tame, ends = without(shift, part), []
    for seed in range(FLIGHTS):
        attempt = explore(tame, budget, seed, polish=False)
        if not attempt.cleared:
            return False, f"no way in {budget:g} s even without it"
        report = fly(Flight(shift), attempt.controls)
        crashes = [event for event in report["events"] if event["type"] == "Crashed"]
        if crashes:
            ends.append(f"{crashes[0]['cause']} at {crashes[0]['step'] * STEP:.0f} s")
        elif report["phase"] != "cleared":
            ends.append("not out")
    return len(ends) == FLIGHTS, f"{len(ends)} of {FLIGHTS} flights fail with it: {', '.join(ends)}"


IDEAS: dict[str, tuple[type[Component], Callable[[Shift, type[Component], float], Verdict]]] = {
    "pigeon-square": (Bird, hinders),
    "wedding-cake": (Tilt, hinders),
    "car-wash": (Pusher, helps),
    "hot-air": (Field, helps),
    "night-watch": (Patrol, hinders),
    "organ-loft": (Field, helps),
    "piano-movers": (Tow, hinders),
    "hailstones": (Spawner, hinders),
    "mirror-hall": (Portal, helps),
    "long-glide": (Wings, helps),
    "night-mail": (Ferry, helps),
    "the-vault": (Switch, helps),
    "tow-away": (Boss, hinders),
    "cheese-moon": (Field, hinders),
}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("stems", nargs="*", metavar="STEM", help="of shifts (default: all)")
    parser.add_argument("--budget", type=float, default=BUDGET_SECONDS, help="seconds a search")
    arguments = parser.parse_args()
    shelf = Shelf()
    results = []
    if unknown := set(arguments.stems) - IDEAS.keys():
        parser.error(f"there is no shift {', '.join(sorted(unknown))}")
    for stem in arguments.stems or IDEAS:
        campaign, path = shelf.locate(stem)
        part, trial = IDEAS[stem]
        matters, how = trial(campaign.library.load(path), part, arguments.budget)
        print(f"{stem}: {part.__name__} {'matters' if matters else 'FAILS'}: {how}", flush=True)
        results.append(matters)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
