"""Loading many mods, beside loading a tenth as many."""

import shutil
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.registry import ModRegistry

FEW, MANY = 10, 100
NOISE = 1.1
ROUNDS = 3


def run() -> bool:
    with TemporaryDirectory() as few, TemporaryDirectory() as many:
        install(Path(few), FEW)
        install(Path(many), MANY)
        # Both are timed for about as long: the quickest of short runs is luckier than of long ones.
        rounds = [
            (
                fmean(_seconds(Path(few), FEW) for _ in range(MANY // FEW)),
                _seconds(Path(many), MANY),
            )
            for _ in range(ROUNDS)
        ]
    little, much = map(min, zip(*rounds, strict=True))
    print(f"Loading {FEW} mods: {little:.2f} s; {MANY}: {much:.2f} s; {much / little:.1f} times")
    return bool(much / little <= NOISE * MANY / FEW)


def install(folder: Path, count: int) -> None:
    """ZIPs of the mod that `hovercab new mod` writes."""
    for number in range(count):
        shutil.make_archive(str(folder / f"mod {number}"), "zip", BASE_GAME / "templates" / "mod")


def _seconds(folder: Path, count: int) -> float:
    start, registry = process_time(), ModRegistry(folder=folder)
    registry.shipped = None
    assert sum(entry.works for entry in registry.entries) == count
    return process_time() - start
