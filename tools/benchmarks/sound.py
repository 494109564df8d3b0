"""Gaps in the sound, while the real window is busy and a tune plays."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from unittest.mock import patch

import numpy as np
from numpy.typing import NDArray

from hovercab.editor.proof.prover import ProofRun
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.reader import load_mod
from hovercab.sound.output import BLOCK_MILLISECONDS, BLOCKS_IN_DEVICE
from hovercab.sound.samples import RATE, frames_in
from hovercab.ui.flows.workshop import Workshop
from hovercab.ui.window import GameWindow

from .game import SIZES, career_at, frame, opened

IN_HAND = (BLOCKS_IN_DEVICE - 1) * BLOCK_MILLISECONDS / 1000  # seconds that a block may be late
SHORTEST_SILENCE = frames_in(0.001)
SETTLING, BETWEEN = 3.0, 1.5  # seconds; the second outlasts a crossfade
LONGEST_THOUGHT = 120
TIMES = 4


def run() -> bool:
    with TemporaryDirectory() as folder:
        tape, mod = Path(folder, "tape"), Path(folder, "odd-jobs")
        shutil.copytree(BASE_GAME / "mods" / mod.name, mod)
        script = Path(__file__).with_name("taped_sound.py")
        command = [sys.executable, "-P", str(script), str(BASE_GAME), str(tape)]
        cases: dict[str, Callable[[GameWindow], None]] = {
            "the planner thinks": _think,
            "shifts load": _load,
            "a mod is reloaded": lambda game: _reload(game, mod),
        }
        spans = {}
        with (
            patch("hovercab.sound.player.module_command", return_value=command),
            opened(SIZES[0]) as game,
        ):
            career_at(game, 0).brief()
            _run_for(game, SETTLING)
            for name, case in cases.items():
                start = monotonic()
                case(game)
                spans[name] = start, monotonic()
        ready, frames, silent = np.loadtxt(tape, unpack=True)
    late, gaps = lateness(ready, frames), gaps_in(ready, frames, silent)
    on_target = True
    for name, (start, end) in spans.items():
        during = (start <= ready) & (ready <= end)
        print(
            f"Gaps in the sound while {name}: {gaps[during].sum()} in {end - start:.0f} s; "
            f"the target is 0. The latest block: {late[during].max() * 1000:.0f} ms, "
            f"of {IN_HAND * 1000:.0f} in hand"
        )
        on_target &= not gaps[during].any()
    return on_target


def lateness(ready: NDArray[np.float64], frames: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of each block, in seconds, by the clock that the promptest one kept."""
    behind = ready - (np.cumsum(frames) - frames) / RATE
    return np.asarray(behind - behind.min())


def gaps_in(
    ready: NDArray[np.float64], frames: NDArray[np.float64], silent: NDArray[np.float64]
) -> NDArray[np.bool_]:
    """The first block of each run that came too late for the device, or had no music in it."""
    bad = (lateness(ready, frames) > IN_HAND) | (silent >= SHORTEST_SILENCE)
    return np.diff(bad.astype(int), prepend=0) > 0


def _think(game: GameWindow) -> None:
    """As it does for the editor."""
    file = game.campaign.shifts[-1]
    proof = ProofRun(file.read_text(encoding="utf-8"), game.campaign.library, str(file))
    end = monotonic() + LONGEST_THOUGHT
    while proof.progress.verdict is None:
        assert monotonic() < end
        frame(game)
    assert proof.progress.verdict.cleared


def _load(game: GameWindow) -> None:
    for index in range(1, 1 + TIMES):
        career_at(game, index).brief()
        _run_for(game, BETWEEN)


def _reload(game: GameWindow, mod: Path) -> None:
    """A sound is saved, so that the sound process too reads its files anew."""
    campaign = load_mod(open_mod(mod))
    workshop = Workshop(game, campaign, campaign.library.load(campaign.shifts[0]))
    workshop.fly()
    for _ in range(TIMES):
        before = workshop.campaign
        next(mod.glob("sounds/*")).touch()
        while workshop.campaign is before:
            assert workshop.error is None
            frame(game)
        _run_for(game, BETWEEN)


def _run_for(game: GameWindow, seconds: float) -> None:
    end = monotonic() + seconds
    while monotonic() < end:
        frame(game)
