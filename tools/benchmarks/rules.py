"""A step with 200 rules, beside the same step with none."""

from collections.abc import Callable
from time import process_time

from components.effects import Cues
from components.flight import Controls
from hovercab.loading.library import Library
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight

COUNT = 200
MOST = 2.0  # times a plain step
BATCH, BATCHES = 120, 30  # steps of each in turn, so that both meet the same load on the machine
FIELD = """\
size 6400 4000
gravity 0
pad 1 40 3900 100 as home
riders 1>up
block rock 400 3000 40 40 as wall hidden
"""
EVENTS = "TookOff", "Landed home", "Paid", "Crashed", "Spoke"


def _timer(n: int) -> str:
    return f"when every {1 + n / 50} if fuel > 0 do count c{n % 20} 1"


def _event(n: int) -> str:
    return f"when {EVENTS[n % 5]} if speed < 9 do toggle wall then wait 1 then count d 1"


def _zone(n: int) -> str:
    return f"spawn zone {n * 31} {3000 + n * 67 % 800} as z{n}\nwhen Entered z{n} do pay 1"


def _touch(n: int) -> str:
    return f"spawn zone {n * 31} {3000 + n * 67 % 800} as t{n}\nwhen Touched t{n} do pay 1"


KINDS: dict[str, Callable[[int], str]] = {
    "timers": _timer,
    "events": _event,
    "zones": _zone,
    "touches": _touch,
    "a mix": lambda n: (_timer, _event, _zone, _touch)[n % 4](n),
}


def run() -> bool:
    library, on_target = Library(), True
    print(f"{'A step, µs':18} plain  {COUNT} rules  times")
    for name, line in KINDS.items():
        text = FIELD + "\n".join(line(n) for n in range(COUNT))
        plain, ruled = _costs([Flight(read_shift(it, library)) for it in (FIELD, text)])
        print(f"{name:18} {plain:5.1f} {ruled:10.1f} {ruled / plain:6.2f}")
        on_target &= ruled <= MOST * plain
    return on_target


def _costs(flights: list[Flight]) -> list[float]:
    """Microseconds a step, of a cab that climbs for as long as it is timed."""
    totals, held = [0.0] * len(flights), Controls(y=-5)
    for flight in flights:
        flight.world.set(Cues())  # as in the window
    for _ in range(BATCHES):
        for index, flight in enumerate(flights):
            start = process_time()
            for _ in range(BATCH):
                flight.step(held)
            totals[index] += process_time() - start
    assert all(flight.phase == "playing" for flight in flights)
    return [total / (BATCH * BATCHES) * 1e6 for total in totals]
