"""A step of the rules, beside ten bare esper processors."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import process_time

import esper
import numpy as np
from msgspec.structs import replace

from components.effects import Cues
from components.flight import Body, Controls
from components.shapes import Box
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift, Solid
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.replay.file import load_replay

MOST_FLOORS = 1.7
NOISE = 1.1  # two runs of the same flight differ by up to this
ROUNDS = 3
BATCH = 250  # steps of each in turn, so that all meet the same load on the machine

COUNTS = 20, 200
MOST_MICROSECONDS = 1000
HOVER = Controls(y=-53)
FIELD = """size 6400 2400
pad 1 40 2000 100
pad 2 200 1000 600
riders 1>up
block rock 200 2000 6200 20
block rock 200 2200 6200 20
"""
MOVERS = {
    "movers": "mover van {x} {y} 30 16 0 -200 5",
    "ferries": "spawn ferry {x} {y} Ferry.path=0,-100 30,-200",
    "watchmen": "spawn watchman {x} {y}",
    "drones": "spawn drone {x} {y} Patrol.heading=up",
    "birds": "spawn pigeon {x} {y} Deadly",
    "rules": "when every 1 if fuel < {x} do count n 1",
    "riders": "",
}


@dataclass
class Place:
    """A position, for the bare processors."""

    x: float = 0.0


@dataclass
class Pace:
    """A speed, for the bare processors."""

    v: float = 1.0


class Bare(esper.Processor):
    """The simplest useful esper processor, which the rules are measured against."""

    def process(self) -> None:
        for _, (a, b) in esper.get_components(Place, Pace):
            a.x += b.v


def run() -> bool:
    esper.switch_world("floor")
    for _ in range(10):
        esper.add_processor(Bare())
    for _ in range(30):
        esper.create_entity(Place(), Pace())

    print(f"{'A step, µs':26} floor  rules  floors (target {MOST_FLOORS})  10 × scenery, floors")
    on_target, registry = True, ModRegistry()
    for campaign in registry.campaigns():
        for path in campaign.shifts:
            shift, replay = campaign.library.load(path), campaign.shipped_replay(path)
            assert replay is not None
            controls, shifts = load_replay(replay).controls(), [shift]
            if campaign is registry.base:
                shifts.append(_with_ten_times_the_scenery(shift, controls))
            floor, *costs = np.min([_costs(shifts, controls) for _ in range(ROUNDS)], axis=0)
            floors = "".join(f"{cost / floor:8.2f}{'':14}" for cost in costs).rstrip()
            print(f"{shift.name:26} {floor:5.1f} {costs[0]:6.1f}{floors}")
            on_target &= max(costs) <= min(MOST_FLOORS * floor, NOISE * costs[0])
    return _many_movers() and on_target


def _many_movers() -> bool:
    """Ten times as many of each kind may cost ten times as much."""
    print(f"\n{'A step, µs, with':18}{COUNTS[0]:7}{COUNTS[1]:7}  times (target 10)")
    on_target = True
    for name, line in MOVERS.items():
        flights = [_hovering_among(line, count) for count in COUNTS]
        few, many = np.median([[_cost_of_hovering(f) for f in flights] for _ in range(15)], axis=0)
        print(f"{name:18}{few:7.1f}{many:7.1f}{many / few:7.1f}")
        on_target &= many <= min(10 * few, MOST_MICROSECONDS)
    return on_target


def _hovering_among(line: str, count: int) -> Flight:
    """The cab is without its shield, so that each is tested against it."""
    places = ((300 + 60 * (n % 100), 1980 + 200 * (n // 100)) for n in range(count))
    text = FIELD + "".join(line.format(x=x, y=y) + "\n" for x, y in places)
    if not line:  # riders, of whom a tenth wait at once
        text = FIELD.replace("riders", f"waiting {count // 10}\nriders {'2>1 ' * (count - 1)}")
    flight = Flight(read_shift(text, ModRegistry().base.library))
    flight.world.set(Cues())
    for held in [Controls(y=-100)] * 30 + [HOVER] * 120:
        flight.step(held)
    return flight


def _cost_of_hovering(flight: Flight, steps: int = 60) -> float:
    start = process_time()
    for _ in range(steps):
        flight.step(HOVER)
    seconds = process_time() - start
    assert flight.phase == "playing"
    return seconds / steps * 1e6


def _costs(shifts: Sequence[Shift], controls: Sequence[Controls]) -> list[float]:
    """Microseconds a step, over a whole flight: of the floor, and then of each shift."""
    flights = [Flight(shift) for shift in shifts]
    for flight in flights:
        flight.world.set(Cues())  # as in the window: the effects stage has work to do
    totals = [0.0] * (1 + len(flights))
    for first in range(0, len(controls), BATCH):
        batch = controls[first : first + BATCH]
        esper.switch_world("floor")
        start = process_time()
        for _ in batch:
            esper.process()
        totals[0] += process_time() - start
        for index, flight in enumerate(flights, start=1):
            start = process_time()
            for held in batch:
                flight.step(held)
            totals[index] += process_time() - start
    # Alone in a shift for several, the first player's keys clear nothing.
    assert all(it.phase == "cleared" or it.shift.cabs > 1 for it in flights)
    return [total / len(controls) * 1e6 for total in totals]


def _with_ten_times_the_scenery(shift: Shift, controls: Sequence[Controls]) -> Shift:
    """Blocks are strewn wherever this flight does not pass."""
    flight, dice = Flight(shift), Random(0)
    passed = np.zeros((shift.height, shift.width), bool)
    for held in controls:
        flight.step(held)
        cab = flight.world.get(flight.craft, Body)
        x, y = max(0, int(cab.x)), max(0, int(cab.y))
        passed[y : y + int(cab.height) + 2, x : x + int(cab.width) + 2] = True
    blocks: list[Solid] = []
    while len(blocks) < 9 * len(shift.scenery):
        x = dice.randrange(shift.width)
        y = dice.randrange(shift.height)
        side = dice.randint(2, 12)
        if not passed[y : y + side, x : x + side].any():
            box = Box(x=x, y=y, width=side, height=side)
            blocks.append(Solid(line=-len(blocks), outline=box, material="rock"))
    return replace(shift, scenery=(*shift.scenery, *blocks))
