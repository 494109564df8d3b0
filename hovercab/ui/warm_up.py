"""What a flight needs and the title's menu does not: it is loaded between the title's frames."""

import gc
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from time import perf_counter

from hovercab.loading.library import Library
from hovercab.loading.looks.themes import USUAL_THEME

PACKAGES = "systems", "hovercab.render", "hovercab.ui.drawing"
SECONDS_A_FRAME = 0.01


def warm_up(library: Library) -> bool:
    """Do a frame's share of it, and say whether all is done."""
    end = perf_counter() + SECONDS_A_FRAME
    return all(perf_counter() < end for _ in _steps(library))


@cache  # so each call goes on where the last one stopped
def _steps(library: Library) -> Iterator[object]:
    yield library.effects
    for package in PACKAGES:
        names = [it.name for it in walk_packages(import_module(package).__path__, f"{package}.")]
        # Those in folders first, or the schedule would import them all in one step.
        yield from map(import_module, sorted(names, key=lambda name: -name.count(".")))
    yield library.theme(USUAL_THEME)
    yield library.blueprint("cab")
    yield from map(library.passenger, library.names("passengers"))
    gc.freeze()  # so that no collection in mid-flight looks through it
