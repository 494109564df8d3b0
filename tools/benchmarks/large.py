"""The largest shift in the real window: how soon it opens, how evenly it scrolls, its memory."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from unittest.mock import patch

import numpy as np

from components.assists import EndlessFuel
from components.flight import FULL, Body, Controls, Gear
from components.units import steps
from hovercab.art.scenery.front import Front
from hovercab.play.flight import Flight
from hovercab.ui.flows.workshop import Workshop
from hovercab.ui.window import GameWindow

from .display import sandbox
from .frames import Floor
from .game import SIZES, frame, opened
from .large_shift import SHAFT, STREET, largest_shift

MOST_SECONDS, MOST_MEDIANS, MOST_MEGABYTES = 2.0, 2.0, 600
THEMES = "day", "cave"  # one for each size; a cave has the most backdrop
CRUISE, BRAKING = 400.0, 70.0  # units/s, and units/s²
FLOORS = 30


def run() -> bool:
    """Each size in a process of its own, which has done nothing else."""
    print("                   opens, s  floor  median   99th  longest  in medians  sketches    MB")
    print(f"{'Targets':18} {MOST_SECONDS:8.2f} {MOST_MEDIANS:42.2f} {MOST_MEGABYTES:15}")
    with sandbox():
        commands = (
            [sys.executable, "-m", __name__, theme, *map(str, size)]
            for theme, size in zip(THEMES, SIZES, strict=True)
        )
        return not any(list(map(subprocess.call, commands)))


def _measure(theme: str, width: int, height: int) -> bool:
    with opened((width, height), for_floor=True) as game, TemporaryDirectory() as folder:
        path = Path(folder, "largest.txt")
        path.write_text(largest_shift(theme))
        frame(game)
        start = _clocks()
        workshop = Workshop(game, game.campaign, game.library.load(path))
        workshop.fly()
        frame(game)
        opening = _clocks() - start
        with patch.object(Front, "sketch", autospec=True, side_effect=Front.sketch) as sketch:
            frames = _frames(game, workshop.career.flight)
        floor = Floor(game)
        usual = median(floor.milliseconds() for _ in range(FLOORS))
    # `getrusage` would give the peak of the process that started this one, if that is higher.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    megabytes = int(peak) * 1024 / 1e6
    (middle, most, longest) = np.percentile(1000 * frames, (50, 99, 100), axis=0)
    for n, name in enumerate((f"{theme} {width} × {height}", "  processor time")):
        print(
            f"{name:18} {opening[n]:8.2f} {'' if n else f'{usual:.1f}':>6} {middle[n]:7.1f} "
            f"{most[n]:6.1f} {longest[n]:8.1f} {longest[n] / middle[n]:11.2f}"
            + ("" if n else f" {sketch.call_count:9} {megabytes:5.0f}")
        )
    even = longest[0] <= MOST_MEDIANS * middle[0]
    return bool(opening[0] < MOST_SECONDS and even and megabytes < MOST_MEGABYTES)


def _clocks() -> np.typing.NDArray[np.float64]:
    return np.array((perf_counter(), process_time()))


def _frames(game: GameWindow, flight: Flight) -> np.typing.NDArray[np.float64]:
    """Each by both clocks, until a second after a new cab has come."""
    flight.world.add(flight.player, EndlessFuel())
    times, crashed, end = [], False, steps(60)
    with patch.object(game.inputs, "controls", _course(flight).__next__):
        while flight.steps < end:
            start = _clocks()
            frame(game)
            times.append(_clocks() - start)
            if flight.phase == "crashed":
                assert flight.world.get(flight.craft, Body).y > 3 * STREET, "it left its course"
                crashed, end = True, flight.steps + steps(1)
    assert crashed
    return np.array(times)


def _course(flight: Flight) -> Iterator[Controls]:
    """Along the street at full speed, and down the shaft on the roof jet, into the ground."""
    while flight.phase == "playing":
        cab = flight.world.get(flight.craft, Body)
        left = SHAFT - cab.x - cab.width / 2
        wanted = min(CRUISE, (2 * BRAKING * abs(left)) ** 0.5, 2 * abs(left)) * np.sign(left)
        climb = 2 * (STREET - cab.y) - cab.vy
        y = FULL if abs(left) < 20 and (abs(cab.vx) < 30) else _jet(climb)
        up = cab.y < STREET + 10 or y == FULL
        gear = up and flight.world.get(flight.craft, Gear).wanted
        yield Controls(x=_jet(wanted - cab.vx) if up else 0, y=y, gear=gear)
    while True:
        yield Controls()


def _jet(lacking_speed: float) -> int:
    return int(np.clip(8 * lacking_speed, -FULL, FULL))


if __name__ == "__main__":
    sys.exit(not _measure(sys.argv[1], *map(int, sys.argv[2:])))
