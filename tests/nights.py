"""Nights of shifts that one key clears, for tests that must be quick."""

from components.flight import Controls
from components.units import steps
from hovercab.generator.shifts import Generated
from hovercab.night.flights import after_flight, take_up
from hovercab.night.run import buy, can_buy, choose
from tests.helpers import LIBRARY

EASY = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\nwhen Boarded once do pay 2500\n"


def easy_shift(seed, level, library, avoid, terms):
    """In place of `generate`."""
    text = f"# {seed}\nname Level {level}\n{EASY}waiting {terms.waiting}\n"
    return Generated(
        text=text, name=f"Level {level}", place="caves", tricks=(), fares=1, scrolls=False
    )


def hold(flight, seconds, **keys):
    for _ in range(steps(seconds)):
        if not flight.ended:
            flight.step(Controls(**keys))


def cleared(run, choice=0, library=LIBRARY):
    career = take_up(run := choose(run, choice), library)
    hold(career.flight, 3)
    hold(career.flight, 4, y=-100)
    assert career.flight.phase == "cleared"
    return after_flight(run, career, library)


def shopped(run):
    ware = next(it for it in run.stock if can_buy(run, it, LIBRARY))
    return buy(run, ware)
