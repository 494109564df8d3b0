"""The memory of a game and all its children, as Linux counts it."""

import multiprocessing
import os
import re
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from hovercab.ui.flows.front import show_title
from hovercab.ui.scenes.title import Title
from hovercab.ui.window import GameWindow

from .display import sandbox
from .game import SIZES, career_at, frame, opened

MOST_MEGABYTES = 400
MOST_GROWTH = 5  # megabytes: the same state, reached twice, differs by up to this
CHANGES = 50
TITLE_SECONDS = 6


class Use(NamedTuple):
    resident: float  # summed, so a library that several have loaded counts for each
    proportional: float  # it counts once
    processes: int

    def __str__(self) -> str:
        return f"{self.resident:4.0f} {self.proportional:4.0f} {self.processes:10}"


def run() -> bool:
    on_target = True
    for width, height in SIZES:
        fresh = multiprocessing.get_context("spawn")
        with sandbox(), ProcessPoolExecutor(1, fresh) as process:
            title, most, before, after = process.submit(_measure, (width, height)).result()
        print(f"{f'{width} × {height}, MB':28}  RSS  PSS  processes")
        print(f"{'most on the title':28} {title}\n{'most in a shift':28} {most}")
        print(f"{'after two careers':28} {before}\n{f'after {CHANGES} changes more':28} {after}")
        on_target &= max(title, most).resident < MOST_MEGABYTES
        on_target &= after.resident - before.resident <= MOST_GROWTH
    return on_target


def _measure(size: tuple[int, int]) -> tuple[Use, Use, Use, Use]:
    with opened(size) as game:
        title, count = _on_the_title(game), len(game.library.shift_paths)
        # The second career fills the last of the caches. Both end on the same shift.
        warming = [_visit(game, change % count) for change in range(2 * count)]
        uses = [_visit(game, change % count) for change in range(-CHANGES, 0)]
    return title, max(warming + uses), warming[-1], uses[-1]


def _on_the_title(game: GameWindow) -> Use:
    """The most, while the pilot works out its flights."""
    show_title(game)
    title, uses, end = game.scene, [], monotonic() + TITLE_SECONDS
    assert isinstance(title, Title)
    while monotonic() < end or not title.demo.flight.steps:
        frame(game)
        uses.append(_use())
    title.rest()
    return max(uses)


def _visit(game: GameWindow, index: int) -> Use:
    career_at(game, index).fly()
    for _ in range(10):
        frame(game)
    return _use()


def _use() -> Use:
    rows, family = [], re.compile(rf"^P?Pid:\s+{os.getpid()}$", re.MULTILINE)
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            if family.search((process / "status").read_text()):
                text = (process / "smaps_rollup").read_text()
                if found := re.findall(r"^[RP]ss: +(\d+)", text, re.MULTILINE):
                    rows.append([int(kibibytes) * 1024 / 1e6 for kibibytes in found])
    resident, proportional = map(sum, zip(*rows, strict=True))
    return Use(resident, proportional, len(rows))
