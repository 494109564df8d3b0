"""The memory of a game and all its children, as Linux counts it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from hovercab.ui.flows.front import show_title
from hovercab.ui.flows.rush import RushTrial
from hovercab.ui.flows.trial import Trial
from hovercab.ui.scenes.title import Title
from hovercab.ui.window import GameWindow

from .display import sandbox
from .game import SIZES, career_at, frame, opened

MOST_MEGABYTES = {1280: 300, 1920: 400}  # by the window's width
MOST_GROWTH = 5  # megabytes: the same state, reached twice, differs by up to this
CHANGES = 50
TITLE_SECONDS = 6


class Use(NamedTuple):
    """The memory that a game's processes use together."""

    resident: float  # summed, so a library that several have loaded counts for each
    proportional: float  # it counts once
    processes: int

    def __str__(self) -> str:
        return f"{self.resident:4.0f} {self.proportional:4.0f} {self.processes:10}"


def run() -> bool:
    """Each size in a process of its own, which has done nothing else."""
    with sandbox():
        commands = ([sys.executable, "-m", __name__, *map(str, size)] for size in SIZES)
        return not any(list(map(subprocess.call, commands)))


def _measure(width: int, height: int) -> bool:
    with opened((width, height)) as game:
        title, count = _on_the_title(game), len(game.campaign.shifts)
        # The second career fills the last of the caches.
        warming = [_visit(game, change % count) for change in range(2 * count)]
        uses = [_visit(game, change % count) for change in range(-CHANGES, 0)]
        rows = {
            "most on the title": title,
            "most in a shift": max(warming + uses),
            "mean of the second career": _mean(warming[count:]),
            f"and {CHANGES} changes later": _mean(uses[-count:]),
            "most back on the title": _on_the_title(game),
            "most in the other campaigns": max(_in_the_other_campaigns(game)),
        }
    print(f"{f'{width} × {height}, MB':28}  RSS  PSS  processes")
    for name, use in rows.items():
        print(f"{name:28} {use}")
    growth = _mean(uses[-count:]).resident - _mean(warming[count:]).resident
    most = MOST_MEGABYTES[width]
    print(f"Growth: {growth:.0f}. Targets: an RSS under {most}, growth {MOST_GROWTH}")
    return max(rows.values()).resident < most and growth <= MOST_GROWTH


def _mean(uses: list[Use]) -> Use:
    resident, proportional, processes = map(fmean, zip(*uses, strict=True))
    return Use(resident, proportional, round(processes))


def _on_the_title(game: GameWindow) -> Use:
    """The most, while the ace flies behind it."""
    show_title(game)
    title = game.scene
    uses = []
    end = monotonic() + TITLE_SECONDS
    assert isinstance(title, Title)
    while monotonic() < end or not title.demo.flight.steps:
        frame(game)
        uses.append(_use())
    return max(uses)


def _visit(game: GameWindow, index: int) -> Use:
    career_at(game, index).fly()
    for _ in range(10):
        frame(game)
    return _use()


def _in_the_other_campaigns(game: GameWindow) -> Iterator[Use]:
    for campaign in islice(game.registry.campaigns(), 1, None):
        for shift in map(campaign.library.load, campaign.shifts):
            (RushTrial if shift.rush else Trial)(game, campaign, shift, game.leave).fly()
            for _ in range(10):
                frame(game)
            yield _use()


def _use() -> Use:
    rows = []
    family = re.compile(rf"^P?Pid:\s+{os.getpid()}$", re.MULTILINE)
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            if family.search((process / "status").read_text()):
                text = (process / "smaps_rollup").read_text()
                if found := re.findall(r"^[RP]ss: +(\d+)", text, re.MULTILINE):
                    rows.append([int(kibibytes) * 1024 / 1e6 for kibibytes in found])
    resident, proportional = map(sum, zip(*rows, strict=True))
    return Use(resident, proportional, len(rows))


if __name__ == "__main__":
    sys.exit(not _measure(*map(int, sys.argv[1:])))
